"""Moves that are typed, under the settings that ship."""

import pytest

from bot.sandbox.errors import ApiError
from tests.support.messages import but_for_stubs, is_running
from tests.support.play import BEST, FAIR, WORST, as_shipped, last, results, set_chips, to_act
from tests.support.text import label, says
from tests.support.tournaments import stored

pytestmark = as_shipped()


@pytest.fixture
def slowly(casino):
    """Does something, and waits as a person would before the next thing."""

    async def slowly(act):
        done = await act
        await casino.wait(4)
        return done

    return slowly


@pytest.fixture
async def table(casino, club, ann, bob, slowly):
    """Ann's turn, against Bob."""
    await slowly(casino.say(ann, club, "/yurdon"))
    await slowly(casino.play(bob, club, "Join"))
    casino.randomness.next_yurdon(BEST, FAIR)
    await slowly(casino.play(bob, club, "Deal"))
    return casino.live(club)


@pytest.fixture
async def own_table(casino, ann, slowly, matching):
    """Ann's turn, against two computers that match at once."""
    table = await slowly(casino.ask(ann, "/yurdon"))
    casino.randomness.next_yurdon(WORST, BEST, FAIR)
    await slowly(casino.tap(ann, table, "Deal"))
    return table


def told(chat, key, **values):
    return any(says(message, key, **values) for message in chat.bot_messages)


@pytest.mark.parametrize("typed", ["/bet 100", "100"])
@pytest.mark.parametrize("apart", [0, 0.3, 3])
@pytest.mark.parametrize("trouble", ["429", "502", "slow call", "outage"])
async def test_a_bet_retyped_before_the_next_turn_is_shown_is_paid_once(
    casino, ann, own_table, trouble, apart, typed
):
    chat, box = own_table.chat, casino.box
    if trouble == "429":
        box.faults.flood(retry_after=15, chat=chat)
    elif trouble == "502":
        box.faults.server_error(502, method="sendMessage", times=4)
    elif trouble == "slow call":
        casino.clock.call_later(8, box.faults.hang(method="sendMessage").release)
    else:
        await casino.stop()
    for _ in range(3):
        box.say(ann, chat, typed)
        await casino.wait(apart)
    if trouble == "outage":
        await casino.start(pictures=False, pacing=True, double_tap_ms=500)
    await casino.wait(40)
    assert says(casino.live(chat), "table.pot", pot=330)
    assert told(chat, "refused.not_shown")
    await casino.play(ann, chat, "Pass")
    assert casino.chips(ann) == (890, 0)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_bet_retyped_just_before_the_next_turn_and_held_up_is_paid_once(
    casino, ann, own_table, restarted
):
    chat, box = own_table.chat, casino.box
    await casino.wait(1.1 - box.now() % 1)
    box.faults.flood(retry_after=1, chat=chat)
    await casino.say(ann, chat, "/bet 100")
    await casino.wait(1.3)
    box.faults.server_error(502, method="getUpdates", times=2)
    box.updates.end_poll(ApiError(502, "Bad Gateway"))
    box.say(ann, chat, "/bet 100")
    await casino.wait(0.3)
    assert says(casino.live(chat), "table.pot", pot=330)
    assert box.updates.pending
    if restarted:
        await casino.restart(down_for=1, pictures=False, pacing=True, double_tap_ms=500)
    await casino.wait(20)
    assert says(casino.live(chat), "table.pot", pot=330)


async def test_commands_twenty_hours_old_make_only_the_move_whose_turn_was_shown(
    casino, ann, own_table
):
    await casino.stop()
    for typed in ("/bet 100", "/bet 100", "/match", "/pass"):
        casino.box.say(ann, own_table.chat, typed)
        casino.clock.jump(5)
    await casino.restart(down_for=20 * 3600, pictures=False, pacing=True, double_tap_ms=500)
    await casino.wait(10)
    assert says(casino.live(own_table.chat), "table.pot", pot=330)
    assert told(own_table.chat, "refused.not_shown")


async def test_a_bet_typed_while_a_tapped_one_is_on_its_way_is_not_a_second_bet(
    casino, ann, own_table
):
    casino.box.edit_delay = 1.5
    await casino.tap(ann, own_table, "Bet 50")
    await casino.wait(1)
    await casino.say(ann, own_table.chat, "/bet 50")
    await casino.wait(6)
    assert says(own_table, "table.pot", pot=180)


async def test_a_bet_typed_once_the_turn_is_shown_counts_every_time(casino, ann, own_table):
    for pot in (60, 90, 120, 150):
        await casino.say(ann, own_table.chat, "10")
        await casino.wait(1.6)
        assert says(last(own_table.chat), "table.pot", pot=pot)


async def test_a_bet_typed_before_a_rivals_move_is_shown_is_not_paid(casino, club, ann, bob, table):
    casino.box.edit_delay = 3
    await casino.say(ann, club, "/bet 400")
    await casino.say(bob, club, "/match")
    await casino.wait(10)
    assert says(table, "table.pot", pot=420)
    assert told(club, "refused.not_shown")


@pytest.mark.parametrize("typed", ["/match", "/show"])
async def test_a_stake_raised_while_a_move_was_on_its_way_is_not_paid(
    casino, club, ann, bob, table, typed
):
    box = casino.box
    await casino.wait(1.1 - box.now() % 1)
    box.say(ann, club, "/bet 400")
    box.say(bob, club, typed)
    _, (update_id, late) = box.updates.pending.items()
    del box.updates.pending[update_id]  # Telegram is slow with this one
    await casino.wait(0.6)
    assert to_act(casino.live(club)) == bob.id
    box.push(late.body)
    await casino.wait(10)
    assert says(casino.live(club), "table.pot", pot=420)
    assert told(club, "refused.not_shown")
    await casino.say(bob, club, typed)
    await casino.wait(4)
    assert told(club, "table.pot", pot=820) or results(club)


async def test_a_bare_number_goes_to_the_newest_game_message(casino, ann, own_table, slowly):
    chat = own_table.chat
    await slowly(casino.say(ann, chat, "/bura"))
    await slowly(casino.say(ann, chat, "50"))
    assert says(last(chat), "bura.offer", ante=50)
    assert says(own_table, "table.pot_only")
    assert casino.chips(ann) == (500, 500)
    await slowly(casino.say(ann, chat, "/yurdon"))
    await slowly(casino.say(ann, chat, "50"))
    assert says(last(chat), "move.bet", name="Ann", chips=50)


async def test_a_number_typed_before_the_bura_offer_arrives_is_no_bet(casino, ann, own_table):
    casino.box.faults.flood(retry_after=5, chat=own_table.chat)
    for typed in ("/bura", "50"):
        await casino.say(ann, own_table.chat, typed)
        await casino.wait(1)
    await casino.wait(8)
    assert says(last(own_table.chat), "bura.offer", ante=50)
    assert says(own_table, "table.pot_only")


@pytest.mark.parametrize(
    ("typed", "replying"), [("50", True), ("/bet 50", False), ("/bet50", False)]
)
async def test_a_reply_or_a_command_reaches_the_table_above_a_bura_offer(
    casino, ann, own_table, slowly, typed, replying
):
    offer = await slowly(casino.ask(ann, "/bura"))
    await slowly(casino.say(ann, offer.chat, typed, reply_to=own_table if replying else None))
    assert says(last(offer.chat), "move.bet", name="Ann", chips=50)
    assert says(offer, "bura.offer", ante=10)


@pytest.mark.parametrize("reposted_by", ["the reminder", "/yurdon", "both"])
async def test_a_reply_begun_on_an_earlier_copy_of_the_turn_is_a_move(
    casino, club, ann, bob, table, reposted_by
):
    if reposted_by != "the reminder":
        await casino.say(bob, club, "/yurdon")
    await casino.wait(4 if reposted_by == "/yurdon" else 20)
    assert casino.live(club) is not table
    assert not table.deleted
    await casino.say(ann, club, "35", reply_to=table)
    await casino.wait(10)
    [table] = but_for_stubs(club)
    assert says(table, "move.bet", name="Ann", chips=35)


@pytest.mark.parametrize("typed", ["/bet", "/bet lots", "/bet 0", "/match"])
@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_question_of_how_much_opens_a_reply_which_is_heard(
    casino, club, ann, bob, table, slowly, typed, language
):
    ann.language_code = language
    await slowly(casino.say(ann, club, typed))
    prompt = last(club)
    assert says(prompt, "refused.bet_range", language, least=1, most=490)
    assert (prompt.prompts(ann), prompt.prompts(bob)) == (True, False)
    await slowly(casino.say(bob, club, "40", reply_to=prompt))
    await slowly(casino.say(ann, club, "75", reply_to=prompt))
    await casino.wait(4)
    assert says(casino.live(club), "table.pot", pot=95)
    await slowly(casino.play(bob, club, "Pass"))
    await casino.wait(20)
    assert prompt.deleted


async def test_the_question_outlives_a_restart_and_the_reminder(casino, club, ann, table, slowly):
    await slowly(casino.say(ann, club, "/bet"))
    prompt = last(club)
    await casino.restart(pictures=False, pacing=True, double_tap_ms=500)
    await casino.wait(25)
    await slowly(casino.say(ann, club, "75", reply_to=prompt))
    assert says(casino.live(club), "move.bet", name="Ann", chips=75)


async def test_a_bot_that_hears_everything_takes_the_answer_without_a_reply(
    casino, club, ann, bob, table, slowly
):
    casino.box.promote(casino.box.bot, club)
    for user, typed in [(ann, "20"), (ann, "/bet"), (ann, "75"), (bob, "100")]:
        await slowly(casino.say(user, club, typed))
    assert says(casino.live(club), "table.pot", pot=95)


async def test_a_question_that_comes_late_does_not_make_the_next_players_chatter_a_bet(
    casino, club, ann, bob, table, slowly
):
    casino.box.promote(casino.box.bot, club)
    casino.box.faults.flood(retry_after=3, chat=club)
    await casino.say(ann, club, "/bet")
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(10)
    assert told(club, "refused.bet_range")
    await slowly(casino.say(bob, club, "100"))
    assert says(table, "table.pot", pot=30)
    await casino.tap(bob, table, "Pass")
    await casino.wait(20)
    assert not told(club, "refused.bet_range")


async def test_a_number_sent_to_another_message_of_the_bot_is_no_bet(
    casino, club, ann, table, slowly
):
    await slowly(casino.say(ann, club, "/yurdon 0"))
    assert says(last(club), "refused.yurdon_ante")
    await slowly(casino.say(ann, club, "75", reply_to=last(club)))
    assert says(table, "table.pot_only")


async def test_the_table_teaches_the_reply_which_arrives_after_another_bot_has_posted(
    casino, club, ann, bob, table, slowly
):
    assert says(table, "table.tips")
    assert "/bet" not in table.text
    [commands] = await slowly(casino.say(ann, club, "/help"))
    await slowly(casino.tap(ann, commands, label("help.more")))
    assert f"@{casino.box.username}" in commands.text
    casino.box.other_bot_says(club, "Weather: rain")
    await slowly(casino.say(ann, club, "/bet 20"))
    assert says(table, "table.pot_only")
    await slowly(casino.say(ann, club, "35", reply_to=table))
    await slowly(casino.say(bob, club, f"/bet@{casino.box.username} 40"))
    assert says(casino.live(club), "table.pot", pot=95)


MOVES = {
    "table.passed": [
        "/pass",
        "/PASS!",
        "/pass sorry",
        "пас",
        "Пас.",
        "я пас",
        "pass",
        "fold",
        "/пас",
    ],
    "move.match": ["/match", "/match ok", "/match 10", "call", "поддерживаю", "уравниваю", "10"],
    "move.raise": ["bet 30", "Raise to 30", "ставлю 30", "поднимаю до 30 фишек", "/bet 30 lol"],
    "log.show": [
        "/show",
        "Вскрыть 10",
        "вскрываю карты",
        "вскрываюсь",
        "Вскрываемся!",
        "show",
        "show 10",
    ],
}


@pytest.mark.parametrize("key", MOVES)
@pytest.mark.settings(pictures=False)
async def test_a_moves_name_from_the_player_to_act_is_that_move(casino, club, ann, bob, key):
    for typed in MOVES[key]:
        table = await casino.deal(club, ann, bob)
        await casino.play(ann, club, "Bet 10")
        assert await casino.say(bob, club, typed, reply_to=table) == []
        assert says(table, "table.passed") or says(table, key, name="Bob"), typed
        assert bool(says(table, "table.passed")) == (key == "table.passed"), typed
        for leaving in ("/pass", "/close"):
            await casino.say(ann, club, leaving)


@pytest.mark.parametrize("typed", ["all-in", "All in!", "ва-банк", "ва банк"])
async def test_all_in_can_be_typed(casino, club, ann, table, slowly, typed):
    await slowly(casino.say(ann, club, typed, reply_to=table))
    assert says(table, "table.seat.all_in", name="Ann", chips=490)


async def test_banter_is_no_move_and_other_peoples_moves_get_silence(
    casino, club, ann, bob, cat, table, slowly
):
    for user, typed in [(ann, "/pass@another_bot"), (bob, "50"), (bob, "hurry"), (cat, "show")]:
        await slowly(casino.say(user, club, typed, reply_to=table))
    assert club.bot_messages == [table]
    for typed in (
        *("пас?", "не пас", "pass the salt", "I bet you fold", "100?"),
        *("all in⁉️", "490❓", "all in 🤔"),
    ):
        await slowly(casino.say(ann, club, typed, reply_to=table))
    assert told(club, "refused.not_a_move")
    assert len(stored(casino, club).current.hand.log) == 0


@pytest.mark.settings(pictures=False)
async def test_a_move_that_cannot_be_made_says_why_and_costs_nothing(casino, club, ann, bob, cat):
    set_chips(casino, bob, 50)
    table = await casino.deal(club, ann, bob, cat)
    for user, typed, key in [
        (ann, "/show", "show_needs_bet"),
        (ann, "/bet 10²", "bet_range"),
        (ann, "/bet ½", "bet_range"),
        (ann, "/bet 10 or 20", "bet_range"),
        (ann, "/bet 100", None),
        (bob, "/match", "bet_only"),
        (bob, "/show", "bet_only"),
        (bob, "/bet 40", None),
        (bob, "/pass", "all_in"),
        (cat, "/match 200", "bet_range"),
        (cat, "/show 5", "bet_range"),
    ]:
        answers = await casino.say(user, club, typed)
        assert [is_running(answer) for answer in answers] in ([[False]] if key else [[], [True]])
        assert not key or says(answers[0], f"refused.{key}")
    assert says(table := casino.live(club), "table.pot", pot=170)
    assert says(await casino.tap(bob, table, label("button.pass")), "refused.all_in")
    assert not results(club)


async def test_the_turn_after_a_typed_move_against_computers_comes_to_the_bottom(
    casino, ann, own_table, slowly
):
    await slowly(casino.ask(ann, "/rules"))
    await slowly(casino.say(ann, own_table.chat, "/bet 100"))
    assert says(own_table.chat.messages[-1], "table.pot", pot=330)


async def test_a_table_under_one_of_the_bots_replies_comes_down_for_the_next_turn(
    casino, club, ann, cat, table, slowly
):
    await slowly(casino.say(cat, club, "/help"))
    await slowly(casino.tap(ann, table, "Bet 10"))
    assert says(last(club), "table.turn", name="Bob")


async def test_a_number_after_a_refused_buy_in_is_a_bet(casino, ann, own_table, slowly):
    await slowly(casino.ask(ann, "/tournament 100"))
    await slowly(casino.say(ann, own_table.chat, "30"))
    assert told(own_table.chat, "move.bet", name="Ann", chips=30)


async def test_a_reply_to_the_table_after_a_refused_amount_is_a_bet(casino, ann, own_table, slowly):
    await slowly(casino.ask(ann, "/bura 5"))
    await slowly(casino.say(ann, own_table.chat, "200", reply_to=own_table))
    assert says(last(own_table.chat), "move.bet", name="Ann", chips=200)


async def test_the_question_of_how_much_is_newer_than_a_bura_offer(casino, ann, own_table, slowly):
    for typed in ("/bura", "/bet", "50"):
        await slowly(casino.say(ann, own_table.chat, typed))
    assert says(last(own_table.chat), "move.bet", name="Ann", chips=50)


@pytest.mark.parametrize(
    "typed", ["50 please", "50, пожалуйста", "50)", "ставлю 50 🙂", "50 👍🏻!"]
)
async def test_politeness_and_emoji_after_a_move_are_ignored(casino, club, ann, table, typed):
    await casino.say(ann, club, typed, reply_to=table)
    assert says(casino.live(club), "move.bet", name="Ann", chips=50)


@pytest.mark.parametrize("typed", ["сто", "50?", "check", "ставлю на 50"])
async def test_an_unreadable_answer_to_the_question_is_asked_for_again(
    casino, club, ann, table, slowly, typed
):
    [prompt] = await slowly(casino.say(ann, club, "/bet"))
    [again] = await slowly(casino.say(ann, club, typed, reply_to=prompt))
    assert says(again, "refused.bet_range", least=1, most=490)
    assert again.prompts(ann)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *((typed, "question") for typed in ("/show что это?", "/show?", "/bet 490?", "/pass ❓")),
        ("/show 5 min", "not_a_move"),
    ],
)
async def test_a_question_or_a_time_after_a_moves_command_is_no_move(
    casino, club, ann, bob, table, slowly, typed, told
):
    await slowly(casino.tap(ann, table, "Bet 10"))
    [answer] = await casino.say(bob, club, typed)
    assert says(answer, f"refused.{told}")
    assert to_act(table) == bob.id


async def test_pass_in_a_reply_out_of_turn_is_a_pass_in_advance(casino, club, bob, table):
    await casino.ask(bob, "/start")
    assert await casino.say(bob, club, "пас", reply_to=table) == [], "it is a secret"
    assert says(casino.box.private(bob).bot_messages[-1], "seat.will_pass_in_group")


async def test_a_pass_in_advance_counts_at_a_table_that_keeps_moving(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await casino.wait(2)
    casino.box.faults.flood(retry_after=5, chat=club)
    await casino.play(ann, club, "Bet 10")
    await casino.say(cat, club, "/pass")
    await casino.wait(10)
    await casino.play(bob, club, "Match 10")
    await casino.wait(5)
    assert says(casino.live(club), "table.passed", names="Cat")


async def test_a_pass_typed_before_the_hand_was_shown_is_not_made(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    casino.box.faults.flood(retry_after=5, chat=club)
    await casino.play(ann, club, "Deal")
    await casino.wait(2)
    await casino.say(ann, club, "/pass")
    await casino.wait(20)
    assert told(club, "refused.not_shown")
    assert to_act(casino.live(club)) == ann.id


async def test_a_reply_begun_a_slow_circle_before_ones_turn_is_a_move(casino, club, ann, bob, cat):
    dan = casino.box.user("Dan")
    begun_on = await casino.deal(club, ann, bob, cat, dan)
    for player, move in ((ann, "Bet 10"), (bob, "Match 10"), (cat, "Match 10")):
        await casino.wait(50)
        await casino.play(player, club, move)
    await casino.wait(25)
    await casino.say(dan, club, "35", reply_to=begun_on)
    await casino.wait(5)
    assert says(casino.live(club), "move.raise", name="Dan", chips=35)


async def test_an_open_question_makes_no_bet_of_a_reply_to_something_else(
    casino, club, ann, bob, table, slowly
):
    [balance] = await slowly(casino.say(bob, club, "/balance"))
    await slowly(casino.say(ann, club, "/bet"))
    await slowly(casino.say(ann, club, "490", reply_to=balance))
    assert says(casino.live(club), "table.pot_only")


async def test_the_question_stays_open_when_the_table_is_brought_down(
    casino, club, ann, table, slowly
):
    [prompt] = await slowly(casino.say(ann, club, "/bet"))
    await slowly(casino.say(ann, club, "/yurdon"))
    await slowly(casino.say(ann, club, "twenty", reply_to=prompt))
    assert last(club).prompts(ann)
    assert last(club) is not prompt


@pytest.mark.parametrize("typed", ["👍 1", "lol 100", "/show cards"])
async def test_talk_that_holds_a_number_or_a_moves_name_moves_nothing(
    casino, club, ann, bob, typed
):
    table = await casino.deal(club, ann, bob)
    await casino.play(ann, club, "Bet 10")
    [answer] = await casino.say(bob, club, typed, reply_to=table)
    assert says(answer, "refused.not_a_move")
    assert says(table, "table.pot", pot=30)
