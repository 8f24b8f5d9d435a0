"""Someone sets the machine's clock, while Telegram's stays right."""

import pytest

from tests.support.delivery import has_a_whole_turn, rested_deal, to_act
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)

HOUR, DAY, YEAR = 3600, 86400, 365 * 86400


def timed_out(casino, chat):
    return says(casino.live(chat), "move.timeout", name="Ann")


@pytest.mark.parametrize("back", [90, HOUR, YEAR])
@pytest.mark.parametrize("after", [10, 30], ids=["before the reminder", "after it"])
async def test_a_turn_keeps_its_length_when_the_clock_goes_back(
    casino, club, ann, bob, back, after
):
    await rested_deal(casino, club, ann, bob)  # which takes four seconds of the turn
    await casino.wait(after - 4)
    casino.clock.error = -back
    await casino.wait(58 - after)
    assert to_act(club) is ann
    await casino.wait(3)
    assert timed_out(casino, club)


async def test_a_small_step_back_lengthens_a_turn_by_that_step_at_most(casino, club, ann, bob):
    """It cannot be told from a timer that was set after the step, which must not be cut short."""
    await rested_deal(casino, club, ann, bob)
    await casino.wait(46)
    casino.clock.error = -30
    await casino.wait(8)
    assert to_act(club) is ann
    await casino.wait(33)
    assert timed_out(casino, club)


@pytest.mark.parametrize("error", [-HOUR, HOUR])
async def test_a_clock_set_while_the_bot_is_down_gives_one_whole_turn(
    casino, club, ann, bob, error
):
    await rested_deal(casino, club, ann, bob)
    await casino.stop()
    casino.clock.error = error
    await casino.start(pacing=True, double_tap_ms=500)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_clock_set_forward_times_nobody_out(casino, club, ann, bob):
    await rested_deal(casino, club, ann, bob)
    casino.clock.error = HOUR
    assert await has_a_whole_turn(casino, club, ann)


@pytest.mark.parametrize("error", [-HOUR, HOUR])
async def test_typed_moves_count_while_the_clock_is_wrong(casino, club, ann, bob, error):
    await rested_deal(casino, club, ann, bob)
    casino.clock.error = error
    for player in (ann, bob):
        await casino.wait(5)
        await casino.say(player, club, "/bet 10")
    await casino.pause()
    assert says(casino.live(club), "table.pot", pot=40)


async def test_an_idle_table_still_closes_on_time(casino, club, ann):
    await casino.seat(club, ann)
    casino.clock.error = -DAY
    await casino.wait(1790)
    assert casino.live(club)
    await casino.skip(20)
    assert says(club.bot_messages[-1], "table.closed.idle")


@pytest.mark.parametrize("ahead", [2 * DAY, YEAR])
async def test_chips_claimed_under_a_clock_that_is_ahead_delay_the_next_by_a_day_at_most(
    casino, ann, ahead
):
    casino.clock.error = ahead
    assert says(await casino.ask(ann, "/daily"), "chips.daily")
    casino.clock.error = 0
    await casino.wait(2)
    await casino.ask(ann, "/daily")
    before, _ = casino.chips(ann)
    await casino.restart(down_for=DAY)
    assert says(await casino.ask(ann, "/daily"), "chips.daily")
    assert casino.chips(ann) == (before + 200, 0)
