import logging

import pytest

from games.sessions.core.leftovers import LINES_WAIT
from tests.support import friends
from tests.support.delivery import (
    STRONG,
    WEAK,
    deal_bura,
    deal_on,
    deal_to_win,
    has_a_whole_turn,
    methods,
    rested_deal,
    results,
    show_down,
    to_act,
    with_buttons,
)
from tests.support.messages import but_for_stubs
from tests.support.text import label, says
from tests.whole_bot.delivery.brisk import Table, run


async def test_yurdon_brings_the_table_to_the_bottom_and_clears_the_old_copy(
    casino, club, ann, bob, cat
):
    old = await casino.deal(club, ann, bob)
    await casino.say(cat, club, "Lovely weather")
    [new] = await casino.say(cat, club, "/yurdon")
    assert club.messages[-1] is new
    assert with_buttons(club) == [new]
    assert not old.deleted, "someone may be typing a reply to it"
    await casino.tap(ann, new, "Bet 10")
    assert to_act(club) is bob
    assert old.text == label("table.moved")
    await casino.tap(bob, new, "Pass")
    await casino.wait(LINES_WAIT + 1)
    assert old.deleted


async def test_the_copies_of_a_hand_are_deleted_in_one_call(casino, club, ann, bob):
    copies = [await casino.deal(club, ann, bob)]
    for _ in range(3):
        copies += await casino.say(bob, club, "/yurdon")
    casino.box.clear_calls()
    await casino.tap(ann, copies[-1], "Pass")
    following = await deal_on(casino, club, ann)
    assert methods(casino, club) == ["editMessageText", "sendMessage", "deleteMessages"]
    assert club.bot_messages == [following]


@pytest.mark.settings(pacing=True, double_tap_ms=500)
@pytest.mark.parametrize("asked_after", [20, 21, 22, 23])
async def test_yurdon_brings_a_brisk_table_to_the_bottom(casino, club, ann, bob, cat, asked_after):
    casino.box.edit_delay = 0.2
    table = await Table(casino, club, [ann, bob], bets=100).open()
    await run(casino, asked_after, table, finish=False)
    for _ in range(3):
        asked = casino.box.say(cat, club, "/yurdon")
        await run(casino, 4.2, table, finish=False)
        assert with_buttons(club)[-1].id > asked.id
    assert max(table.waits) < 4


async def test_bringing_the_table_down_buys_no_time(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(40)
    await casino.say(ann, club, "/yurdon")
    await casino.wait(21)
    assert says(casino.live(club), "move.timeout", name="Ann")


async def test_a_copy_too_old_to_delete_loses_its_buttons(casino, ann):
    chat = casino.box.private(ann)
    old = await casino.ask(ann, "/yurdon")
    await casino.restart(down_for=49 * 3600)
    new = await casino.ask(ann, "/yurdon")
    assert not old.deleted
    assert with_buttons(chat) == [new]


async def test_clearing_an_old_copy_is_retried(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    fault = casino.box.faults.server_error(method="deleteMessages", times=2)
    [new] = await casino.say(ann, club, "/yurdon")
    await casino.tap(ann, new, "Pass")
    following = await deal_on(casino, club, ann)
    await casino.wait(3)
    assert fault.hits == 2
    assert club.bot_messages == [following]


@pytest.mark.parametrize("status", [400, 403, 502])
async def test_a_failed_delete_is_logged(casino, club, ann, bob, caplog, status):
    caplog.set_level(logging.INFO)
    old = await casino.deal(club, ann, bob)
    casino.box.faults.error(status, "Out of erasers", method="deleteMessages")
    [new] = await casino.say(ann, club, "/yurdon")
    await casino.tap(ann, new, "Pass")
    await deal_on(casino, club, ann)
    assert not old.deleted
    assert any("Out of erasers" in line and str(club.id) in line for line in caplog.messages)


async def test_a_tap_on_a_copy_not_yet_cleared_still_counts(casino, club, ann, bob):
    old = await casino.deal(club, ann, bob)
    casino.box.faults.error(400, "Bad Request: message can't be edited", method="editMessageText")
    [new] = await casino.say(ann, club, "/yurdon")
    await casino.tap(ann, old, "Bet 10")
    assert says(new, "move.bet", name="Ann", chips=10)
    await casino.tap(ann, old, "Bet 10")
    assert with_buttons(club) == [new]


async def test_a_deleted_table_is_posted_again_at_the_next_move(casino, club, ann, bob):
    casino.box.delete(await casino.deal(club, ann, bob))
    [table] = await casino.say(ann, club, "/bet 10")
    assert says(table, "move.bet", name="Ann", chips=10)
    assert await has_a_whole_turn(casino, club, bob)


async def test_a_deleted_table_is_back_before_the_turn_runs_out(casino, club, ann, bob):
    casino.box.delete(await casino.deal(club, ann, bob))
    await casino.skip(30)
    assert to_act(club) is ann


async def test_a_deleted_result_with_a_picture_is_posted_again(casino, club, ann, bob, cat):
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    casino.box.delete(casino.live(club))
    await casino.say(bob, club, "/leave")
    assert says(casino.live(club), "result.winner", name="Ann", chips=40)


async def test_a_deleted_bura_hand_comes_back_with_the_same_cards(casino, ann):
    hand = await deal_bura(casino, ann)
    casino.box.delete(hand)
    assert (await casino.ask(ann, "/bura")).text == hand.text


@pytest.mark.parametrize("pacing", [True, False])
async def test_an_evening_leaves_only_one_table(casino, club, ann, bob, pacing):
    await casino.restart(pacing=pacing)
    await rested_deal(casino, club, ann, bob)
    for player in (ann, bob):
        await casino.wait(21)
        await casino.say(ann, club, "/yurdon")
        await casino.play(player, club, "Pass")
        await casino.wait(4)
        await casino.play(ann, club, "Deal")
    await casino.skip(40)
    assert but_for_stubs(club) == [casino.live(club)]
    assert len(club.bot_messages) == 2, "the hand in progress has had one reminder"
    assert with_buttons(club) == [casino.live(club)]


async def test_a_closed_table_leaves_no_buttons(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(1900)
    assert says(club.bot_messages[-1], "table.closed.idle")
    assert club.bot_messages[:-1] == results(club)
    assert with_buttons(club) == []


async def test_bura_leaves_one_message_a_hand(casino, ann):
    chat = casino.box.private(ann)
    await casino.ask(ann, "/bura")
    for button in ("Deal", "Fold", "Again", "Fold", "Again", "Fold"):
        await casino.play(ann, chat, button)
    _offer, *hands = chat.bot_messages
    assert [bool(says(message, "trick.folded")) for message in hands] == [True] * 3
    assert with_buttons(chat) == hands[-1:]


@pytest.mark.settings(pacing=True)
async def test_asking_for_the_table_at_every_move_leaves_no_pile_of_copies(
    casino, club, ann, bob, cat
):
    await casino.lift_circle_limit(club)
    table = await Table(casino, club, [ann, bob], bets=100).open()
    await run(casino, 1, table)
    for _ in range(30):
        casino.box.say(cat, club, "/yurdon")
        assert await run(casino, 4, table, finish=False) <= 3
        assert len(club.bot_messages) <= 1 + 5 + 3, "and five lines, for a circle of replies"
    await run(casino, 5, table)
    await casino.wait(45)
    [left] = but_for_stubs(club)
    assert says(left, "table.pot", pot=20 + len(table.waits) - 1)


@pytest.mark.settings(pacing=True, double_tap_ms=500)
async def test_yurdon_is_answered_however_often_it_is_sent(casino, club, ann, bob):
    await rested_deal(casino, club, ann, bob)
    for _ in range(6):
        asked = casino.box.say(bob, club, "/yurdon")
        await casino.wait(8)
        assert casino.live(club).id > asked.id


@pytest.mark.settings(pacing=True, double_tap_ms=500)
@pytest.mark.parametrize("cards", [(STRONG, WEAK), ("5♣ 5♦ 5♠", "3♠ 4♦ 3♣")], ids=["", "yurdon"])
@pytest.mark.parametrize("restart_after", ["the result", "the deal"])
async def test_a_restart_leaves_no_result_behind(casino, club, ann, bob, cards, restart_after):
    await casino.deal(club, ann, bob, cards=cards)
    await casino.play(ann, club, "Bet 10")
    await casino.wait(5)
    await casino.play(bob, club, "Show 10")
    await casino.wait(5)
    if restart_after == "the deal":
        await casino.play(ann, club, "Deal")
        await casino.wait(1)
    await casino.restart(pacing=True, double_tap_ms=500)
    if restart_after == "the result":
        await casino.play(ann, club, "Deal")
    await casino.wait(15)
    *lines, table = club.bot_messages
    assert with_buttons(club) == [table]
    assert [bool(says(line, "result.kept_yurdon")) for line in lines] == [True] * ("5♣" in cards[0])


@pytest.mark.parametrize("restart", [False, True])
async def test_an_old_message_waits_out_a_lost_network(casino, club, ann, restart):
    [old] = await casino.say(ann, club, "/yurdon")
    outage = casino.box.faults.drop(method="deleteMessages", rate=1)
    for _ in range(5):
        [new] = await casino.say(ann, club, "/yurdon")
        await casino.wait(10)
    assert not old.deleted
    outage.release()
    await (casino.restart() if restart else casino.wait(31))
    assert club.bot_messages == [new]


@pytest.mark.settings(pacing=True, double_tap_ms=500)
async def test_an_old_copy_waits_out_a_mute(casino, club, ann, bob, cat):
    old = await casino.deal(club, ann, bob)
    await casino.say(ann, club, "/yurdon")
    while casino.live(club) is old:
        await casino.wait(0.25)
    casino.box.mute_bot(club, cat)
    await casino.wait(30)
    casino.box.unmute_bot(club, cat)
    await casino.wait(45)
    assert len(with_buttons(club)) == 1


async def test_a_result_that_was_tapped_late_still_leaves_its_line(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=("5♣ 5♦ 5♠", "3♠ 4♦ 3♣"))
    await show_down(casino, club, ann, bob)
    result = casino.live(club)
    casino.box.faults.server_error(method="editMessageReplyMarkup", rate=1)
    await casino.say(bob, club, "/yurdon")
    await casino.tap(bob, result, "Deal")
    await casino.tap(ann, result, "Deal")
    await casino.wait(15)
    assert says(result, "result.kept_yurdon", name="Ann")


@pytest.mark.settings(pacing=True, double_tap_ms=500)
async def test_a_friend_who_falls_two_results_behind_is_left_with_neither(casino, ann, bob, cat):
    async def two_pass():
        for _ in range(2):
            await casino.wait(5)
            [to_move] = [p for p in (cat, bob, ann) if friends.is_to_act(casino, p)][:1]
            await friends.press(casino, to_move, "Pass")
        await casino.wait(5)

    await friends.deal(casino, ann, bob, cat)
    await two_pass()
    casino.box.faults.flood(40, chat=casino.box.private(ann))
    await friends.press(casino, bob, "Deal")
    await two_pass()
    await friends.press(casino, bob, "Deal")
    await casino.wait(55)
    assert results(casino.box.private(ann)) == []
