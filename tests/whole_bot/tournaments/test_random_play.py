"""Whole tournaments in which people do anything at all: pause, close, leave, mute and stall."""

from contextlib import closing
from random import Random

import pytest

from games.yurdon import tournament
from storage import ledger, schema
from tests.support import referee
from tests.support.messages import is_running, player_to_act
from tests.support.text import label, says, says_each
from tests.support.tournaments import crowd, enter, move_buttons, pay_most, stored, wallets

pytestmark = pytest.mark.settings(pictures=False, turn_seconds=30)

MOST_STEPS = 1500


async def step(casino, group, people, source, spoiling):
    table, anyone, luck = casino.live(group), source.choice(people), source.random()
    pausing = [
        text for text in table.labels if text in (label("button.pause"), label("button.unpause"))
    ]
    if source.random() < spoiling:
        await spoil(casino, group, people, source)
    elif luck < 0.16 and "Join" in table.labels:
        await casino.tap(anyone, table, "Join")
    elif luck < 0.22 and "Leave" in table.labels:
        await casino.tap(anyone, table, "Leave")
    elif luck < 0.25:
        await casino.skip(32)
    elif luck < 0.26:
        await casino.restart(down_for=source.choice([0, 900]), pictures=False, turn_seconds=30)
    elif pausing and (luck < 0.3 or pausing == [label("button.unpause")]):
        await casino.tap(anyone, table, *pausing)
    elif not is_running(table):
        await casino.skip(8)
    elif luck < 0.36:
        await casino.tap(anyone, table, "Pass")
    elif luck < 0.46:
        await pay_most(casino, player_to_act(table), table)
    else:
        move = source.choice(list(move_buttons(table).values()))
        await casino.tap(player_to_act(table), table, move)


async def spoil(casino, group, people, source):
    if source.random() < 0.9:
        await casino.say(source.choice(people), group, "/close")
        return
    casino.box.mute_bot(group, by=people[0])
    await casino.skip(source.choice([8, 8, 3700]))
    casino.box.unmute_bot(group)
    await casino.settle()


@pytest.mark.parametrize("seed", range(16))
async def test_nobody_gains_by_stopping_stalling_or_staying_away(casino, monkeypatch, seed):
    source = Random(seed)
    casino.randomness.source.seed(seed)
    monkeypatch.setitem(tournament.RISE_SECONDS, "normal", 20 * source.randint(1, 3))
    group, people = crowd(casino, source.randint(3, 10))
    first, buy_in = people[: source.randint(2, len(people))], source.choice([1, 7, 33, 250])
    await casino.tap(people[0], await enter(casino, group, *first, buy_in=buy_in), "Start")

    won = {}  # the prizes of places that are final
    for number in range(MOST_STEPS):
        table = stored(casino, group)
        state, held = table.tournament, table.tournament.chips
        assert sum(held.values()) + state.forfeited == 500 * sum(e.entries for e in state.entrants)
        assert set(table.ids) == held.keys()
        if table.closed:
            break
        won |= {p: state.prizes()[p] for p in state.final_places().keys() - won.keys()}
        with closing(schema.read_only(casino.path)) as db:
            in_play = [ledger.in_play(db, entrant.id) for entrant in state.entrants]
        assert set(in_play) == {buy_in}
        await step(casino, group, people, source, spoiling=0.06 * (seed % 2))
        assert number % 10 or casino.faults() == []

    ending = casino.live(group)
    assert says(ending, "tournament.champion" if len(held) == 1 else "tournament.ended_early_paid")
    entrants = [casino.box.users[entrant.id] for entrant in state.entrants]
    after = dict(zip(state.paid, wallets(casino, *entrants), strict=True))
    assert {in_play for _, in_play in after.values()} == {0}
    prizes = {person: free - 1000 + buy_in for person, (free, _) in after.items()}
    merits = {
        e.id: (e.chips, *((e.out.hand, e.out.chips) if e.out else ())) for e in state.entrants
    }
    worth = referee.worth(buy_in * len(entrants), merits)
    assert all(abs(prizes[person] - worth[person]) < 1 for person in prizes)
    assert won.items() <= prizes.items()
    for told in (m for message in group.bot_messages for m in says_each(message, "tournament.out")):
        [person] = [person for person in people if told["name"].endswith(person.first_name)]
        assert state.ranks()[person.id] == int(told["rank"])
