from itertools import pairwise

import pytest
from telegram.error import TimedOut

from bot.transport import Transport
from tests.support.delivery import (
    crowd,
    deal_bura,
    deal_to_win,
    rested_deal,
    results,
    with_buttons,
    writes,
)
from tests.support.messages import is_running, player_to_act
from tests.support.text import says

TROUBLES = {
    "429": lambda faults, **when: faults.flood(30, rate=1, **when),
    "hang": lambda faults, **when: faults.hang(rate=1, **when),
    "502": lambda faults, **when: faults.server_error(502, rate=1, **when),
    "drop": lambda faults, **when: faults.drop(rate=1, **when),
    "403": lambda faults, **when: faults.error(403, "Forbidden: no", rate=1, **when),
}


@pytest.mark.settings(pacing=True)
@pytest.mark.parametrize("trouble", TROUBLES)
async def test_one_chats_trouble_holds_up_no_other_chat_and_no_tap(casino, club, ann, bob, trouble):
    table = await rested_deal(casino, club, ann, bob)
    fault = TROUBLES[trouble](casino.box.faults, chat=club)
    await casino.tap(ann, table, "Bet 10")
    assert fault.hits == 1
    assert says(await casino.tap(bob, table, "My cards"), "score.popup")
    other = casino.box.group("Other", ann, bob)
    assert player_to_act(await casino.deal(other, ann, bob)) is ann
    assert says(await casino.ask(ann, "/balance"), "chips.balance")


async def test_a_hundred_hung_chats_do_not_use_up_the_connections(casino, club, ann):
    hung = casino.box.faults.hang(method="sendMessage", times=120)
    for person in crowd(casino, club, 120):
        casino.box.say(person, casino.box.private(person), "/help")
    await casino.wait(1)  # each poll is confirmed only once its replies are stored
    assert hung.hits == 120
    assert says(await casino.ask(ann, "/balance"), "chips.balance")


@pytest.mark.breaks_things
async def test_a_slow_check_of_rights_does_not_leave_a_tap_unanswered(casino, club, ann, cat):
    await casino.seat(club, ann)
    casino.box.faults.hang(chat=club, rate=1)
    tap = casino.box.tap(cat, casino.live(club), "Add computer")
    await casino.wait(14)
    assert tap.answer


@pytest.mark.parametrize("pacing", [True, False])
async def test_after_a_429_the_chat_waits_just_as_long_as_it_is_told(
    casino, club, ann, bob, pacing
):
    await casino.restart(pacing=pacing)
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.flood(12, chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.say(bob, club, "/balance")
    await casino.wait(13)
    refused, redraw, _reply = writes(casino, club)
    assert redraw.time - refused.time == pytest.approx(12, abs=0.1)
    assert says(table, "move.bet", name="Ann", chips=10)


@pytest.mark.parametrize(
    ("status", "description"),
    [(400, "Bad Request: CHAT_RESTRICTED"), (403, "Forbidden: the group chat was deleted")],
)
async def test_a_permanent_refusal_is_not_retried(casino, club, ann, bob, status, description):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.error(status, description, chat=club, rate=1)
    await casino.tap(ann, table, "Bet 10")
    await casino.say(ann, club, "/balance")
    await casino.wait(300)
    assert [call.method for call in writes(casino, club)] == ["editMessageText", "sendMessage"]


@pytest.mark.parametrize("trouble", ["502", "drop"])
async def test_a_passing_failure_is_retried_ever_more_slowly(casino, club, ann, bob, trouble):
    table = await rested_deal(casino, club, ann, bob)
    fault = TROUBLES[trouble](casino.box.faults, chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(20)
    gaps = [later.time - call.time for call, later in pairwise(writes(casino, club))]
    assert len(gaps) >= 3
    assert all(longer > 1.5 * gap > 0 for gap, longer in pairwise(gaps))
    fault.release()
    await casino.wait(31)
    assert says(casino.live(club), "move.bet", name="Ann", chips=10)


async def test_a_call_that_times_out_is_retried(casino, club, ann, bob, monkeypatch):
    table = await rested_deal(casino, club, ann, bob)
    request, late = Transport.do_request, [TimedOut()]

    async def times_out_once(self, url, *args, **options):
        if late and url.endswith("/editMessageText"):
            raise late.pop()
        return await request(self, url, *args, **options)

    monkeypatch.setattr(Transport, "do_request", times_out_once)
    await casino.tap(ann, table, "Bet 10")
    assert not says(table, "move.bet", name="Ann", chips=10)
    await casino.wait(1)
    assert says(table, "move.bet", name="Ann", chips=10)


async def test_replies_keep_their_order_through_a_retry(casino, club, ann):
    casino.box.faults.server_error(chat=club, times=2)
    asked = []
    for command in ("/balance", "/help", "/stats"):
        asked.append(casino.box.say(ann, club, command))
        await casino.settle()
    await casino.wait(5)
    assert [message.reply_to for message in club.bot_messages] == asked


async def test_an_edit_whose_reply_was_lost_posts_nothing_new(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.drop(after=True, chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(5)
    await casino.tap(bob, table, "Match 10")
    assert club.bot_messages == [table]
    assert says(table, "move.match", name="Bob", chips=10)


async def test_a_result_posted_twice_pays_once_and_deals_once(casino, club, ann, bob):
    casino.box.delete(await deal_to_win(casino, club, ann, bob))  # so the result is a new message
    casino.box.faults.drop(after=True, method="sendMessage")
    await casino.say(ann, club, "/pass")
    await casino.wait(1)
    first, second = results(club)
    assert casino.chips(bob) == (1010, 0)
    await casino.tap(ann, second, "Deal")
    assert says(await casino.tap(bob, first, "Deal"), "refused.already_dealt")
    await casino.wait(9)
    [table] = with_buttons(club)
    assert says(table, "table.hand", number=2)
    assert is_running(table)


@pytest.mark.parametrize("trouble", ["502", "drop"])
async def test_a_failed_answer_to_a_tap_is_sent_again(casino, club, ann, bob, trouble):
    table = await rested_deal(casino, club, ann, bob)
    fault = TROUBLES[trouble](casino.box.faults, method="answerCallbackQuery")
    tap = casino.box.tap(ann, table, "Bet 10")
    await casino.settle()
    assert says(table, "move.bet", name="Ann", chips=10)
    assert not tap.answer
    fault.release()
    await casino.wait(1)
    assert tap.answer


async def test_a_bura_hand_is_posted_after_a_long_run_of_failures(casino, ann):
    chat = casino.box.private(ann)
    casino.box.faults.server_error(chat=chat, times=8)
    await casino.say(ann, chat, "/bura 10")
    await casino.wait(150)
    assert "Fold" in casino.live(chat).labels


async def test_a_bura_result_whose_reply_was_lost_stays_one_message(casino, ann):
    chat = casino.box.private(ann)
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    await casino.play(ann, chat, "Again")
    before = chat.bot_messages
    casino.box.faults.drop(after=True, method="editMessageMedia")
    await casino.play(ann, chat, "Fold")
    await casino.wait(5)
    assert chat.bot_messages == before
    assert says(before[-1], "trick.folded")
