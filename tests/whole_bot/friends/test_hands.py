from itertools import pairwise

import pytest

from tests.support.delivery import writes
from tests.support.friends import copy, deal, follow, is_to_act, press, rung, seat
from tests.support.play import as_shipped, free, last, text_only
from tests.support.text import label, says

CARDS = ("5♥ 4♥ 3♠", "5♣ 4♣ 3♣")
SKIP = label("button.skip")


@text_only()
async def test_each_has_their_own_cards_language_and_buttons(casino, ann):
    boris = casino.box.user("Борис", "ru")
    await deal(casino, ann, boris, cards=CARDS)
    assert says(copy(casino, ann), "score.own", cards=CARDS[0])
    assert says(copy(casino, boris), "score.own", "ru", cards=CARDS[1])
    assert says(copy(casino, boris), "table.their_turn", "ru", name="Ann")
    assert copy(casino, boris).labels == [
        label(f"button.{k}", "ru") for k in ("pass", "leave", "rules")
    ]
    assert {"Bet 10", "Bet 20", "Pass"} <= set(copy(casino, ann).labels)
    await press(casino, ann, "Bet 10")
    await casino.ask(boris, "вскрываю")
    assert free(casino, ann, boris) == [980, 1020]
    assert says(copy(casino, ann), "friends.against", won=0, lost=1, name="Борис")
    assert says(copy(casino, boris), "friends.against", "ru", won=1, lost=0, name="Ann")
    assert says(await casino.ask(ann, "/stats"), "friends.against", won=0, lost=1, name="Борис")


@text_only()
async def test_the_score_runs_on_from_table_to_table_and_ranks_no_group(casino, club, ann, bob):
    for lost in (1, 2):
        await deal(casino, ann, bob)
        await press(casino, ann, "Pass")
        assert says(copy(casino, ann), "friends.against", won=0, lost=lost)
        await casino.say(ann, casino.box.private(ann), "/close")
    [top] = await casino.say(ann, club, "/top")
    [stats] = await casino.say(ann, club, "/stats")
    assert says(top, "top.none")
    assert "Bob" not in stats.text
    assert says(await casino.ask(bob, "/top"), "top.own", rank=1, among=2, net="+20")


@text_only()
async def test_a_pass_in_advance_and_a_typed_bet_out_of_turn(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat)
    assert says(await casino.ask(cat, "50"), "refused.not_your_turn")
    assert says(await press(casino, bob, "Pass"), "seat.will_pass")
    await casino.ask(ann, "35")
    assert is_to_act(casino, cat)
    assert "Pass" not in copy(casino, bob).labels


@text_only()
async def test_a_latecomer_sees_no_earlier_result_and_plays_the_next_hand(casino, ann, bob, cat):
    link = await deal(casino, ann, bob)
    await press(casino, ann, "Pass")
    await press(casino, ann, "Deal")
    assert says(await follow(casino, cat, link), "seat.next_hand")
    [table] = casino.box.private(cat).bot_messages
    assert not says(table, "score.own")
    await press(casino, bob, "Pass")
    await press(casino, cat, "Deal")
    assert casino.chips(cat) == (500, 500)


@text_only()
async def test_someone_who_left_can_sit_down_again(casino, ann, bob):
    await deal(casino, ann, bob)
    await press(casino, ann, "Pass")
    await press(casino, bob, "Leave")
    assert "t.me" in copy(casino, ann).text
    assert "Deal" not in copy(casino, ann).labels
    await press(casino, bob, label("friends.come_back"))
    await press(casino, bob, "Deal")
    assert is_to_act(casino, ann) != is_to_act(casino, bob)


@as_shipped()
async def test_the_player_to_act_is_prompt_and_those_who_watch_keep_a_groups_pace(casino):
    people = [casino.box.user(f"P{n}") for n in range(6)]
    await deal(casino, *people)
    await casino.wait(5)
    casino.box.clear_calls()
    for mover, following in pairwise(people[:5]):
        await press(casino, mover, "Bet 10" if mover is people[0] else "Match 10")
        assert is_to_act(casino, following)
        assert not is_to_act(casino, mover)
        await casino.wait(0.9)
    await casino.wait(3.1)
    assert says(copy(casino, people[5]), "table.their_turn", name="P4")
    assert len(writes(casino, casino.box.private(people[5]))) == 2


@as_shipped()
async def test_a_hand_for_two_costs_two_calls_a_tap_and_leaves_one_message(casino, ann, bob):
    await deal(casino, ann, bob)
    await press(casino, ann, "Pass")
    await casino.wait(5)
    casino.box.clear_calls()
    taps = [(ann, "Deal"), (bob, "Bet 10"), (ann, "Match 10"), (bob, "Show 10")]
    casino.randomness.next_yurdon(*CARDS)
    for person, text in taps:
        await press(casino, person, text)
        await casino.wait(5)
    await casino.wait(10)
    assert [call.method for call in writes(casino)] == ["editMessageText"] * 2 * len(taps)
    assert len(casino.box.private(bob).bot_messages) == 1


@as_shipped()
async def test_a_quick_deal_does_not_wipe_out_a_result_that_the_other_has_not_seen(
    casino, ann, bob
):
    await deal(casino, ann, bob)
    await press(casino, ann, "Pass")
    await casino.wait(1)
    await press(casino, ann, "Deal")
    result, hand = casino.box.private(bob).bot_messages
    assert says(result, "result.winner", name="Bob")
    assert is_to_act(casino, bob)
    await casino.wait(10)
    assert casino.box.private(bob).bot_messages == [hand]


@as_shipped()
async def test_a_turn_rings_only_its_player_and_only_once_they_are_quiet(casino, ann, bob):
    await deal(casino, ann, bob)
    casino.box.clear_calls()
    await press(casino, ann, "Bet 10")
    await casino.wait(15)
    assert not rung(casino, bob)
    await casino.wait(40)
    assert (len(rung(casino, ann)), len(rung(casino, bob))) == (0, 1)
    await press(casino, bob, "Pass")
    await casino.wait(70)
    await press(casino, bob, "Deal")
    await casino.wait(1)
    await press(casino, bob, "Bet 10")
    assert (len(rung(casino, ann)), len(rung(casino, bob))) == (1, 1)


@as_shipped()
async def test_the_first_friend_rings_an_opener_who_has_put_the_phone_down(casino, ann, bob):
    link = await seat(casino, ann)
    await casino.wait(100)
    casino.box.clear_calls()
    await follow(casino, bob, link)
    await casino.wait(5)
    assert len(rung(casino, ann)) == 1


@as_shipped()
async def test_a_turns_clock_starts_when_its_own_player_is_shown_it(casino, ann, bob):
    await deal(casino, ann, bob)
    casino.box.faults.flood(40, chat=casino.box.private(bob))
    await press(casino, ann, "Bet 10")
    await casino.wait(97)
    assert is_to_act(casino, bob)
    assert SKIP not in copy(casino, ann).labels
    await casino.wait(6)
    assert SKIP in copy(casino, ann).labels


@as_shipped()
@pytest.mark.parametrize("after", [0, 10])
@pytest.mark.parametrize("fault", ["server_error", "flood"])
async def test_one_chat_out_of_reach_can_be_skipped_like_any_player(casino, ann, bob, fault, after):
    await deal(casino, ann, bob)
    when = {"chat": casino.box.private(bob), "times": 1000}
    if after:
        await press(casino, ann, "Bet 10")
        await casino.wait(after)
    casino.box.faults.flood(500, **when) if fault == "flood" else casino.box.faults.server_error(
        **when
    )
    if not after:
        await press(casino, ann, "Bet 10")
    await casino.wait(57 - after)
    assert SKIP not in copy(casino, ann).labels
    await casino.wait(6)
    await press(casino, ann, "Skip")
    await casino.wait(2)
    assert says(copy(casino, ann), "move.timeout", name="Bob")


@as_shipped()
async def test_a_turn_that_arrives_after_its_time_was_up_gets_all_of_it(casino, ann, bob):
    await deal(casino, ann, bob)
    casino.box.faults.flood(70, chat=casino.box.private(bob))
    await press(casino, ann, "Bet 10")
    await casino.wait(68)
    skip = copy(casino, ann).button(SKIP).data
    casino.box.faults.hang(chat=casino.box.private(ann), method="editMessageText")
    await casino.wait(4)
    assert is_to_act(casino, bob)
    assert says(await casino.tap_data(ann, copy(casino, ann), skip), "refused.outdated")
    casino.box.faults.clear()
    await casino.wait(54)
    assert SKIP not in copy(casino, ann).labels
    await casino.wait(10)
    assert SKIP in copy(casino, ann).labels


@as_shipped()
async def test_nobody_times_out_while_no_chat_can_be_reached(casino, ann, bob):
    await deal(casino, ann, bob)
    for person in (ann, bob):
        casino.box.faults.server_error(chat=casino.box.private(person), times=1000)
    await press(casino, ann, "Bet 10")
    await casino.skip(300)
    casino.box.faults.clear()
    await casino.wait(45)
    assert is_to_act(casino, bob)


@as_shipped()
async def test_a_restart_gives_the_player_to_act_a_whole_turn(casino, ann, bob):
    await deal(casino, ann, bob)
    await casino.wait(50)
    await casino.restart(down_for=100, pacing=True)
    await casino.wait(55)
    assert SKIP not in copy(casino, bob).labels
    await casino.wait(10)
    assert SKIP in copy(casino, bob).labels


@text_only()
async def test_someone_who_blocks_the_bot_has_left(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat)
    casino.box.block(bob)
    await casino.settle()
    await press(casino, ann, "Bet 10")
    assert is_to_act(casino, cat)
    await press(casino, cat, "Pass")
    assert says(copy(casino, ann), "table.seated", names="Ann, Cat")
    assert casino.chips(bob) == (990, 0)


@text_only()
async def test_the_first_to_ask_for_a_rematch_invites_the_others(casino, ann, bob, cat):
    await deal(casino, ann, bob, cat, ante="15")
    for person in (ann, bob):
        await press(casino, person, "Pass")
    await casino.say(ann, casino.box.private(ann), "/close")
    closed = copy(casino, cat)
    await press(casino, bob, label("friends.again"))
    invitation = last(casino.box.private(ann))
    assert says(invitation, "friends.rematch", name="Bob")
    assert not invitation.silent
    await casino.tap(ann, invitation, "Join")
    await casino.tap(cat, closed, label("friends.again"))
    assert says(copy(casino, bob), "table.seats", taken=3)
    assert says(copy(casino, cat), "table.title", ante=15)


@text_only()
async def test_someone_who_has_left_is_sent_nothing_of_later_hands(casino, ann, bob, cat):
    link = await seat(casino, ann, bob)
    casino.box.block(bob)
    await follow(casino, cat, link)
    await press(casino, ann, "Deal")
    await press(casino, ann, "Pass")
    await casino.say(ann, casino.box.private(ann), "/close")
    casino.box.unblock(bob)
    await casino.wait(5)
    assert says(last(casino.box.private(bob)), "friends.left")
    assert not any("Cat" in message.text for message in casino.box.private(bob).bot_messages)
    assert says(await press(casino, bob, label("friends.come_back")), "refused.link_closed")


@as_shipped()
@pytest.mark.parametrize("command", ["/rules", "/bura 50"])
async def test_a_turn_comes_below_whatever_its_player_has_opened_meanwhile(
    casino, ann, bob, command
):
    await deal(casino, ann, bob)
    await casino.ask(bob, command)
    await casino.wait(10)
    await press(casino, ann, "Bet 10")
    assert says(last(casino.box.private(bob)), "table.turn", name="Bob")
    await casino.wait(2)
    await casino.say(bob, casino.box.private(bob), "/pass")
    assert casino.chips(ann) == (1010, 0)
