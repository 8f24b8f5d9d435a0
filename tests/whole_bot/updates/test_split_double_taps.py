"""A tap that reaches the bot late: the second half of a double tap, or one that was meant."""

import pytest

from bot.sandbox.errors import ApiError
from tests.support.delivery import rested_deal, to_act
from tests.support.messages import button_at, place_of
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)


@pytest.fixture(params=["a restart", "a long stop", "failures", "many failures", "a hang"])
async def held_up(request, casino, settings, receiving, ann):
    """Makes Ann's tap, and keeps it from the bot for a while."""
    box, trouble = casino.box, request.param

    async def held_up(message, data):
        if trouble in ("a restart", "a long stop"):
            await casino.stop()
            box.tap_data(ann, message, data)
            casino.clock.jump(1 if trouble == "a restart" else 140)
            await casino.start(**settings)
        elif trouble == "a hang":  # of which the bot learns nothing
            tap = box.tap_data(ann, message, data)
            box.updates.pending.clear()
            await casino.wait(3)
            box.repeat(tap)
        else:
            times = 2 if trouble == "failures" else 4
            if receiving:
                box.fail_deliveries(ann, times=times)
            else:
                box.faults.server_error(502, method="getUpdates", times=times)
                box.updates.end_poll(ApiError(502, "Bad Gateway"))
                await casino.settle()
            box.tap_data(ann, message, data)
        await casino.wait(17)
        assert not box.updates.pending

    return held_up


async def test_the_second_half_of_a_tap_on_deal_bets_nothing(casino, club, ann, bob, held_up):
    await casino.seat(club, ann, bob)
    await casino.skip(12)
    table = casino.live(club)
    place = place_of(table, "Deal")
    await casino.tap(ann, table, "Deal")
    await casino.wait(0.2)
    await held_up(table, button_at(table, place).data)
    assert to_act(club) is ann
    assert says(casino.live(club), "table.pot_only")


@pytest.mark.parametrize("after", [0.51, 3])
async def test_a_tap_that_was_meant_counts(casino, club, ann, bob, held_up, after):
    await casino.seat(club, ann, bob)
    await casino.skip(12)
    table = casino.live(club)
    await casino.tap(ann, table, "Deal")
    await casino.wait(after)
    await held_up(table, table.button("Bet 50").data)
    assert says(casino.live(club), "table.pot", pot=70)


@pytest.mark.parametrize("held_up", ["a restart", "failures", "many failures"], indirect=True)
@pytest.mark.parametrize("button", ["All-in 490", "Leave"])
async def test_a_tap_that_waited_confirms_nothing(casino, club, ann, bob, held_up, button):
    table = await rested_deal(casino, club, ann, bob)
    await casino.tap(ann, table, button)
    await casino.wait(0.2)
    await held_up(table, table.button(button).data)
    assert to_act(club) is ann
    await casino.play(ann, club, button)
    await casino.wait(4)
    assert to_act(club) is not ann
