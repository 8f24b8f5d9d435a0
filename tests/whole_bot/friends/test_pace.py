"""Friends set their own pace."""

import pytest

from tests.support.delivery import writes
from tests.support.friends import (
    DAY,
    MINUTE,
    copy,
    deal,
    follow,
    is_to_act,
    leap,
    press,
    rung,
    seat,
)
from tests.support.messages import button_at, is_result, place_of
from tests.support.play import as_shipped, free, last
from tests.support.text import label, says

pytestmark = as_shipped()

SHIPPED = {"pacing": True, "double_tap_ms": 500, "pictures": False}
SKIP = label("button.skip")


async def test_two_who_reply_every_twenty_minutes_play_their_hands_out(casino, ann, bob):
    link = await seat(casino, ann)
    await leap(casino, 35 * MINUTE)
    await follow(casino, bob, link)
    for first, second in ((ann, bob), (bob, ann), (ann, bob)):
        for person, text in ((first, "Deal"), (first, "Bet 10"), (second, "Show 10")):
            await leap(casino, 20 * MINUTE)
            await press(casino, person, text)
        await casino.wait(5)
        assert is_result(copy(casino, ann))
        assert not says(copy(casino, ann), "move.timeout")


async def test_when_the_time_is_up_only_the_others_may_skip(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat)
    assert not says(copy(casino, ann), "table.countdown")
    await casino.wait(55)
    assert SKIP not in copy(casino, bob).labels
    await casino.wait(10)
    assert [SKIP in copy(casino, p).labels for p in (ann, bob, cat)] == [False, True, True]
    assert says(copy(casino, ann), "friends.may_be_skipped")
    assert not says(copy(casino, ann), "table.countdown")
    await press(casino, cat, "Skip")
    await casino.wait(5)
    assert is_to_act(casino, bob)
    assert says(copy(casino, ann), "move.timeout", name="Ann")
    assert SKIP not in copy(casino, cat).labels


async def test_a_skip_cannot_time_out_a_later_turn(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat)
    await casino.wait(65)
    table = copy(casino, cat)
    old = table.button("Skip").data
    casino.box.faults.flood(200, chat=casino.box.private(cat))
    await press(casino, ann, "Bet 10")
    await casino.wait(70)
    assert SKIP in copy(casino, ann).labels
    assert says(await casino.tap_data(cat, table, old), "refused.moved_on")
    assert is_to_act(casino, bob)


async def test_skip_takes_the_place_of_no_move_and_a_second_tap_deals_nothing(casino, ann, bob):
    await deal(casino, ann, bob)
    before = {text: place_of(copy(casino, bob), text) for text in ("Pass", "Leave")}
    await casino.wait(65)
    assert all(button_at(copy(casino, bob), at).text == text for text, at in before.items())
    await casino.tap_twice(bob, casino.box.private(bob), "Skip", 0.2, 0.2)
    await casino.wait(5)
    assert [casino.chips(person) for person in (ann, bob)] == [(990, 0), (1010, 0)]


async def test_two_skips_running_cost_the_seat(casino, ann, bob):
    await deal(casino, ann, bob)
    for text in ("Skip", "Deal", "Bet 10", "Skip"):
        await casino.wait(65)
        await press(casino, bob, text)
    await casino.wait(5)
    assert says(copy(casino, ann), "friends.unseated")
    assert says(copy(casino, ann), "friends.opened_by", name="Ann")


async def test_after_three_days_the_bot_skips_and_three_more_close_the_table(casino, ann, bob):
    await deal(casino, ann, bob)
    await leap(casino, 3 * DAY - MINUTE)
    assert is_to_act(casino, ann)
    await casino.skip(2 * MINUTE)
    assert free(casino, ann, bob) == [990, 1010]
    await leap(casino, 2 * DAY)
    await casino.ask(ann, "/friend")  # a look is not play
    await leap(casino, DAY)
    assert says(last(casino.box.private(bob)), "friends.closed")


async def test_a_copy_too_old_to_delete_loses_its_buttons(casino, ann, bob):
    await deal(casino, ann, bob)
    old = copy(casino, bob)
    await leap(casino, 2.5 * DAY)
    await press(casino, ann, "Bet 10")
    await casino.wait(30)
    assert (old.deleted, old.labels) == (False, [])
    assert is_to_act(casino, bob)


async def test_a_waiting_table_costs_no_call_and_a_restart_leaves_it_alone(casino, ann, bob, cat):
    await deal(casino, ann, bob)
    await seat(casino, cat)
    await casino.wait(100)
    casino.box.clear_calls()
    await leap(casino, DAY)
    await casino.restart(down_for=DAY, **SHIPPED)
    await leap(casino, DAY - 10 * MINUTE)
    assert writes(casino) == []
    await leap(casino, 12 * MINUTE)
    assert free(casino, ann, bob) == [990, 1010]


async def test_a_chat_rings_once_until_its_person_has_done_something(casino, ann, bob):
    await deal(casino, ann, bob)
    await leap(casino, 20 * MINUTE)
    casino.box.clear_calls()
    for text in ("Bet 10", "Skip", "Deal"):
        await press(casino, ann, text)
        await leap(casino, 20 * MINUTE)
    assert len(rung(casino, bob)) == 1
    await press(casino, bob, "Bet 10")
    await leap(casino, 20 * MINUTE)
    await press(casino, ann, "Match 10")
    await casino.wait(100)
    assert len(rung(casino, bob)) == 2


async def test_a_turn_rings_though_the_news_of_a_friend_went_unanswered(casino, ann, bob):
    link = await seat(casino, ann)
    await leap(casino, 20 * MINUTE)
    casino.box.clear_calls()
    await follow(casino, bob, link)
    await leap(casino, 20 * MINUTE)
    assert len(rung(casino, ann)) == 1
    await press(casino, bob, "Deal")
    await leap(casino, 20 * MINUTE)
    assert len(rung(casino, ann)) == 2


async def test_a_deal_that_waits_for_someone_quiet_tells_them_so(casino, ann, bob):
    await deal(casino, ann, bob)
    await press(casino, ann, "Bet 10")
    await leap(casino, 20 * MINUTE)
    casino.box.clear_calls()
    await press(casino, bob, "Show 10")
    await casino.wait(5)
    assert (len(rung(casino, ann)), len(rung(casino, bob))) == (1, 0)
    assert says(copy(casino, ann), "friends.deal_waits")


async def test_someone_who_comes_and_goes_rings_once_and_can_be_sent_away(casino, ann, bob):
    link = await seat(casino, ann)
    await casino.wait(100)
    casino.box.clear_calls()
    await follow(casino, bob, link)
    for text in ["Leave", label("friends.come_back")] * 5 + ["Leave"]:
        await casino.wait(5)
        await press(casino, bob, text)
    await casino.wait(5)
    assert len(rung(casino, ann)) == 1
    assert says(await casino.ask(ann, "/kick Bob"), "seat.removed", name="Bob")
    await casino.wait(5)
    assert says(last(casino.box.private(bob)), "friends.kicked")
    assert says(await casino.ask(bob, f"/start {link}"), "refused.link_kicked")


@pytest.mark.parametrize("text", ["/friend 10 1 час", "/friend tomorrow 20:00"])
async def test_a_time_is_answered_with_how_long_a_table_waits(casino, ann, text):
    assert says(await casino.ask(ann, text), "refused.friend_timed")


async def test_talk_is_told_that_only_the_bot_reads_it(casino, ann, bob):
    await deal(casino, ann, bob)
    await casino.wait(5)
    on_turn, watching = [await casino.ask(person, "ты блефуешь!") for person in (ann, bob)]
    assert says(on_turn, "friends.unheard")
    assert says(on_turn, "refused.not_a_move")
    assert says(watching, "friends.unheard")


async def test_someone_who_leaves_in_mid_hand_is_told_how_it_ended(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat)
    taps = [(ann, "Leave"), (ann, "Leave"), (bob, "Bet 10"), (cat, "Pass")]
    for person, text in (*taps, (bob, "Deal"), (bob, "Pass"), (cat, "Bet 10")):
        await casino.wait(5)
        if text in copy(casino, person).labels:
            await press(casino, person, text)
    await casino.wait(30)
    result, left = casino.box.private(ann).bot_messages
    assert says(result, "result.hand", number=1)
    assert says(result, "result.winner", name="Bob")
    assert says(left, "friends.left")
