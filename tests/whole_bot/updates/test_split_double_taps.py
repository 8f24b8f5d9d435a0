"""A double tap on Deal whose second half lands on Bet 50, and reaches the bot late."""

import pytest

from bot.sandbox.errors import ApiError
from tests.support.delivery import to_act
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)
by_polling = pytest.mark.parametrize("receiving", ["polling"], indirect=True)
by_webhook = pytest.mark.parametrize("receiving", ["webhook"], indirect=True)


@pytest.fixture
async def table(casino, club, ann, bob):
    """Ann has just tapped Deal, and it is her turn."""
    await casino.seat(club, ann, bob)
    await casino.skip(12)
    await casino.play(ann, club, "Deal")
    return casino.live(club)


@pytest.mark.parametrize("down_for", [1, 140])
async def test_a_restart_between_its_halves_bets_nothing(
    casino, club, table, settings, ann, down_for
):
    await casino.stop()
    casino.clock.jump(0.3)
    casino.box.tap(ann, table, "Bet 50")
    casino.clock.jump(down_for)
    await casino.start(**settings)
    await casino.wait(5)
    assert not casino.box.updates.pending
    assert to_act(club) is ann
    await casino.play(ann, club, "Bet 10")
    await casino.wait(4)
    assert says(casino.live(club), "table.pot", pot=30)


async def test_a_later_tap_made_while_the_bot_is_down_counts(casino, club, table, settings, ann):
    await casino.wait(2.1)
    await casino.stop()
    casino.box.tap(ann, table, "Bet 50")
    await casino.start(**settings)
    await casino.wait(5)
    assert says(casino.live(club), "table.pot", pot=70)


@pytest.mark.parametrize("after", [2, 9])
async def test_a_tap_once_the_bot_is_back_counts(casino, club, table, settings, ann, after):
    await casino.stop()
    casino.clock.jump(30)
    await casino.start(**settings)
    await casino.wait(after)
    await casino.play(ann, club, "Bet 50")
    await casino.wait(5)
    assert says(casino.live(club), "table.pot", pot=70)


@by_polling
async def test_a_second_half_that_was_refused_but_not_confirmed_is_refused_again(
    casino, club, settings, ann, bob, cat
):
    box = casino.box
    porch = box.group("Porch", bob, admins=[cat])
    await casino.seat(porch, bob)
    await casino.seat(club, ann, bob)
    await casino.skip(12)
    await casino.play(ann, club, "Deal")
    box.faults.hang(method="getChatMember")
    box.say(cat, porch, "/close")
    second = box.tap(ann, casino.live(club), "Bet 50")
    await casino.wait(2.5)
    assert says(second.answer, "refused.double_tap")
    await casino.stop()
    assert box.updates.pending
    await casino.start(**settings)
    await casino.wait(6)
    assert says(casino.live(club), "table.pot_only")


@by_webhook
@pytest.mark.parametrize("times", [2, 5])
async def test_failed_deliveries_of_its_second_half_bet_nothing(casino, club, table, ann, times):
    await casino.wait(0.3)
    casino.box.fail_deliveries(ann, times=times)
    casino.box.tap(ann, table, "Bet 50")
    await casino.wait(35)
    assert not casino.box.updates.pending
    assert says(casino.live(club), "table.pot_only")
    await casino.play(ann, club, "Bet 10")
    await casino.wait(4)
    assert says(casino.live(club), "table.pot", pot=30)


@by_webhook
async def test_somebody_elses_failed_deliveries_cost_one_tap_at_most(casino, ann, bob):
    offer = await casino.ask(ann, "/bura")
    casino.box.fail_deliveries(bob, times=7)
    casino.box.say(bob, casino.box.private(bob), "/help")
    refused = 0
    for ante in (50, 100) * 6:
        await casino.wait(2)
        answer = await casino.tap(ann, offer, f"Ante {ante}")
        refused += bool(says(answer, "refused.double_tap"))
    assert refused <= 1


async def fail_polls(casino, times):
    casino.box.faults.server_error(502, method="getUpdates", times=times)
    casino.box.updates.end_poll(ApiError(502, "Bad Gateway"))
    await casino.settle()


@by_polling
@pytest.mark.parametrize("times", [1, 20])
async def test_failed_polls_between_its_halves_bet_nothing(casino, club, table, ann, cat, times):
    await fail_polls(casino, times)
    await casino.wait(0.3)
    casino.box.tap(cat, table, "My cards")
    casino.box.tap(ann, table, "Bet 50")
    await casino.wait(5 * times + 5)
    assert not casino.box.updates.pending
    assert says(casino.live(club), "table.pot_only")


@by_polling
async def test_a_later_tap_made_while_polls_fail_counts(casino, club, table, ann):
    await casino.wait(2)
    await fail_polls(casino, 1)
    casino.box.tap(ann, table, "Bet 50")
    await casino.wait(10)
    assert says(casino.live(club), "table.pot", pot=70)
