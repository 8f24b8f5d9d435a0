import pytest

from tests.delivery.chat import (
    deal_bura,
    deal_to_win,
    has_a_whole_turn,
    rested_deal,
    results,
    show_down,
    skip,
    to_act,
    with_buttons,
)


async def test_yurdon_brings_the_table_to_the_bottom_and_clears_the_old_copy(
    casino, club, ann, bob, cat
):
    old = await casino.deal(club, ann, bob)
    await casino.say(cat, club, "Lovely weather")
    [new] = await casino.say(cat, club, "/yurdon")
    assert club.messages[-1] is new
    assert old.deleted
    await casino.tap(ann, new, "Bet 10")
    assert to_act(club) == "Bob"


async def test_bringing_the_table_down_buys_no_time(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await skip(casino, 40)
    await casino.say(ann, club, "/yurdon")
    await casino.wait(21)
    assert "Ann runs out of time" in casino.live(club).text


async def test_a_copy_too_old_to_delete_loses_its_buttons(casino, ann):
    chat = casino.box.private(ann)
    old = await casino.ask(ann, "/yurdon")
    await casino.restart(down_for=49 * 3600)
    new = await casino.ask(ann, "/yurdon")
    assert not old.deleted
    assert with_buttons(chat) == [new]


async def test_clearing_an_old_copy_is_retried(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.faults.server_error(method="deleteMessage", times=2)
    [new] = await casino.say(ann, club, "/yurdon")
    await casino.wait(3)
    assert club.bot_messages == [new]


async def test_a_tap_on_a_copy_not_yet_cleared_still_counts(casino, club, ann, bob):
    old = await casino.deal(club, ann, bob)
    casino.box.faults.error(400, "Bad Request: no", method="deleteMessage")
    [new] = await casino.say(ann, club, "/yurdon")
    await casino.tap(ann, old, "Bet 10")
    assert "Ann bets 10" in new.text
    await casino.tap(ann, old, "Bet 10")
    assert with_buttons(club) == [new]


async def test_a_deleted_table_is_posted_again_at_the_next_move(casino, club, ann, bob):
    casino.box.delete(await casino.deal(club, ann, bob))
    [table] = await casino.say(ann, club, "/bet 10")
    assert "Ann bets 10" in table.text
    assert await has_a_whole_turn(casino, club, bob)


async def test_a_deleted_table_is_back_before_the_turn_runs_out(casino, club, ann, bob):
    casino.box.delete(await casino.deal(club, ann, bob))
    await skip(casino, 30)
    assert to_act(club) == "Ann"


async def test_a_deleted_result_with_a_picture_is_posted_again(casino, club, ann, bob, cat):
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    casino.box.delete(casino.live(club))
    await casino.say(bob, club, "/leave")
    assert "Ann takes 40" in casino.live(club).text


async def test_a_deleted_bura_hand_comes_back_with_the_same_cards(casino, ann):
    hand = await deal_bura(casino, ann)
    casino.box.delete(hand)
    assert (await casino.ask(ann, "/bura")).text == hand.text


@pytest.mark.parametrize("pacing", [True, False])
async def test_an_evening_leaves_only_results_and_one_table(casino, club, ann, bob, pacing):
    await casino.restart(pacing=pacing)
    await rested_deal(casino, club, ann, bob)
    for player in (ann, bob):
        await casino.wait(21)
        await casino.say(ann, club, "/yurdon")
        await casino.play(player, club, "Pass")
        await casino.wait(4)
        await casino.play(ann, club, "Deal")
    await skip(casino, 40)
    assert len(results(club)) == 2
    assert club.bot_messages == [*results(club), casino.live(club)]
    assert with_buttons(club) == [casino.live(club)]


async def test_a_closed_table_leaves_no_buttons(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(700)
    assert "table has closed" in club.bot_messages[-1].text
    assert club.bot_messages == results(club)
    assert with_buttons(club) == []


async def test_bura_leaves_one_message_a_hand(casino, ann):
    chat = casino.box.private(ann)
    await casino.ask(ann, "/bura")
    for label in ("Deal", "Fold", "Again", "Fold", "Again", "Fold"):
        await casino.play(ann, chat, label)
    _offer, *hands = chat.bot_messages
    assert ["You folded" in message.text for message in hands] == [True] * 3
    assert with_buttons(chat) == hands[-1:]


@pytest.mark.settings(pacing=True)
async def test_asking_for_the_table_at_every_move_leaves_no_pile_of_copies(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob)
    for player in (ann, bob) * 15:
        await casino.say(cat, club, "/yurdon")
        await casino.say(player, club, "/bet 1")
        await casino.wait(3.5)
        assert len([message for message in club.bot_messages if message.buttons]) <= 3
    await casino.wait(15)
    [table] = club.bot_messages
    assert "Pot 50" in table.text
