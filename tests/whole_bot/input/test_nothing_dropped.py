"""What was typed is used or asked about, and never taken for something else."""

import pytest

from tests.support.owner import BOSS, owned
from tests.support.play import deal_bura, last, reply, text_only, to_act
from tests.support.text import says
from tests.support.tournaments import stored

pytestmark = text_only()


@pytest.fixture
async def table(casino, club, ann, bob):
    """Bob's turn, at a stake of 20."""
    table = await casino.deal(club, ann, bob)
    await casino.tap(ann, table, "Bet 20")
    return table


@pytest.mark.parametrize(
    ("typed", "paid"),
    [("поднимаю на 20", 40), ("I raise 30", 30), ("/raise 30", 30), ("20 поддержать", 20)],
)
async def test_a_raise_is_to_an_amount_unless_it_says_by(casino, club, bob, table, typed, paid):
    await casino.say(bob, club, typed, reply_to=table)
    assert stored(casino, club).current.hand.log[-1].chips == paid


async def test_a_raise_to_the_stake_is_asked_about(casino, club, bob, table):
    question = await reply(casino, bob, club, "raise 20", reply_to=table)
    assert says(question, "refused.raise_range", stake=20, least=21, most=490)
    await casino.say(bob, club, "40", reply_to=question)
    assert stored(casino, club).current.hand.stake == 40


@pytest.mark.parametrize(
    "typed", ["/show me my cards", "/match tomorrow", "/pass or not", "/call me", "+1", "check"]
)
async def test_only_the_player_to_act_is_told_how_to_move(casino, club, ann, bob, table, typed):
    to = None if typed.startswith("/") else table
    answers = await casino.say(ann, club, typed, reply_to=to)
    assert not any(says(answer, "refused.not_a_move") for answer in answers)
    told = await reply(casino, bob, club, typed, reply_to=to)
    assert says(told, "refused.not_a_move", least=20, most=490)
    assert to_act(table) == bob.id
    await casino.say(bob, club, "поддержу", reply_to=told)
    assert stored(casino, club).current.to_act == ann.id


@pytest.mark.parametrize("typed", ["fold", "/pass", "/fold", "сбрасываю"])
async def test_a_bura_hand_can_be_folded_in_words(casino, ann, typed):
    hand = await deal_bura(casino, ann)
    await casino.say(ann, hand.chat, typed)
    assert says(last(hand.chat), "trick.folded")
    assert casino.chips(ann) == (980, 0)


async def test_a_fold_typed_before_the_hand_was_shown_is_not_made(casino, ann):
    chat = casino.box.private(ann)
    casino.box.faults.flood(retry_after=5, chat=chat)
    for typed in ("/bura 20", "fold"):
        await casino.say(ann, chat, typed)
    await casino.wait(10)
    assert casino.chips(ann) == (940, 60)


@pytest.mark.parametrize(
    ("typed", "buy_in", "length"),
    [
        ("взнос 50", 50, "normal"),
        ("buy-in 50", 50, "normal"),
        ("quick", 0, "quick"),
        ("долгий, по 1 000", 1000, "long"),
    ],
)
async def test_a_tournament_takes_its_buy_in_and_length(casino, club, ann, typed, buy_in, length):
    await casino.say(ann, club, f"/tournament {typed}")
    tournament = stored(casino, club).tournament
    assert (tournament.buy_in, tournament.length) == (buy_in, length)


async def test_a_length_for_open_entries_is_its_hosts_to_choose(casino, club, ann, bob):
    await casino.say(ann, club, "/tournament")
    assert says(await reply(casino, bob, club, "/tournament long"), "refused.not_host")
    await casino.say(ann, club, "/tournament quick")
    assert stored(casino, club).tournament.length == "quick"


@pytest.mark.parametrize("typed", ["ставка 50", "ante 50", "давайте сыграем в карты на 50"])
async def test_a_table_takes_its_ante(casino, club, ann, typed):
    await casino.say(ann, club, f"/yurdon {typed}")
    assert stored(casino, club).ante == 50


async def test_what_a_command_cannot_use_is_asked_about(casino, club, ann):
    alone = casino.box.private(ann)
    for chat, typed, key in [
        (club, "/yurdon в 20:00", "timed"),
        (club, "/yurdon tomorrow", "timed"),
        (club, "/yurdon 25 at 8pm", "timed"),
        (club, "/yurdon quick", "no_length"),
        (club, "/tournament на 30 минут", "which_length"),
        (club, "/close in 10 minutes", "no_delay"),
        (club, "/leave в 22:00", "no_delay"),
        (alone, "/bura 20 min", "timed_private"),
        (alone, "/yurdon @boris", "with_friend"),
        (alone, "/tournament @boris", "with_friend"),
    ]:
        assert says(await reply(casino, ann, chat, typed), f"refused.{key}"), typed
    assert casino.chips(ann) == (None, 0)


@owned()
async def test_a_grant_of_what_may_be_two_numbers_is_asked_about(casino, ann):
    boss = casino.box.user("Boss", id=BOSS)
    await casino.ask(ann, "/balance")
    for typed in ("100 200", "5 500", "100 and 200"):
        assert says(await casino.ask(boss, f"/grant {ann.id} {typed}"), "refused.grant_usage")
    assert casino.chips(ann) == (1000, 0)
