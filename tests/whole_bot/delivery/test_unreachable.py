import pytest

from bot.sandbox import Sandbox
from tests.support.delivery import (
    deal_bura,
    deal_to_win,
    has_a_whole_turn,
    results,
    with_buttons,
    writes,
)
from tests.support.text import says

either_way = pytest.mark.parametrize(
    ("shut_out", "let_back"),
    [(Sandbox.mute_bot, Sandbox.unmute_bot), (Sandbox.remove_bot, Sandbox.add_bot)],
    ids=["muted", "removed"],
)


@either_way
async def test_the_hand_pauses_and_goes_on_when_the_bot_can_post(
    casino, club, ann, bob, shut_out, let_back
):
    await casino.deal(club, ann, bob)
    await casino.skip(45)
    casino.box.clear_calls()
    shut_out(casino.box, club)
    await casino.wait(300)
    assert writes(casino, club) == []
    let_back(casino.box, club)
    assert await has_a_whole_turn(casino, club, ann)


@either_way
async def test_after_an_hour_the_best_hand_takes_the_pot_and_the_table_closes(
    casino, club, ann, bob, shut_out, let_back
):
    await casino.tap(ann, await deal_to_win(casino, club, ann, bob), "Bet 10")
    await casino.play(bob, club, "Match 10")
    shut_out(casino.box, club)
    await casino.wait(3590)
    assert casino.chips(ann)[1] > 0
    await casino.wait(15)
    assert (casino.chips(ann), casino.chips(bob)) == ((1020, 0), (980, 0))
    let_back(casino.box, club)
    await casino.settle()
    [result] = results(club)
    assert says(result, "result.cut_short")
    assert any(says(message, "table.closed.unreachable") for message in club.bot_messages)
    assert with_buttons(club) == []


async def test_a_restart_does_not_end_the_pause(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.mute_bot(club)
    await casino.settle()
    await casino.restart(down_for=10)
    await casino.wait(200)
    casino.box.unmute_bot(club)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_restart_redraws_a_game_with_no_clock_whose_calls_kept_failing(casino, ann):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    casino.box.faults.server_error(chat=chat, times=1000)
    await casino.tap(ann, hand, "Fold")
    await casino.wait(30)
    await casino.stop()
    casino.box.faults.clear()
    await casino.restart()
    assert any(says(message, "trick.folded") for message in chat.bot_messages)


async def test_a_restart_redraws_a_move_made_since_the_chat_last_refused(casino, ann):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    casino.box.faults.error(400, "Bad Request: CHAT_RESTRICTED", chat=chat, times=1000)
    await casino.say(ann, chat, "/bura")
    casino.box.faults.clear()
    casino.box.faults.flood(100, chat=chat)
    await casino.tap(ann, hand, "Fold")
    await casino.stop()
    casino.box.faults.clear()
    await casino.restart()
    assert any(says(message, "trick.folded") for message in chat.bot_messages)


async def test_a_restart_does_not_try_a_chat_that_has_blocked_the_bot(casino, ann):
    await deal_bura(casino, ann)
    casino.box.block(ann)
    await casino.settle()
    casino.box.clear_calls()
    await casino.restart()
    assert writes(casino, casino.box.private(ann)) == []


async def test_a_bot_let_back_while_it_was_down_does_not_settle_the_hand(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.mute_bot(club)
    await casino.settle()
    await casino.stop()
    casino.box.unmute_bot(club)
    await casino.restart(down_for=2 * 3600)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_move_made_while_the_bot_is_muted_is_kept(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.mute_bot(club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(200)
    casino.box.unmute_bot(club)
    assert await has_a_whole_turn(casino, club, bob)


async def test_a_reminder_that_lands_as_the_bot_is_muted_does_not_end_the_pause(
    casino, club, ann, bob
):
    await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(after=True, chat=club)
    await casino.wait(21)
    casino.box.mute_bot(club)
    await casino.settle()
    slow.release()
    await casino.wait(200)
    assert casino.chips(ann)[1] > 0, "the hand was played out by the timer"


async def test_a_table_paused_by_a_refusal_goes_on_at_the_next_tap(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.error(400, "Bad Request: CHAT_RESTRICTED", chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(200)
    await casino.tap(ann, table, "Bet 10")
    assert await has_a_whole_turn(casino, club, bob)


async def test_blocking_the_bot_refunds_no_bura_hand(casino, ann):
    hand = await deal_bura(casino, ann)
    dealt = hand.text
    casino.box.block(ann)
    await casino.wait(3700)
    await casino.restart(down_for=86400)
    assert casino.chips(ann) == (970, 30)
    casino.box.unblock(ann)
    again = await casino.ask(ann, "/bura")
    assert again.text == dealt
    await casino.tap(ann, again, "Fold")
    assert casino.chips(ann) == (990, 0)


async def test_a_bura_result_waits_for_the_bot_to_be_unblocked(casino, ann):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    casino.box.tap(ann, hand, "Fold")
    casino.box.block(ann)
    await casino.wait(5)
    casino.box.unblock(ann)
    await casino.settle()
    assert any(says(message, "trick.folded") for message in chat.bot_messages)
