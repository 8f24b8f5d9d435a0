"""Seeded random play among friends: the books balance, no error is logged, no table stalls."""

import random
import re
from contextlib import closing

import pytest

from games.sessions.yurdon.state import TABLE, YURDON
from games.sessions.yurdon.venues import Friends
from storage import access, schema, sessions
from tests.support.play import as_shipped

OWNER = 777
SAID = """/friend|/friend|/friend 20|/friend 400|/yurdon|/tournament|/tournament 50|/tournament 50
/leave|/close|/kick|/kick|/bura|/stats|/history|/balance|/daily|/settings|/forget
/autopass|/top|/start|/pass|/show|pass|пас|20|35|all in|match|вскрываю|hello there""".replace(
    "\n", "|"
).split("|")
ANSWER_WITHIN = 4  # seconds


def tables(casino):
    with closing(schema.read_only(casino.path)) as db:
        found = [s for s in sessions.every(db) if s.open and s.kind == YURDON]
    return [(s, t) for s in found if isinstance((t := TABLE.load(s.state)).venue, Friends)]


@as_shipped(owner_ids=frozenset({OWNER}))
@pytest.mark.parametrize("seed", range(2))
async def test_random_play(casino, seed):
    rng, box, blocked = random.Random(seed), casino.box, set()
    people = [box.user(f"P{n}", "ru" if n % 2 else "en") for n in range(rng.choice([3, 4, 7]))]
    boss = box.user("Boss", id=OWNER)
    settings = {"pacing": True, "double_tap_ms": 500, "pictures": False, "owner_ids": {OWNER}}
    for step in range(160):
        open_tables = tables(casino)
        acting = [t.current.to_act for _, t in open_tables if t.current]
        person = rng.choice([p for p in people if p.id in acting] * 2 + people)
        chat, roll = box.private(person), rng.random()
        if person.id in blocked:
            if roll < 0.5:
                blocked.remove(person.id)
                box.unblock(person)
        elif roll < 0.58:
            shown = [m for m in chat.bot_messages if any(b.data for r in m.buttons for b in r)]
            if shown:
                message = shown[-1] if rng.random() < 0.85 else rng.choice(shown)
                choices = [b for row in message.buttons for b in row if b.data]
                dull = re.compile("Leave|Встать|Rules|Правила")
                [button] = rng.choices(
                    choices, [0.2 if dull.search(b.text) else 1 for b in choices]
                )
                for _ in range(rng.choice([1, 1, 1, 2])):
                    box.tap_data(person, message, button.data)
        elif roll < 0.72:
            links = [t.venue.link for _, t in open_tables if person.id not in t.present]
            box.say(person, chat, f"/start {links[0]}" if links else "/friend")
        elif roll < 0.92:
            said = box.say(person, chat, text := rng.choice(SAID))
            if text.startswith("/") and not is_banned(casino, person):
                await casino.wait(ANSWER_WITHIN)
                assert any(m.id > said.id for m in chat.bot_messages), (step, text)
        elif roll < 0.93:
            blocked.add(person.id)
            box.block(person)
        elif roll < 0.94:
            await casino.restart(down_for=rng.choice([0, 100]), **settings)
        elif roll < 0.96:
            verb = rng.choice(["ban", "unban", "unban", "unban"])
            box.say(boss, box.private(boss), f"/{verb} {person.id}")
        else:
            await casino.skip(rng.choice([8, 24, 64]))
        await casino.wait(rng.choice([0.2, 1, 1, 2]))
        if step % 20 == 0:
            assert casino.faults() == [], step
    # Left alone, every hand moves on or may be skipped, and every table has a deadline.
    before = {s.id: t.turn for s, t in tables(casino) if t.turn}
    await casino.skip(100)
    for session, table in tables(casino):
        assert table.turn is None or table.turn != before.get(session.id) or table.current.overdue
        if session.due_at is None:
            await casino.wait(5)
            assert all(s.due_at for s, _ in tables(casino) if s.id == session.id)


def is_banned(casino, person):
    """Someone who is banned is told so only now and then."""
    with closing(schema.read_only(casino.path)) as db:
        return access.is_banned(db, person.id)
