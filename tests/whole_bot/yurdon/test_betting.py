import pytest

from tests.support.messages import but_for_stubs
from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    dealer,
    draw_button,
    free,
    in_order,
    moves,
    reply,
    results,
    set_chips,
    stack,
    text_only,
    to_act,
)
from tests.support.text import label, says

pytestmark = text_only()


def move_labels(table):
    return [button.text for row in reversed(table.buttons[:-1]) for button in row]


async def test_a_hand_is_one_message_edited_as_it_goes(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (ann, "Bet 10"), (bob, "Raise 40"))
    assert club.bot_messages == [table]
    assert says(table, "table.deck", low="3", high="5")
    assert [stack(table, name) for name in ("Ann", "Bob")] == [480, 450]
    assert dealer(table) == ("Cat", 490)
    assert says(table, "table.pot", pot=80, stake=40)
    assert says(table, "move.raise", name="Bob", chips=40)
    assert to_act(table) == cat.id
    assert says(table, "table.turn", name="Cat")


async def test_the_buttons_are_the_legal_moves_with_their_prices(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    raises = ["Raise 20", "Raise 40", "Raise 80"]
    assert move_labels(table) == ["Pass", "Bet 10", "Bet 20", "Bet 50", "All-in 490"]
    await casino.play(ann, club, "Bet 10")
    assert move_labels(table) == ["Pass", "Match 10", *raises, "All-in 490"]
    await moves(casino, club, (bob, "Match 10"), (cat, "Pass"))
    assert move_labels(table) == [
        "Pass",
        "Match 10",
        "Raise 30",
        "Raise 100",
        "Show 10",
        "All-in 480",
    ]
    assert (table.button("Pass").style, table.button("Show 10").style) == ("danger", "success")


async def test_a_match_costs_the_whole_stake_every_turn(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await moves(casino, club, (ann, "Bet 10"), (bob, "Raise 20"), (ann, "Match 20"))
    await casino.play(bob, club, "Match 20")
    assert says(table, "table.pot", pot=90, stake=20)
    assert to_act(table) == ann.id


async def test_a_pass_returns_the_rest_of_the_stack_at_once(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (ann, "Bet 50"), (bob, "Pass"))
    assert [casino.chips(ann), casino.chips(bob)] == [(500, 500), (990, 0)]


@pytest.mark.parametrize("button", ["All-in 490", "Show 490"])
async def test_a_button_that_costs_the_whole_stack_asks_for_a_second_tap(
    casino, club, ann, bob, button
):
    table = await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await casino.say(ann, club, "/bet 490" if button.startswith("Show") else "/bet 10")
    before = table.text
    warning = await casino.play(bob, club, button)
    assert warning.show_alert
    assert says(warning, "seat.confirm", chips=490)
    assert table.text == before
    await casino.play(bob, club, button)
    assert to_act(casino.live(club)) != bob.id


async def test_a_double_tap_split_by_a_restart_does_not_go_all_in(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.tap(ann, table, "All-in 490")
    await casino.stop()
    second = casino.box.tap(ann, table, "All-in 490")
    await casino.restart(down_for=2)
    assert says(await second.answered(), "seat.confirm", chips=490)
    await casino.play(ann, club, "All-in 490")
    assert says(casino.live(club), "table.seat.all_in", name="Ann", chips=490)


async def test_a_repeated_update_is_not_a_second_tap(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    tap = casino.box.tap(ann, table, "All-in 490")
    await casino.settle()
    casino.box.repeat(tap)
    await casino.settle()
    assert says(table, "table.pot_only")
    await casino.tap(ann, table, "All-in 490")
    assert says(table, "table.seat.all_in", name="Ann", chips=490)


async def test_a_first_tap_does_not_carry_over_to_another_player(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (ann, "All-in 490"), (ann, "Pass"), (bob, "All-in 490"))
    assert says(table, "table.pot_only")


@text_only(starting_chips=5000)
async def test_an_amount_is_understood_as_people_type_it(casino, club, ann, bob):
    await casino.deal(club, ann, bob, ante="100")
    typed = ["/BET 20", "/bet    21 ", f"/bet@{casino.box.username} 22", "/bet 1 000"]
    typed += ["/bet 1,001", "/bet 1.1k", "/bet 2к"]
    for turn, stake in enumerate([20, 21, 22, 1000, 1001, 1100, 2000]):
        await casino.say((ann, bob)[turn % 2], club, typed[turn])
        assert says(casino.live(club), "table.pot", stake=stake)


async def test_a_bad_amount_is_refused_with_the_allowed_range(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    for typed in ("", "0", "-5", "−5", "1.5", "lots", "9" * 30, "491"):
        assert says(
            await reply(casino, ann, club, f"/bet {typed}"), "refused.bet_range", least=1, most=490
        ), typed
    await casino.say(ann, club, "/bet 35")
    assert says(
        await reply(casino, bob, club, "34", reply_to=table),
        "refused.bet_range",
        least=35,
        most=490,
    )
    assert says(casino.live(club), "table.pot", pot=55)


async def test_a_short_stack_is_told_the_one_amount_it_can_pay(casino, club, ann, bob):
    set_chips(casino, bob, 50)
    await casino.deal(club, ann, bob)
    await casino.say(ann, club, "/bet 100")
    assert says(await reply(casino, bob, club, "/bet 100"), "refused.bet_only", least=40)


async def test_bet_says_why_it_cannot_be_made(casino, club, ann, bob, cat):
    assert says(await reply(casino, ann, club, "/bet 10"), "refused.no_table")
    await casino.seat(club, ann, bob)
    assert says(await reply(casino, ann, club, "/bet 10"), "refused.no_hand")
    await casino.play(ann, club, "Deal")
    assert says(await reply(casino, bob, club, "/bet 10"), "refused.not_your_turn")
    assert says(await reply(casino, cat, club, "/bet 10"), "refused.not_playing")


async def test_only_a_number_sent_to_the_table_by_the_player_to_act_is_a_bet(
    casino, club, ann, bob, cat
):
    casino.box.promote(casino.box.bot, club)  # so that it hears everything
    table = await casino.deal(club, ann, bob)
    balance = await reply(casino, ann, club, "/balance")
    for banter in ("nice cards", "20 is too much"):
        assert says(await reply(casino, ann, club, banter, reply_to=table), "refused.not_a_move")
    for user, text, quoted in [
        (ann, "20", None),
        (ann, "20", balance),
        (ann, "/bet@another_bot 20", table),
        (ann, "/weather", None),
        (bob, "20", table),
        (cat, "20", table),
    ]:
        assert await casino.say(user, club, text, reply_to=quoted) == []
        assert says(table, "table.pot_only")
    await casino.say(ann, club, "35", reply_to=table)
    assert says(casino.live(club), "move.bet", name="Ann", chips=35)


async def test_a_fresh_table_becomes_its_result_which_deals_the_next_hand(
    casino, club, ann, bob, cat
):
    table = await casino.deal(club, ann, bob, cat, cards=(FAIR, BEST, WORST))
    await moves(casino, club, (ann, "Bet 10"), (bob, "Match 10"), (cat, "Pass"), (ann, "Show 10"))
    [result] = results(club)
    assert result is table
    await casino.tap(cat, result, "Deal")
    assert says(result, "result.winner", name="Bob", chips=60)
    won = says(result, "result.winner", name="Bob", net="+40")
    lost = says(result, "result.lost", name="Ann", net="−30")
    best = says(result, "result.opened", cards=BEST, score=42)
    fair = says(result, "result.opened", cards=FAIR, score=29)
    assert all((won, lost, best, fair))
    assert in_order(won, lost) == in_order(best, fair)  # each hand goes with its player
    assert says(result, "table.passed", names="Cat −10")
    assert result.text.count("Bob") == 1 + bool(says(result, "log.show", name="Bob"))
    assert club.bot_messages == [result, casino.live(club)]
    assert says(casino.live(club), "table.hand", number=2)


async def test_quick_deals_swallow_no_result(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    session = table.button("My cards").data.split(":")[1]
    casino.box.faults.flood(retry_after=3, chat=club)
    await casino.tap(ann, table, "Pass")
    for user, data in [(ann, "deal:{}:1"), (bob, "move:{}:2:0:0:0"), (ann, "deal:{}:2")]:
        await casino.tap(user, table, draw_button(table, data.format(session)))
    await casino.wait(4)
    assert free(casino, ann, bob) == [500, 500]
    await casino.play(ann, club, "Bet 10")
    first, second, running = but_for_stubs(club)
    assert says(first, "result.winner", name="Bob", chips=20)
    assert says(second, "result.winner", name="Ann", chips=20)
    assert says(running, "table.hand", number=3)


async def test_my_cards_is_as_far_from_the_foot_on_every_turn(casino, club, ann, bob, cat):
    set_chips(casino, bob, 50)
    table = await casino.deal(club, ann, bob, cat)
    shapes = []
    for player, chips in ((ann, 100), (bob, 40), (cat, 200), (ann, 390)):
        shapes.append(table.buttons[-1][-1].text)
        await casino.say(player, club, f"/bet {chips}")
    assert shapes == [label("button.my_cards")] * 4


async def test_an_amount_may_touch_its_command(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.say(ann, club, "/bet35")
    assert says(table, "move.bet", name="Ann", chips=35)


async def test_the_reply_to_a_bare_bet_takes_a_number(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    [prompt] = await casino.say(ann, club, "/bet")
    await casino.say(ann, club, "35", reply_to=prompt)
    assert says(casino.live(club), "move.bet", name="Ann", chips=35)


async def test_in_private_a_number_needs_no_reply(casino, ann, matching):
    table = await casino.ask(ann, "/yurdon")
    await casino.tap(ann, table, "Deal")
    await casino.say(ann, table.chat, "35")
    assert says(table.chat.bot_messages[-1], "move.bet", name="Ann", chips=35)


async def test_a_raise_that_has_no_button_cannot_be_tapped(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.play(ann, club, "Bet 10")
    assert "Raise 30" not in table.labels
    forged = table.button("Raise 20").data.replace(":20:", ":30:")
    assert says(await casino.tap_data(bob, table, forged), "refused.outdated")
    assert says(await casino.tap(bob, table, draw_button(table, forged)), "refused.unknown_button")
    assert says(table, "table.pot", stake=10)
