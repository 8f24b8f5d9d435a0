"""Whom a group's deal waits for, and what gives way to it."""

import pytest

from games.sessions.bura_round.transitions import WAIT_SECONDS
from tests.support import nights
from tests.support.owner import told
from tests.support.play import as_shipped
from tests.support.rounds import choose, deal, is_dealt, press, until
from tests.support.text import says, says_each
from tests.support.tournaments import crowd

pytestmark = as_shipped()


async def play_alone(casino, club, person):
    """Returns how many seconds the deal waited, to the nearest five."""
    await casino.wait(12)  # for the group's calls to recover
    began = casino.box.now()
    await deal(casino, club, person)
    waited = casino.box.now() - began
    await choose(casino, club, {person: "Fold"})
    return 5 * round(waited / 5)


@pytest.mark.parametrize(("quick", "misses"), [(3, 0), (0.5, 1)])
async def test_two_of_six_who_take_twelve_seconds_are_waited_for(casino, quick, misses):
    """They miss only a first round, and only if its ten seconds end before they tap."""
    club, people = crowd(casino, 6)
    await casino.say(people[0], club, "/bura")
    dealt_in = []
    for _ in range(20):
        offer = casino.live(club)
        play = offer.button("Play 10").data
        for seconds, group in ((quick, people[:4]), (12 - quick, people[4:])):
            await casino.wait(seconds)
            for person in group:
                await casino.tap_data(person, offer, play)
        await until(casino, lambda: is_dealt(casino.live(club)))
        playing = [person for person in people if casino.chips(person)[1]]
        dealt_in.append(len(says_each(casino.live(club), "round.hand")))
        await casino.wait(2)
        await choose(casino, club, dict.fromkeys(playing, "Fold"))
    assert dealt_in == [4] * misses + [6] * (20 - misses)


@pytest.mark.parametrize("button", ["1", "Hint", "Round 1 · ante 10"])
async def test_a_newcomer_who_taps_anything_is_waited_for(casino, club, ann, bob, button):
    await deal(casino, club, ann)
    await press(casino, bob, club, button)
    await choose(casino, club, {ann: "Fold"})
    await casino.wait(12)
    await press(casino, ann, club, "Play 10")
    await casino.wait(WAIT_SECONDS - 3)
    assert not is_dealt(casino.live(club))
    await press(casino, bob, club, "Play 10")
    await casino.wait(1)
    assert len(says_each(casino.live(club), "round.hand")) == 2


async def test_someone_who_has_gone_is_waited_for_twice(casino, club, ann, bob):
    await deal(casino, club, ann, bob)
    await choose(casino, club, {ann: "Fold", bob: "Fold"})
    assert [await play_alone(casino, club, ann) for _ in range(3)] == [20, 20, 0]


async def test_sitting_out_lasts_until_their_next_tap(casino, club, ann, bob):
    await deal(casino, club, ann, bob)
    await choose(casino, club, {ann: "Fold", bob: "Fold"})
    assert says(await press(casino, bob, club, "Sit out"), "round.sits_out")
    assert [await play_alone(casino, club, ann) for _ in range(2)] == [0, 0]


async def test_a_full_table_waits_for_nobody(casino):
    club, (ninth, *people) = crowd(casino, 9)
    await deal(casino, club, ninth)
    await choose(casino, club, {ninth: "Fold"})
    await casino.wait(12)
    for person in people:
        await press(casino, person, club, "Play 10")
    await casino.wait(1)
    assert is_dealt(casino.live(club))


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_a_yurdon_table_with_nobody_seated_gives_way(casino, club, ann, bob, command):
    await casino.say(ann, club, command)
    await casino.wait(5)
    await press(casino, ann, club, "Leave")
    await casino.say(bob, club, "/bura")
    await casino.wait(30)
    assert not told(club, "private.bura")
    assert casino.live(club).button("Play 10")
    assert not any("Join" in label for message in club.bot_messages for label in message.labels)


async def test_a_nights_empty_entries_do_not(casino, club, ann, cat):
    await nights.book(casino, club, cat)
    await nights.leap_to(casino, nights.booked(casino, club).plan.at - nights.ENTRIES_SECONDS)
    await casino.wait(20)
    await casino.say(ann, club, "/bura")
    await until(casino, lambda: told(club, "private.bura"))
    assert nights.entries(club)
