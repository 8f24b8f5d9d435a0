"""Which of the games in a private chat a typed message is for."""

import pytest

from tests.support import friends
from tests.support.play import as_shipped, deal_bura, last
from tests.support.text import says

pytestmark = as_shipped(turn_seconds=300)  # so that no reminder brings a table down


@pytest.fixture
def types(casino, ann):
    """Ann writes in private, at a person's pace. Returns the bot's lowest message."""

    async def types(text, reply_to=None):
        await casino.wait(4)
        await casino.say(ann, casino.box.private(ann), text, reply_to=reply_to)
        await casino.wait(4)
        return last(casino.box.private(ann))

    return types


@pytest.fixture
async def table(casino, ann, bob):
    """Ann's copy of a table of friends, on her turn at a stake of 10."""
    await friends.deal(casino, bob, ann)
    await casino.wait(4)
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(4)
    return friends.copy(casino, ann)


@pytest.fixture
async def bura_result(casino, ann, table, types):
    """Below that table."""
    await types("/bura 20")
    result = await types("fold")
    assert says(result, "trick.folded")
    return result


@pytest.mark.parametrize("replying", [False, True])
@pytest.mark.parametrize("typed", ["pass", "call", "30", "check"])
async def test_under_a_bura_result_a_move_brings_down_the_table_that_waits(
    casino, ann, bura_result, types, typed, replying
):
    lowest = await types(typed, reply_to=bura_result if replying else None)
    assert says(lowest, "table.pot", pot=30)
    assert friends.is_to_act(casino, ann)
    assert says(await types("30"), "move.raise", name="Ann", chips=30)
    assert says(await types("/bura"), "bura.offer", ante=20)


@pytest.mark.parametrize("typed", ["50", "call", "all-in"])
async def test_under_a_bura_hand_a_bet_brings_down_the_table_and_moves_no_chips(
    casino, ann, table, types, typed
):
    await types("/bura 20")
    assert says(await types(typed), "table.pot", pot=30)
    assert friends.is_to_act(casino, ann)
    assert casino.chips(ann) == (440, 560)


@pytest.mark.parametrize("tapped_above", [False, True])
async def test_an_ante_typed_just_as_a_table_comes_down_is_no_bet(
    casino, ann, bob, table, types, tapped_above
):
    if not tapped_above:
        await casino.tap(ann, table, "Match 10")
    assert says(await types("/bura"), "bura.offer")
    if tapped_above:
        await casino.tap(ann, table, "Match 10")
        await casino.wait(4)
    await friends.press(casino, bob, "Match 10")
    await casino.wait(2)
    assert friends.is_to_act(casino, ann)
    await casino.say(ann, casino.box.private(ann), "50")
    assert says(await types("50"), "bura.offer", ante=50)
    assert says(friends.copy(casino, bob), "table.their_turn", name="Ann")


@pytest.mark.parametrize("before", [["/bura 20", "fold"], ["/bura 25"]])
@pytest.mark.parametrize(("typed", "plays"), [("50", False), ("/bet 50", True)])
async def test_only_a_named_move_is_played_at_a_table_that_has_just_covered_a_result_or_refusal(
    casino, ann, bob, types, before, typed, plays
):
    await friends.deal(casino, bob, ann)
    for text in before:
        await types(text)
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(1)
    assert friends.is_to_act(casino, ann)
    await casino.say(ann, casino.box.private(ann), typed)
    await casino.wait(4)
    assert says(last(casino.box.private(ann)), "move.raise" if plays else "refused.not_shown")
    if not plays:
        assert says(await types(typed), "move.raise", name="Ann", chips=50)


async def test_a_table_that_has_been_seen_takes_a_number_over_buras_stakes(casino, ann, bob, types):
    await friends.deal(casino, bob, ann)
    assert says(await types("/bura"), "bura.offer")
    await friends.press(casino, bob, "Bet 10")
    assert says(await types("50"), "move.raise", name="Ann", chips=50)


async def test_an_ante_is_judged_by_when_it_was_sent_and_not_when_it_is_heard(
    casino, ann, bob, types
):
    await friends.deal(casino, bob, ann)
    await types("/bura")
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(1)
    await casino.stop()
    casino.box.say(ann, casino.box.private(ann), "50")
    await casino.restart(down_for=30, pacing=True, double_tap_ms=500)
    await casino.wait(4)
    assert says(friends.copy(casino, bob), "table.their_turn", name="Ann")


@as_shipped()
async def test_a_reminder_that_covers_no_game_takes_a_move_at_once(casino, ann, bob, types):
    await types("/bura 20")
    await friends.deal(casino, bob, ann)
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(21)
    assert says(last(casino.box.private(ann)), "table.reminder")
    await casino.say(ann, casino.box.private(ann), "pass")
    await casino.wait(4)
    assert says(friends.copy(casino, bob), "result.winner", name="Bob")


@pytest.mark.parametrize(
    ("game", "slip", "meant", "outcome"),
    [("/bura", "5o", "50", "bura.offer"), ("/bura 20", "hmm", "fold", "trick.folded")],
)
async def test_a_slip_that_brings_a_table_down_does_not_play_its_correction_there(
    casino, ann, bob, table, types, game, slip, meant, outcome
):
    await types(game)
    for typed in (slip, meant, meant):
        await casino.say(ann, casino.box.private(ann), typed)
        await casino.wait(1)
    await casino.wait(3)
    assert says(last(casino.box.private(ann)), outcome)
    assert says(friends.copy(casino, bob), "table.their_turn", name="Ann")


@pytest.mark.parametrize(
    ("game", "typed", "outcome"),
    [("/bura", "30", "move.raise"), ("/bura 20", "pass", "result.winner")],
)
async def test_a_table_that_was_asked_for_takes_a_move_at_once(
    casino, ann, bob, table, types, game, typed, outcome
):
    await types(game)
    await casino.say(ann, casino.box.private(ann), "/friend")
    await casino.wait(1)
    await casino.say(ann, casino.box.private(ann), typed)
    await casino.wait(4)
    assert says(friends.copy(casino, bob), outcome)


async def test_a_deal_that_follows_a_result_over_buras_stakes_takes_no_ante_as_a_bet(
    casino, ann, bob, types
):
    await friends.deal(casino, bob, ann)
    await types("/bura")
    await friends.press(casino, bob, "Pass")
    await casino.wait(0.6)
    await casino.tap(bob, friends.copy(casino, bob), "Deal")
    await casino.wait(1)
    assert friends.is_to_act(casino, ann)
    await casino.say(ann, casino.box.private(ann), "50")
    assert says(await types("50"), "bura.offer", ante=50)


async def test_a_table_that_follows_ones_own_move_takes_a_number_at_once(
    casino, ann, types, matching
):
    await casino.tap(ann, await types("/yurdon 1"), "Deal")
    await types("/bura")
    await casino.say(ann, casino.box.private(ann), "/bet 2")
    await casino.wait(2)
    await casino.say(ann, casino.box.private(ann), "7")
    await casino.wait(4)
    assert says(last(casino.box.private(ann)), "table.pot", stake=7)


@pytest.mark.parametrize("typed", ["pass", "/pass"])
async def test_a_fold_typed_just_as_a_table_comes_down_is_no_pass(casino, ann, bob, types, typed):
    await friends.deal(casino, bob, ann)
    await types("/bura 20")
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(1)
    assert friends.is_to_act(casino, ann)
    await casino.say(ann, casino.box.private(ann), typed)
    assert says(await types(typed), "trick.folded")
    assert says(friends.copy(casino, bob), "table.their_turn", name="Ann")


async def test_a_moves_command_is_played_from_under_a_bura_result(casino, bura_result, types):
    assert says(await types("/bet 30"), "move.raise", name="Ann", chips=30)


async def test_under_a_bura_result_a_number_is_the_ante_if_nothing_waits(casino, ann, types):
    await types("/bura 20")
    await types("fold")
    assert says(await types("30"), "bura.offer", ante=30)
    assert casino.chips(ann) == (980, 0)


async def test_a_fold_under_an_idle_table_brings_down_the_bura_hand(casino, ann, types):
    await deal_bura(casino, ann)
    await types("/yurdon")
    assert says(await types("50"), "refused.no_hand")
    assert "Fold" in (await types("fold")).labels
    assert casino.chips(ann) == (940, 60)


async def test_a_game_with_no_use_for_a_move_says_so_if_nothing_waits(casino, ann, types):
    await types("/challenge")
    for typed in ("20", "/pass"):
        assert says(await types(typed), "refused.use_buttons")
    await types("/bura")
    assert says(await types("/bet 50"), "refused.no_table")
    await types("/bura 20")
    assert says(await types("50"), "bura.finish_first")


async def test_a_number_at_ones_turn_is_a_bet_though_a_bura_ante_was_refused(
    casino, ann, bob, types
):
    await friends.deal(casino, bob, ann)
    assert says(await types("/bura 25"), "refused.bura_stakes")
    await friends.press(casino, bob, "Bet 10")
    assert says(await types("50"), "move.raise", name="Ann", chips=50)
    assert casino.chips(ann) == (500, 500)


@pytest.mark.parametrize("refused", ["/bura 25", "/yurdon 500", "/friend 0"])
async def test_a_bare_number_starts_no_game(casino, ann, types, refused):
    await types(refused)
    assert says(await types("50"), "help.puzzled")
    assert casino.chips(ann)[1] == 0


@pytest.fixture
async def two_tables(casino, ann, bob, types, matching):
    """Against computers, and below it against Bob. Both wait for Ann."""
    await casino.tap(ann, await types("/yurdon 1"), "Deal")
    await casino.wait(4)
    upper = friends.copy(casino, ann)
    await friends.deal(casino, bob, ann)
    await casino.wait(4)
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(4)
    return upper, friends.copy(casino, ann)


async def test_with_two_tables_waiting_only_a_reply_moves_chips(casino, ann, two_tables, types):
    upper, lower = two_tables
    for typed in ("20", "pass", "/bet 20"):
        assert says(await types(typed), "refused.which_table")
    assert says(await types("/bura"), "bura.offer", ante=10)
    assert says(await types("20"), "bura.offer", ante=20)
    assert says(lower, "table.pot", pot=30)
    assert says(await types("7", reply_to=upper), "table.pot", pot=24, stake=7)
    assert says(await types("20", reply_to=lower), "move.raise", name="Ann", chips=20)


async def test_a_reply_to_one_tables_old_message_moves_no_chips_at_another(
    casino, ann, two_tables, types
):
    await types("pass", reply_to=two_tables[0])
    assert says(await types("20", reply_to=await types("/balance")), "table.pot", pot=30)
    assert says(await types("20"), "move.raise", name="Ann", chips=20)


@pytest.mark.parametrize("up", [1, 2])
async def test_a_reply_to_a_closed_table_moves_no_chips_at_another(
    casino, ann, cat, table, types, up
):
    await friends.deal(casino, cat, ann)
    await casino.wait(4)
    await friends.press(casino, cat, "Pass")
    await casino.wait(4)
    await casino.say(cat, casino.box.private(cat), "/close")
    await casino.wait(30)
    result_or_totals = table.chat.bot_messages[-up]
    assert result_or_totals.id > table.id
    assert says(await types("call", reply_to=result_or_totals), "table.pot", pot=30)
    assert friends.is_to_act(casino, ann)


async def test_a_reply_to_how_to_move_is_one_to_its_table(casino, two_tables, types):
    explained = await types("hello", reply_to=two_tables[0])
    assert says(explained, "refused.not_a_move")
    assert says(await types("7", reply_to=explained), "table.pot", pot=24, stake=7)


async def test_a_reply_to_a_tables_refusal_is_a_second_try(casino, ann, bob, types):
    await friends.deal(casino, ann, bob)
    refusal = await types("show")
    assert says(refusal, "refused.show_needs_bet")
    assert says(await types("30", reply_to=refusal), "table.pot", pot=50)


async def test_a_refusal_stands_for_its_table_for_one_turn(casino, ann, bob, table, types):
    explained = await types("one sec")
    await types("call")
    await casino.say(bob, casino.box.private(bob), "400")
    await types("call", reply_to=explained)
    assert friends.is_to_act(casino, ann)


@pytest.mark.parametrize("slip", ["check", "/bet"])
async def test_a_covered_table_comes_down_to_ask_for_a_move(casino, ann, bob, table, types, slip):
    await types("/bura 20")
    await types(slip, reply_to=table)
    assert says(table.chat.bot_messages[-2], "table.pot", pot=30)
    await types("pass")
    assert says(friends.copy(casino, bob), "result.winner", name="Bob")
    assert "Fold" in (await types("/bura")).labels


async def test_a_fold_sent_on_the_heels_of_talk_to_a_table_is_no_pass(
    casino, ann, bob, table, types
):
    await types("/bura 20")
    await casino.say(ann, table.chat, "one sec", reply_to=table)
    await casino.say(ann, table.chat, "fold")
    await casino.wait(4)
    assert says(friends.copy(casino, bob), "table.their_turn", name="Ann")


@pytest.mark.parametrize("refused", ["/bet 50", "/close"])
async def test_a_refused_command_leaves_bura_the_lowest(casino, ann, bob, types, refused):
    await friends.deal(casino, bob, ann)
    await types("/bura 20")
    await types(refused)
    assert says(await types("fold"), "trick.folded")


async def test_another_tables_result_does_not_take_the_answer_to_how_much(
    casino, ann, bob, cat, types
):
    for host in (cat, bob):
        await friends.deal(casino, host, ann)
        await casino.wait(4)
    await friends.press(casino, bob, "Bet 10")
    question = await types("/bet")
    await friends.press(casino, cat, "Pass")
    await casino.wait(4)
    assert last(question.chat).id > question.id
    assert says(await types("50"), "move.raise", name="Ann", chips=50)


async def test_leave_may_be_repeated_in_reply_to_its_warning(casino, ann, bob, table, types):
    await types("/leave", reply_to=await types("/leave"))
    assert casino.chips(ann) == (990, 0)


async def test_a_pass_in_advance_may_reply_to_the_answer_to_talk(casino, ann, bob, types):
    await friends.deal(casino, bob, ann)
    await types("pass", reply_to=await types("hurry up"))
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(4)
    assert says(friends.copy(casino, bob), "result.winner", name="Bob")


@pytest.fixture
async def covered_question(casino, ann, bob, cat, types):
    """Bob's table has asked Ann how much. An hour later Cat's comes down, also on her turn."""
    for host in (cat, bob):
        await friends.deal(casino, host, ann)
        await casino.wait(4)
    await friends.press(casino, bob, "Bet 10")
    assert says(await types("/bet"), "refused.bet_range")
    await friends.leap(casino, 3600)
    await friends.press(casino, cat, "Bet 10")
    await casino.wait(10)


async def test_an_unanswered_question_takes_no_move_from_a_table_below_it(
    casino, bob, cat, covered_question, types
):
    await types("100", reply_to=await types("check"))
    assert friends.is_to_act(casino, cat)
    assert not friends.is_to_act(casino, bob)


async def test_a_question_stands_though_it_follows_another_tables(casino, two_tables, types):
    for table in reversed(two_tables):
        question = await types("/bet", reply_to=table)
    assert says(await types("a lot", reply_to=question), "refused.bet_range")


async def test_each_how_much_is_its_own_tables(casino, two_tables, types):
    first, _ = [await types("/bet", reply_to=table) for table in two_tables]
    assert says(await types("7", reply_to=first), "table.pot", pot=24, stake=7)


async def test_a_reply_to_an_old_result_is_no_answer_to_how_much(casino, ann, bura_result, types):
    assert says(await types("/bet"), "refused.bet_range")
    await types("100", reply_to=bura_result)
    assert friends.is_to_act(casino, ann)


async def test_the_answer_to_how_much_goes_to_the_table_that_asked(casino, two_tables, types):
    question = await types("/bet", reply_to=two_tables[0])
    assert says(question, "refused.bet_range")
    assert says(await types("7", reply_to=question), "table.pot", pot=24, stake=7)


@pytest.mark.parametrize(
    "command", ["/bura 15", "/friend 100000", "/yurdon 0", "/tournament 99999"]
)
@pytest.mark.parametrize("asked", [False, True])
async def test_a_second_try_at_a_refused_amount_is_no_bet(casino, ann, bob, command, asked):
    await friends.deal(casino, ann, bob)
    chat = casino.box.private(ann)
    if asked:
        await casino.wait(3)
        await casino.say(ann, chat, "/bet")
    for typed, has_bet in ((command, False), ("100", False), ("100", True)):
        await casino.wait(3)
        await casino.say(ann, chat, typed)
        await casino.wait(3)
        assert friends.is_to_act(casino, ann) != has_bet


async def test_a_number_in_reply_to_an_old_bura_result_is_no_bet(casino, ann, bob):
    chat = casino.box.private(ann)
    for typed in ("/bura 20", "fold", "/bura"):
        result = chat.bot_messages[-1:]
        await casino.say(ann, chat, typed)
        await casino.wait(3)
    await friends.deal(casino, ann, bob)
    await casino.wait(3)
    await casino.say(ann, chat, "100", reply_to=result[0])
    await casino.wait(3)
    assert friends.is_to_act(casino, ann)
