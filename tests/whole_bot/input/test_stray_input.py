import pytest

from tests.support.play import (
    cards_in,
    deal_bura,
    draw_button,
    free,
    moves,
    play_bura,
    reply,
    text_only,
    to_act,
)
from tests.support.text import label, says

pytestmark = text_only()


async def test_a_button_tapped_twice_makes_one_move(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    _, second = [casino.box.tap(ann, table, "Bet 10") for _ in range(2)]
    await casino.settle()
    assert says(second.answer, "refused.moved_on")
    assert says(table, "table.pot", pot=30)
    assert club.bot_messages == [table]


async def test_deal_tapped_by_two_at_once_deals_one_hand(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    taps = [casino.box.tap(user, casino.live(club), "Deal") for user in (ann, bob)]
    await casino.settle()
    assert sorted(tap.answer.text for tap in taps) == ["", label("refused.already_dealt")]
    assert casino.chips(ann) == (500, 500)


async def test_an_old_button_does_nothing_when_the_turn_comes_round_again(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    old = table.button("Pass").data
    await moves(casino, club, (ann, "Bet 10"), (bob, "Match 10"))
    assert says(await casino.tap_data(ann, table, old), "refused.yours")
    assert says(await casino.tap(ann, table, draw_button(table, old)), "refused.yours")
    await casino.play(ann, club, "Pass")
    assert says(await casino.tap(ann, table, draw_button(table, old)), "refused.hand_over")
    await casino.play(ann, club, "Deal")
    await casino.tap(bob, table, draw_button(table, old))
    assert to_act(casino.live(club)) == bob.id


async def test_a_command_that_arrives_twice_or_is_edited_bets_once(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    said = casino.box.say(ann, club, "/bet 10")
    await casino.settle()
    await casino.play(bob, club, "Match 10")
    casino.box.repeat(said)
    casino.box.edit(said, "/bet 50")
    await casino.settle()
    assert says(table, "table.pot", pot=40)


async def test_a_bet_refused_out_of_turn_does_not_succeed_when_it_arrives_again(
    casino, club, ann, bob
):
    await casino.deal(club, ann, bob)
    early = casino.box.say(bob, club, "/bet 100")
    await casino.settle()
    await casino.play(ann, club, "Bet 10")
    casino.box.repeat(early)
    await casino.settle()
    assert says(casino.live(club), "table.pot", pot=30)


async def test_a_bura_command_that_arrives_twice_or_is_edited_deals_once(casino, ann):
    chat = casino.box.private(ann)
    said = casino.box.say(ann, chat, "/bura 20")
    await casino.settle()
    await casino.play(ann, chat, "Fold")
    casino.box.repeat(said)
    casino.box.edit(said, "/bura 40")
    await casino.settle()
    assert casino.chips(ann) == (980, 0)


async def test_a_repeated_join_does_not_seat_someone_who_has_left_since(casino, club, ann, bob):
    await casino.seat(club, ann)
    join = casino.box.tap(bob, casino.live(club), "Join")
    await casino.settle()
    await casino.play(bob, club, "Leave")
    casino.box.repeat(join)
    await casino.settle()
    assert "Bob" not in casino.live(club).text


async def test_a_tap_out_of_turn_or_from_outside_changes_nothing(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob)
    before = table.text
    for button in ("Bet 10", "All-in 490", "All-in 490"):
        assert says(await casino.play(bob, club, button), "refused.not_your_turn")
    for button in ("Pass", "Bet 10", "All-in 490", "All-in 490"):
        assert says(await casino.play(cat, club, button), "refused.not_playing")
    assert (club.bot_messages, table.text) == ([table], before)


async def test_data_that_was_never_drawn_changes_nothing_and_shows_nothing(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    before, session = table.text, table.button("My cards").data.split(":")[1]
    for data in (
        "nonsense",
        "move",
        f"move:{session}:1:0:7:0",
        f"move:{session}:1:0:10:1",
        f"move:{session}:1:0:-10:0",
        f"move:{session}:1:0:{'9' * 15}:0",
        f"cards:{session}:1",
        f"cards:{'9' * 30}",
        "cards:999",
        f"hint:{session}:1",
        "past:1:0",
        "history:0",
        "rules:99:0",
        "set:9:9",
        "set:ante:9",
        "forget:1",
    ):
        answer = await casino.tap_data(ann, table, data)
        assert answer.text, data
        assert not says(answer, "refused.try_again"), data
        assert not cards_in(answer.text), data
    assert (club.bot_messages, table.text) == ([table], before)


async def test_a_tables_buttons_work_only_in_its_own_chat(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob)
    elsewhere = await casino.ask(cat, "/start")
    answer = await casino.tap(cat, elsewhere, draw_button(elsewhere, table.button("Join").data))
    assert says(answer, "refused.game_gone")
    assert "Cat" not in table.text


@pytest.mark.parametrize("button", ["Fold", "Hint"])
async def test_nobody_can_play_or_see_another_persons_bura_hand(casino, ann, bob, button):
    hand = await deal_bura(casino, ann)
    own = await casino.ask(bob, "/start")
    answer = await casino.tap(bob, own, draw_button(own, hand.button(button).data))
    assert says(answer, "refused.game_gone")
    assert casino.chips(ann) == (940, 60)


async def test_a_lead_tapped_twice_pays_once(casino, ann):
    hand = await deal_bura(casino, ann)
    _, second = [casino.box.tap(ann, hand, "Lead 10♥ Q♥") for _ in range(2)]
    await casino.settle()
    assert second.answer.text == label("refused.hand_over")
    assert free(casino, ann) == [1080]


async def test_again_tapped_twice_deals_once_and_an_old_again_never(casino, ann):
    result = await play_bura(casino, ann, "Fold")
    again = result.button("Again").data
    for _ in range(2):
        casino.box.tap_data(ann, result, again)
    await casino.settle()
    assert casino.chips(ann) == (920, 60)
    await casino.play(ann, result.chat, "Fold")
    assert says(await casino.tap(ann, result, draw_button(result, again)), "refused.old_button")
    assert casino.chips(ann) == (960, 0)


async def test_a_button_works_only_on_a_message_that_was_drawn_with_it(casino, club, ann, bob, cat):
    pages = [await reply(casino, cat, club, command) for command in ("/rules", "/settings")]
    pages += [await casino.ask(cat, command) for command in ("/forget", "/bura", "/start")]
    table = await casino.deal(club, ann, bob)
    before = [(message.text, message.buttons) for message in club.bot_messages]
    foreign = [button.data for page in pages for row in page.buttons for button in row]
    for data in [*filter(None, foreign), "daily", "history:0"]:
        assert says(await casino.tap_data(cat, table, data), "refused.outdated"), data
    for data in (table.button(text).data for text in ("Pass", "Bet 50", "Leave", "My cards")):
        assert says(await casino.tap_data(ann, pages[0], data), "refused.outdated"), data
    assert [(message.text, message.buttons) for message in club.bot_messages] == before
    assert casino.chips(cat) == (1000, 0)


async def test_a_tap_on_a_table_that_was_deleted_makes_no_move_and_brings_it_back(
    casino, club, ann, bob
):
    table = await casino.deal(club, ann, bob)
    casino.box.delete(table)
    assert says(await casino.tap(ann, table, "Bet 50"), "refused.outdated")
    [again] = club.bot_messages
    assert says(again, "table.pot_only", pot=20)


async def test_a_tap_on_a_page_that_was_deleted_is_answered(casino, ann):
    for command in ("/rules", "/settings", "/forget"):
        page = await casino.ask(ann, command)
        casino.box.delete(page)
        assert says(await casino.tap(ann, page, page.labels[1]), "refused.outdated")
    assert page.chat.bot_messages == []
