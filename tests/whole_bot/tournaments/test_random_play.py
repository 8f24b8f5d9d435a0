"""Whole tournaments in which people do anything at all."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from games.yurdon.tournament import HANDS_PER_ANTE, Length
from storage import ledger, schema
from tests.support.messages import is_running, player_to_act
from tests.support.text import label, says
from tests.support.tournaments import crowd, enter, move_buttons, pay_most, stored, wallets

pytestmark = pytest.mark.settings(pictures=False, turn_seconds=30)

MOST_STEPS = 1500


async def step(casino, group, people, source, told):
    table, anyone, luck = casino.live(group), source.choice(people), source.random()
    if luck < 0.16:
        answer = await casino.tap(anyone, table, "Join")
        told["entries"] += bool(says(answer, "seat.entered_paid"))
    elif luck < 0.22:
        await casino.tap(anyone, table, "Leave")
    elif luck < 0.25:
        await casino.skip(32)
    elif luck < 0.26:
        await casino.restart(down_for=source.choice([0, 900]), pictures=False, turn_seconds=30)
    elif luck < 0.28 or label("button.unpause") in table.labels:
        await casino.tap(people[0], table, table.labels[-1])
    elif not is_running(table):
        await casino.skip(8)
    elif luck < 0.36:
        await casino.tap(anyone, table, "Pass")
    elif luck < 0.46:
        await pay_most(casino, player_to_act(table), table)
    else:
        move = source.choice(list(move_buttons(table).values()))
        await casino.tap(player_to_act(table), table, move)


@pytest.mark.parametrize("seed", range(10))
async def test_chips_are_conserved_and_the_prizes_are_the_buy_ins(casino, monkeypatch, seed):
    source = Random(seed)
    casino.randomness.source.seed(seed)
    monkeypatch.setitem(HANDS_PER_ANTE, Length.NORMAL, source.randint(1, 3))
    group, people = crowd(casino, source.randint(3, 10))
    first = people[: source.randint(2, len(people))]
    buy_in, told = source.choice([1, 7, 33, 250]), Counter(entries=len(first))
    closes_at = source.randint(5, 40) if seed % 4 == 0 else None
    await casino.tap(people[0], await enter(casino, group, *first, buy_in=buy_in), "Start")

    for number in range(MOST_STEPS):
        table = stored(casino, group)
        held = table.tournament.chips
        assert sum(held.values()) == 500 * told["entries"]
        assert min(held.values()) > 0
        assert set(table.ids) == held.keys()
        if table.closed:
            break
        with closing(schema.read_only(casino.path)) as db:
            in_play = [ledger.in_play(db, person.id) for person in people]
        assert sum(in_play) == buy_in * told["entries"]
        assert max(in_play) <= 2 * buy_in
        if number == closes_at:
            await casino.say(people[0], group, "/close")
        else:
            await step(casino, group, people, source, told)
        assert number % 10 or casino.faults() == []

    ending = casino.live(group)
    assert says(ending, "tournament.champion" if len(held) == 1 else "tournament.ended_early_paid")
    assert len(held) == 1 or closes_at
    entrants = [person for person in people if table.tournament.entrant(person.id)]
    after = wallets(casino, *entrants)
    assert {in_play for _, in_play in after} == {0}
    assert sum(free for free, _ in after) == 1000 * len(entrants)
    prizes = (says(line, "tournament.prize") for line in ending.text.splitlines())
    assert sum(int(prize["chips"].split()[0]) for prize in prizes if prize) == (
        buy_in * told["entries"]
    )
    results = [says(message, "result.hand") for message in group.bot_messages]
    assert {int(found["number"]) for found in results if found} == set(range(1, table.played + 1))
