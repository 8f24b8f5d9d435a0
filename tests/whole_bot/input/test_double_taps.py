"""Taps that come too fast, or race a redraw, under the settings that ship."""

import pytest

from tests.support.play import EXAMPLE, as_shipped, computer, free, seated, set_chips, to_act
from tests.support.text import label, says

pytestmark = as_shipped()

REMOVE = label("button.remove_computer")


@pytest.fixture
def tap(casino):
    """A tap by someone who has taken their time."""

    async def tap(user, chat, button):
        await casino.wait(4)
        return await casino.play(user, chat, button)

    return tap


@pytest.fixture
async def waiting(casino, club, ann, bob, tap):
    await casino.say(ann, club, "/yurdon")
    await tap(bob, club, "Join")
    return club


@pytest.mark.parametrize("apart", [0.12, 0.4, 0.49])
async def test_a_double_tap_on_deal_does_not_bet_blind(casino, waiting, ann, tap, apart):
    await tap(ann, waiting, "Deal")
    await casino.wait(apart)
    assert says(await casino.play(ann, waiting, "Bet 50"), "refused.double_tap")
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot_only")


async def test_a_tap_that_was_too_quick_does_not_count_when_it_is_delivered_again(
    casino, waiting, ann, tap
):
    await tap(ann, waiting, "Deal")
    second = casino.box.tap(ann, casino.live(waiting), "Bet 50")
    await casino.wait(4)
    assert says(second.answer, "refused.double_tap")
    casino.box.repeat(second)
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot_only")


async def test_a_tap_after_the_pause_counts(casino, waiting, ann, tap):
    await tap(ann, waiting, "Deal")
    await casino.wait(0.51)
    await casino.play(ann, waiting, "Bet 50")
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot", pot=70)


async def test_drumming_on_the_screen_counts_once(casino, waiting, ann, tap):
    await tap(ann, waiting, "Deal")
    for button in ("Bet 50", "All-in 490", "All-in 490", "Pass"):
        await casino.wait(0.3)
        assert says(await casino.play(ann, waiting, button), "refused.double_tap")


async def test_a_double_tap_on_show_does_not_leave(casino, waiting, ann, bob, tap):
    for user, button in [(ann, "Deal"), (ann, "Bet 10"), (bob, "Show 10")]:
        await tap(user, waiting, button)
    await casino.wait(0.2)
    assert says(await casino.play(bob, waiting, "Leave"), "refused.double_tap")
    await casino.wait(4)
    assert says(casino.live(waiting), "table.seated")["names"] == "Ann, Bob"


async def test_a_double_tap_on_remove_computer_does_not_add_one(casino, waiting, ann, tap):
    for button in ("Add computer", REMOVE):
        await tap(ann, waiting, button)
    await casino.wait(0.2)
    assert says(await casino.play(ann, waiting, "Add computer"), "refused.double_tap")
    await casino.wait(4)
    assert seated(casino.live(waiting)) == ["Ann", "Bob"]


@pytest.mark.parametrize("button", ["All-in 490", "Leave"])
async def test_a_double_tap_is_no_confirmation(casino, waiting, ann, tap, button):
    await tap(ann, waiting, "Deal")
    await tap(ann, waiting, button)
    await casino.wait(0.2)
    await casino.play(ann, waiting, button)
    await casino.wait(4)
    assert to_act(casino.live(waiting)) == ann.id
    await casino.play(ann, waiting, button)
    await casino.wait(4)
    assert to_act(casino.live(waiting)) != ann.id


async def test_a_double_tap_made_while_the_bot_was_down_counts_once(casino, waiting, ann):
    await casino.wait(4)
    await casino.stop()
    for _ in range(2):
        casino.box.tap(ann, casino.live(waiting), "Add computer")
        casino.clock.jump(0.2)
    await casino.start(pictures=False, pacing=True, double_tap_ms=500)
    await casino.wait(4)
    assert seated(casino.live(waiting)) == ["Ann", "Bob", computer(1)]


async def test_one_persons_tap_holds_back_nobody_else(casino, waiting, ann, bob, tap):
    await tap(bob, waiting, "Deal")
    await casino.play(ann, waiting, "Bet 10")
    await casino.wait(4)
    assert to_act(casino.live(waiting)) == bob.id


async def test_a_look_at_ones_cards_is_never_too_quick(casino, waiting, ann, tap):
    await tap(ann, waiting, "Deal")
    assert says(await casino.play(ann, waiting, "My cards"), "score.popup")


async def test_a_double_tap_neither_folds_a_bura_hand_nor_deals_the_next(casino, ann, tap):
    chat = (await casino.ask(ann, "/bura")).chat
    casino.randomness.next_bura(*EXAMPLE)
    for meant, landing, chips in [("Deal", "Fold", (970, 30)), ("Fold", "Again", (990, 0))]:
        await tap(ann, chat, meant)
        await casino.wait(0.3)
        assert says(await casino.play(ann, chat, landing), "refused.double_tap")
        assert casino.chips(ann) == chips


@pytest.mark.parametrize(
    ("first", "then", "set_aside"),
    [
        ("Ante 200", "Ante 2", 6),
        ("Ante 2", "Ante 200", 0),
        ("Bonus 10", "No bonus", 30),
        ("Bonus 1", "Bonus 10", 0),
    ],
)
async def test_deal_before_the_redraw_stakes_no_more_than_was_chosen_or_shown(
    casino, ann, tap, first, then, set_aside
):
    offer = await casino.ask(ann, "/bura")
    await tap(ann, offer.chat, first)
    await casino.wait(2)
    casino.box.edit_delay = 2
    await casino.tap(ann, offer, then)
    await casino.wait(0.7)
    answer = await casino.tap(ann, offer, "Deal")
    await casino.wait(8)
    assert bool(says(answer, "refused.stakes_changed")) == (not set_aside)
    assert casino.chips(ann) == (1000 - set_aside, set_aside)


async def test_deal_from_a_phone_that_still_shows_the_old_ante_deals_nothing(casino, ann, tap):
    offer = await casino.ask(ann, "/bura")
    await tap(ann, offer.chat, "Ante 200")
    old = offer.button("Deal").data
    await tap(ann, offer.chat, "Ante 2")
    await casino.wait(1)
    assert says(await casino.tap_data(ann, offer, old), "refused.outdated")
    assert free(casino, ann) == [1000]


async def test_a_move_tapped_again_while_its_edit_is_slow_is_made_once(casino, ann, tap, matching):
    set_chips(casino, ann, 500)
    table = await casino.ask(ann, "/yurdon")
    await tap(ann, table.chat, "Deal")
    await casino.wait(2)
    casino.box.edit_delay = 3
    await casino.tap(ann, table, "Bet 50")
    await casino.wait(1)
    assert says(await casino.tap(ann, table, "Bet 50"), "refused.yours")
    await casino.wait(8)
    assert says(table, "table.pot", pot=180)
