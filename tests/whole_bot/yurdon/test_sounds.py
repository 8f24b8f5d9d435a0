"""Only a new table or tournament, a reminder and a mention that was asked for may ring."""

import pytest

from tests.support.play import mention
from tests.support.tables import calls, rung
from tests.support.text import label, says
from tests.support.tournaments import all_in, crowd, next_hand, start


async def test_an_evening_at_a_table_rings_when_it_opens_and_for_reminders(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(21)
    await casino.play(ann, club, "Bet 10")
    for command in ("/yurdon", "/bet", "/top", "/balance", "/daily", "/help", "/challenge"):
        await casino.say(bob, club, command)
    await casino.say(bob, club, "/show")
    await casino.restart()
    await casino.say(ann, club, "/close")
    opened, reminder = rung(casino, club)
    assert says(opened, "table.pitch")
    assert label("table.reminder", name=mention(ann, "Ann")) in reminder
    assert len(calls(casino, "sendMessage", "sendPhoto")) >= 10


async def test_a_tournament_rings_only_when_it_opens(casino):
    group, people = crowd(casino, 16, name="{} Wolfeschlegelsteinhausen")
    await start(casino, group, *people)
    await all_in(casino, group, *people[:-1])  # a result too long for a caption
    await next_hand(casino, group, people[0])
    ending = await all_in(casino, group, *people)
    assert len(rung(casino, group)) == 1
    assert len(calls(casino, "sendPhoto")) == 3
    await casino.tap(people[1], ending, label("button.another"))
    assert len(rung(casino, group)) == 2


@pytest.mark.settings(pictures=False)
async def test_a_table_that_moves_to_a_supergroup_is_no_new_table(casino, club, ann):
    await casino.seat(club, ann)
    upgraded = casino.box.migrate(club)
    await casino.wait(3)
    assert upgraded.bot_messages
    assert rung(casino, upgraded) == []


@pytest.mark.settings(pictures=False)
async def test_a_tournament_that_replaces_a_table_rings_once(casino, club, ann):
    await casino.seat(club, ann)
    await casino.wait(30)
    closed, entries = await casino.say(ann, club, "/tournament")
    assert (closed.silent, entries.silent) == (True, False)
