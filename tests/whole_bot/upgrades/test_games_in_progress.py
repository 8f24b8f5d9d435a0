"""A game of every sort, left in mid-play by the release with schema 3.

`in_progress/3.sql` is its database, and `3.json` the messages with buttons that it left in chats.
"""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.sandbox.keyboards import Button
from bot.sandbox.model import Content
from games.sessions.yurdon.state import TABLE
from storage import sessions
from storage.migrations import to_4
from tests.support import friends, nights, rounds, tournaments
from tests.support.play import free, hashes, text_only
from tests.support.released_databases.databases import dump_of
from tests.support.text import says
from tests.support.tournaments import stored, wallets

pytestmark = text_only()

FROZEN = dump_of(3).parent / "in_progress"
NAMES = "ann bob cat dan eve fay gus hal ivy jon kim lev max ned oli pam quin rob sue tom uma"
GROUPS = {  # each with its admin first
    "league": "ann bob cat dan eve",
    "night": "ned oli",
    "parlour": "pam quin",
    "club": "rob sue",
}
TOMS_LINK = "table3_isxrmclpxzmwguoaskvr"


@pytest.fixture
async def old(casino):
    """Its people and groups, a moment after the upgrade. `tap` uses a button that it drew."""
    await casino.stop()
    casino.path = casino.path.with_name("stored.db")
    with closing(sqlite3.connect(casino.path)) as db:
        db.executescript((FROZEN / "3.sql").read_text("utf-8"))
    box, left = casino.box, json.loads((FROZEN / "3.json").read_text("utf-8"))
    casino.clock.jump(left["now"] - casino.clock.now())

    cast = {name: box.user(name.title(), id=id) for id, name in enumerate(NAMES.split(), 101)}
    chats = {user.id: box.private(user) for user in cast.values()}
    for chat in chats.values():
        chat.presence = "member"
    for id, (name, people) in enumerate(GROUPS.items(), 201):
        admin, *others = (cast[person] for person in people.split())
        cast[name] = chats[-id] = box.group(name.title(), *others, admins=[admin], id=-id)

    standing = {}
    for message in left["messages"]:
        chat = chats[message["chat"]]
        chat.last_id = message["id"] - 1
        rows = [[Button(*button) for button in row] for row in message["buttons"]]
        posted = box.post(chat, box.bot, Content(message["text"]), buttons=rows)
        standing |= {(chat.id, b.text): (posted, b.data) for row in rows for b in row}
    box.start_ids_after(1000)
    await casino.start()
    await casino.wait(1)

    async def tap(person, label, chat=None):
        return await casino.tap_data(person, *standing[(chat or person).id, label])

    return SimpleNamespace(tap=tap, **cast)


async def test_a_groups_hand_is_shown_down(casino, old):
    await old.tap(old.sue, "Show 10", old.club)
    assert wallets(casino, old.rob, old.sue) == [(1020, 0), (980, 0)]


async def test_a_round_of_bura_is_paid(casino, old):
    await old.tap(old.pam, "1+2", old.parlour)
    await rounds.until(casino, lambda: not rounds.is_dealt(casino.live(old.parlour)))
    assert wallets(casino, old.pam, old.quin) == [(1040, 0), (990, 0)]


async def test_friends_finish_their_hand_and_it_counts_between_them(casino, old):
    await old.tap(old.gus, "Show 20")
    assert free(casino, old.fay, old.gus) == [1030, 970]
    assert says(friends.copy(casino, old.fay), "friends.against", name="Gus", won=1, lost=0)


async def test_friends_play_on_at_their_own_pace(casino, old):
    await friends.leap(casino, 2 * friends.DAY)
    assert friends.is_to_act(casino, old.gus)
    await friends.press(casino, old.fay, "Skip")
    assert free(casino, old.fay, old.gus) == [1010, 990]
    assert says(await friends.follow(casino, old.jon, TOMS_LINK), "seat.taken")


async def test_a_side_table_plays_on_as_a_table_of_friends(casino, old):
    await old.tap(old.cat, "Show 10")
    assert wallets(casino, old.bob, old.cat) == [(970, 50), (930, 50)]
    await friends.follow(casino, old.jon, friends.payload(await casino.ask(old.bob, "/friend")))
    assert stored(casino, casino.box.private(old.bob)).ids == [old.bob.id, old.cat.id, old.jon.id]


async def test_a_closed_tables_rematch_and_the_link_lead_to_the_same_new_table(casino, old):
    await old.tap(old.uma, "🔁 Rematch")
    await friends.follow(casino, old.jon, TOMS_LINK)
    assert says(friends.copy(casino, old.tom), "table.seats", taken=3, most=6)


async def test_a_tournament_among_friends_pays_its_winner(casino, old):
    for _ in range(2):
        await old.tap(old.hal, "All-in 490")
    await tournaments.pay_most(casino, old.ivy, friends.copy(casino, old.ivy))
    assert wallets(casino, old.hal, old.ivy) == [(1050, 0), (950, 0)]


async def test_a_groups_tournament_remembers_who_is_away(casino, old):
    assert says(await old.tap(old.eve, "Join", old.league), "seat.back_in_tournament")
    await old.tap(old.dan, "Pass", old.league)
    await tournaments.all_in(casino, old.league)
    assert tournaments.chips(casino, old.league, old.ann, old.dan, old.eve) == [1540, 480, 480]


async def test_a_groups_tournament_remembers_who_asked_to_end_it(casino, old):
    [answer] = await casino.say(old.ann, old.league, "/close")
    assert says(answer, "ending.after_hand")
    await tournaments.all_in(casino, old.league)
    paid = wallets(casino, old.ann, old.dan, old.eve)
    assert [in_play for _, in_play in paid] == [0, 0, 0]
    assert sum(chips for chips, _ in paid) == 3 * 950 + 5 * 50


@pytest.mark.parametrize(("played", "ante"), [(7, 10), (23, 25), (24, 40), (47, 100)])
def test_a_tournament_goes_on_from_its_ante_and_its_entries_do_not_reopen(played, ante):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((FROZEN / "3.sql").read_text("utf-8"))
        query = "SELECT id FROM sessions WHERE state LIKE '%\"hands_per_ante\":8,%'"
        [(session,)] = db.execute(query)
        query = "UPDATE sessions SET state = json_set(state, '$.played', ?) WHERE id = ?"
        db.execute(query, (played, session))
        to_4.convert(db)
        tournament = TABLE.load(sessions.get(db, session).state).tournament
    assert (tournament.ante(), tournament.takes_entries) == (ante, played < 24)


async def test_a_night_takes_its_entries_and_starts_by_itself(casino, old):
    await old.tap(old.oli, "Leave", old.night)
    assert says(await old.tap(old.oli, "Join", old.night), "seat.entered")
    await nights.leap_to(casino, stored(casino, old.night).tournament.night.at)
    await casino.skip(300)
    assert stored(casino, old.night).current.ids == [old.ned.id, old.oli.id]


async def test_games_against_computers_keep_no_clock_and_their_fair_deal(casino, old):
    await casino.skip(130)
    for person in (old.kim, old.lev):
        assert friends.is_to_act(casino, person)
        await friends.press(casino, person, "Pass")
        assert hashes(friends.copy(casino, person))
    assert wallets(casino, old.kim, old.lev) == [(1000, 0), (990, 0)]
