"""Computers sit only at tables of up to six."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.messages import is_running, player_to_act
from tests.support.released_databases.databases import cast
from tests.support.text import label, says
from tests.support.tournaments import all_in, crowd, move_buttons, seats, stored

pytestmark = pytest.mark.settings(pictures=False)

ADD = label("button.add_computer")


async def fill(casino, host, chat):
    while ADD in casino.live(chat).labels:
        await casino.play(host, chat, ADD)
    return stored(casino, chat)


@pytest.fixture
async def old(casino):
    """The people of a database from before the limit."""
    await casino.stop()
    casino.path = casino.path.with_name("stored.db")
    with closing(sqlite3.connect(casino.path)) as db:
        db.executescript(Path(__file__).with_name("large_tables.sql").read_text("utf-8"))
    casino.box.start_ids_after(1000)
    people = cast(casino.box)
    await casino.start(pictures=False)
    return people


async def test_computers_fill_a_table_up_to_six_seats(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    assert len((await fill(casino, ann, club)).computers) == 4
    chat = casino.box.private(ann)
    await casino.ask(ann, "/yurdon")
    assert len((await fill(casino, ann, chat)).computers) == 5


async def test_a_tap_for_a_seventh_seat_is_refused(casino, club, ann):
    await casino.seat(club, ann)
    for _ in range(4):
        await casino.play(ann, club, ADD)
    casino.box.faults.flood(retry_after=5, chat=club)
    await casino.play(ann, club, ADD)
    assert says(await casino.play(ann, club, ADD), "refused.computer_seats", most=6)


async def test_computers_give_up_their_seats_to_people(casino):
    group, (host, *others) = crowd(casino, 8)
    await casino.seat(group, host)
    await fill(casino, host, group)
    for people, person in enumerate(others, 2):
        await casino.play(person, group, "Join")
        table = stored(casino, group)
        assert (len(table.players), len(table.computers)) == (max(6, people), max(0, 6 - people))
    assert ADD not in casino.live(group).labels


async def test_they_finish_the_hand_first(casino, club, ann, bob):
    await casino.seat(club, ann)
    await fill(casino, ann, club)
    await casino.play(ann, club, "Deal")
    await casino.play(bob, club, "Join")
    assert casino.live(club).text.count("🤖") == 5
    await all_in(casino, club)
    assert stored(casino, club).ids == [ann.id, -1, -2, -3, -4, bob.id]


@pytest.mark.parametrize("seed", range(3))
async def test_a_larger_stored_table_finishes_its_hand_and_then_shrinks(casino, old, seed):
    casino.randomness.source.seed(seed)
    [table] = await casino.say(old.ann, old.club, "/yurdon")
    assert len(seats(table)) == 9
    while is_running(table := casino.live(old.club)):
        await casino.tap(player_to_act(table), table, list(move_buttons(table).values())[1])
    state = stored(casino, old.club)
    assert (len(state.totals), sum(state.totals.values())) == (9, 0)
    assert state.ids == [old.ann.id, old.bob.id, -1, -2, -3, -4]
    await casino.play(old.ann, old.club, "Deal")
    assert len(stored(casino, old.club).current.players) == 6


async def test_a_larger_stored_table_between_hands_deals_to_six(casino, old):
    [table] = await casino.say(old.cat, old.porch, "/yurdon")
    assert says(table, "table.seats", taken=6)
    await casino.tap(old.cat, table, "Deal")
    assert len(stored(casino, old.porch).current.players) == 6
