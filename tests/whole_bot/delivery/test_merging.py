import pytest

from tests.support.delivery import (
    crowd,
    deal_bura,
    floods,
    is_answered,
    methods,
    rested_deal,
    results,
    with_buttons,
    writes,
)
from tests.support.messages import has_ante
from tests.support.text import label, says

pytestmark = pytest.mark.settings(pacing=True)


async def test_sixteen_joins_at_once_seat_everyone_in_one_table(casino, club, ann):
    await casino.seat(club, ann)
    await casino.play(ann, club, "Leave")
    table, guests = casino.live(club), crowd(casino, club, 16)
    casino.box.clear_calls()
    taps = [casino.box.tap(guest, table, "Join") for guest in guests]
    await casino.settle()
    assert [tap.answer.text for tap in taps] == [label("seat.taken")] * 16
    await casino.wait(4)
    assert club.bot_messages == [table]
    assert all(guest.first_name in table.text for guest in guests)
    assert len(writes(casino, club)) <= 4


async def test_moves_made_during_a_wait_are_drawn_as_one(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.flood(10, chat=club)
    await casino.say(ann, club, "/bet 10")
    guests = crowd(casino, club, 3)
    for guest in guests:
        await casino.tap(guest, table, "Join")
    await casino.wait(15)
    assert [call.status for call in writes(casino, club)] == [429, 200]
    assert says(table, "move.bet", name="Ann", chips=10)
    assert all(guest.first_name in table.text for guest in guests)


async def test_a_move_made_while_a_redraw_is_in_flight_is_drawn_after_it(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    slow = casino.box.faults.hang(chat=club)
    await casino.say(ann, club, "/bet 10")
    await casino.say(bob, club, "/bet 20")
    assert methods(casino, club) == ["editMessageText"]
    slow.release()
    await casino.wait(1)
    assert says(table, "move.raise", name="Bob", chips=20)


@pytest.mark.parametrize("restart", [False, True])
async def test_bringing_the_table_down_does_not_swallow_a_result(casino, club, ann, bob, restart):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.flood(10, chat=club)
    await casino.tap(ann, table, "Pass")
    await casino.say(bob, club, "/yurdon")
    if restart:
        await casino.restart(pacing=True)
    await casino.wait(20)
    result, lobby = club.bot_messages
    assert says(result, "result.winner", name="Bob", chips=20)
    assert with_buttons(club) == [lobby]


async def test_closing_the_table_does_not_swallow_a_result(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.flood(10, chat=club)
    await casino.tap(ann, table, "Pass")
    await casino.say(ann, club, "/close")
    await casino.say(ann, club, "/yurdon 25")
    await casino.wait(30)
    [result] = results(club)
    assert says(result, "result.winner", name="Bob", chips=20)
    assert has_ante(casino.live(club), 25)


async def test_the_next_bura_deal_does_not_swallow_a_result(casino, ann):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    casino.box.faults.flood(5, chat=chat)
    await casino.tap(ann, hand, "Fold")
    await casino.say(ann, chat, "/bura 20")
    await casino.wait(10)
    *_, result, next_hand = chat.bot_messages
    assert says(result, "trick.folded")
    assert says(next_hand, "bura.title", ante=20)
    assert with_buttons(chat) == [next_hand]


async def test_a_spammer_has_only_a_few_replies_waiting(casino, club, ann):
    for _ in range(200):
        casino.box.say(ann, club, "/balance")
    await casino.wait(60)
    assert 1 <= len(club.bot_messages) <= 8
    assert floods(casino) == []


async def test_a_spammer_does_not_crowd_out_another_persons_reply(casino, club, ann, bob):
    for _ in range(150):
        casino.box.say(ann, club, "/balance")
    await casino.settle()
    asked = casino.box.say(bob, club, "/balance")
    await casino.wait(8)
    assert is_answered(asked)


async def test_a_spammer_in_private_has_only_a_few_replies_waiting(casino, ann):
    chat = casino.box.private(ann)
    for _ in range(200):
        casino.box.say(ann, chat, "/help")
    await casino.wait(30)
    assert 1 <= len(chat.bot_messages) <= 15


async def test_asking_for_the_table_over_and_over_queues_one_copy(casino, club, ann):
    casino.box.faults.flood(5, chat=club)
    for _ in range(50):
        casino.box.say(ann, club, "/yurdon")
    await casino.wait(30)
    assert [call.status for call in writes(casino, club)] == [429, 200]


@pytest.mark.parametrize(("held_for", "replies"), [(590, 1), (610, 0)])
async def test_a_reply_waits_for_up_to_ten_minutes(casino, club, ann, held_for, replies):
    casino.box.faults.flood(held_for, chat=club)
    await casino.say(ann, club, "/balance")
    await casino.wait(620)
    assert len(club.bot_messages) == replies
    assert len(await casino.say(ann, club, "/balance")) == 1


async def test_a_retyped_command_is_answered_though_the_first_waited_too_long(casino, club, ann):
    casino.box.faults.flood(610, chat=club)
    await casino.say(ann, club, "/balance")
    await casino.wait(590)
    again = casino.box.say(ann, club, "/balance")
    await casino.skip(30)
    assert [message.reply_to for message in club.bot_messages] == [again]


async def test_pages_turned_during_a_wait_are_drawn_as_one(casino, ann):
    chat, page = casino.box.private(ann), await casino.ask(ann, "/rules")
    casino.box.clear_calls()
    casino.box.faults.flood(5, chat=chat)
    for button in [button for row in page.buttons[:-1] for button in row] * 3:
        await casino.tap_data(ann, page, button.data)
    await casino.wait(20)
    assert [call.status for call in writes(casino, chat)] == [429, 200]
