"""Taps that come too fast, or race a redraw, under the settings that ship."""

import pytest

from tests.support.delivery import crowd
from tests.support.play import EXAMPLE, as_shipped, computer, free, seated, set_chips, to_act
from tests.support.text import label, says
from tests.support.tournaments import stored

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


@pytest.mark.parametrize("apart", [0, 0.12, 0.4, 0.49])
@pytest.mark.parametrize("dealer", ["ann", "bob"])
async def test_a_double_tap_on_deal_plays_nothing_blind(casino, waiting, ann, bob, apart, dealer):
    await casino.wait(4)
    await casino.tap_twice(ann if dealer == "ann" else bob, waiting, "Deal", apart)
    assert "Deal" in casino.live(waiting).labels, "no new button has been shown yet"
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot_only")


async def test_a_tap_that_was_too_quick_does_not_count_when_it_is_delivered_again(
    casino, waiting, ann
):
    _, second = await casino.tap_twice(ann, waiting, "Add computer", 0.2)
    await casino.wait(4)
    assert says(second.answer, "refused.double_tap")
    casino.box.repeat(second)
    await casino.wait(4)
    assert seated(casino.live(waiting)) == ["Ann", "Bob", computer(1)]


async def test_a_new_button_works_as_soon_as_it_is_shown(casino, waiting, ann, tap):
    await tap(ann, waiting, "Deal")
    await casino.wait(0.51)
    await casino.play(ann, waiting, "Bet 50")
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot", pot=70)


async def test_drumming_on_the_screen_counts_once(casino, waiting, ann):
    await casino.wait(4)
    await casino.tap_twice(ann, waiting, "Deal", *[0.3] * 6)
    await casino.wait(4)
    assert says(casino.live(waiting), "table.pot_only")
    assert to_act(casino.live(waiting)) == ann.id


async def test_drumming_without_end_does_not_hold_the_table(casino, waiting, ann, bob, tap):
    table = casino.live(waiting)
    join = table.button("Join").data
    await tap(ann, waiting, "Deal")
    for _ in range(12):
        await casino.tap_data(bob, table, join)
        await casino.wait(0.3)
    assert to_act(casino.live(waiting)) == ann.id


async def test_a_tap_that_is_tried_again_and_again_gets_through(casino, waiting, ann, bob, tap):
    await tap(ann, waiting, "Deal")
    await casino.wait(4)
    for _ in range(3):
        await casino.play(ann, waiting, "All-in 490")
        await casino.wait(0.4)
    await casino.pause()
    assert to_act(casino.live(waiting)) == bob.id


async def test_a_double_tap_on_show_neither_leaves_nor_deals(casino, waiting, ann, bob, tap):
    for user, button in [(ann, "Deal"), (ann, "Bet 10")]:
        await tap(user, waiting, button)
    await casino.wait(4)
    await casino.tap_twice(bob, waiting, "Show 10", 0.2)
    await casino.wait(4)
    assert stored(casino, waiting).ids == [ann.id, bob.id]
    assert "Deal" in casino.live(waiting).labels


async def test_a_double_tap_on_remove_computer_removes_one(casino, waiting, ann, tap):
    for _ in range(2):
        await tap(ann, waiting, "Add computer")
    await casino.wait(4)
    await casino.tap_twice(ann, waiting, REMOVE, 0.2)
    await casino.wait(4)
    assert seated(casino.live(waiting)) == ["Ann", "Bob", computer(1)]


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


async def test_one_persons_tap_holds_back_nobody_elses_turn(casino, waiting, ann, bob, tap):
    await tap(bob, waiting, "Deal")
    await casino.wait(8)
    await casino.play(ann, waiting, "Bet 10")
    assert to_act(casino.live(waiting)) == bob.id


async def test_a_look_at_ones_cards_and_a_quick_pass_both_count(casino, waiting, ann, tap):
    await tap(ann, waiting, "Deal")
    assert says(await tap(ann, waiting, "My cards"), "score.popup")
    await casino.wait(0.1)
    assert (await casino.play(ann, waiting, "Pass")).text == ""
    assert free(casino, ann) == [990]


async def test_a_double_tap_neither_folds_a_bura_hand_nor_deals_the_next(casino, ann):
    chat = (await casino.ask(ann, "/bura")).chat
    casino.randomness.next_bura(*EXAMPLE)
    for meant, chips in [("Deal", (970, 30)), ("Fold", (990, 0))]:
        await casino.tap_twice(ann, chat, meant, 0.3)
        assert meant in casino.live(chat).labels, "no new button has been shown yet"
        await casino.wait(4)
        assert casino.chips(ann) == chips


@pytest.mark.parametrize(
    ("first", "then", "set_aside"),
    [
        ("Ante 200", "Ante 2", 6),
        ("Ante 2", "Ante 200", 0),
        ("✨10", "✨0", 30),
        ("✨1", "✨10", 0),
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


async def test_other_peoples_taps_do_not_use_up_the_wait(casino, waiting, ann):
    await casino.wait(12)
    for person in crowd(casino, waiting, 8):
        await casino.play(person, waiting, "Join")
        await casino.wait(0.45)
    await casino.tap_twice(ann, waiting, "Deal", 0.3)
    await casino.wait(8)
    assert says(casino.live(waiting), "table.pot_only")
    assert to_act(casino.live(waiting)) == ann.id


async def test_drumming_in_private_stakes_once_however_long_it_lasts(casino, ann):
    chat = (await casino.ask(ann, "/bura")).chat
    await casino.tap_twice(ann, chat, "Deal", *[0.2] * 25)
    await casino.wait(4)
    assert casino.chips(ann) == (970, 30)


@pytest.mark.parametrize("button", ["All-in 490", "Leave"])
async def test_a_slow_update_between_the_halves_makes_no_confirmation(
    casino, waiting, ann, cat, tap, button
):
    await tap(ann, waiting, "Deal")
    await tap(ann, waiting, button)
    casino.box.faults.delay(3, method="getChatMember")
    await casino.say(cat, waiting, "/kick")
    await casino.wait(0.2)
    second = casino.box.tap(ann, casino.live(waiting), button)
    await casino.wait(8)
    assert says(second.answer, "refused.double_tap")
