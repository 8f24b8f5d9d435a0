import asyncio
import re
import shlex
import threading

import pytest

from bot.cli import main
from games import fair
from games.cards import read, spell
from games.computer.review import cost
from games.computer.strength import share_beaten
from games.sessions.yurdon import reviews, transitions
from games.sessions.yurdon.state import Player, TableHand
from games.yurdon.hand import PASS, Action, Move, start
from handlers.text.translator import translator
from handlers.views.yurdon_hand import cards_popup
from tests.support import friends
from tests.support.messages import is_running
from tests.support.play import cards_in, draw_button, hashes, last, text_only
from tests.support.stored import history
from tests.support.text import label, says, says_each

pytestmark = text_only()

CARDS = ("5♥ 4♥ 3♥", "5♣ 4♠ 3♦", "5♠ 4♦ 3♣")
BEST = ("5♣ 4♠ 3♦", "5♥ 5♦ 5♠")  # for the second seat


async def play_alone(casino, user, command="/yurdon", cards=CARDS):
    """Returns the result. They bet or match for as long as it takes."""
    table = await casino.ask(user, command)
    if cards:
        casino.randomness.next_yurdon(*cards)
    await casino.tap(user, table, "Deal" if command == "/yurdon" else "Start")
    while is_running(table := casino.live(table.chat)):
        assert "Review" not in str(table.labels)
        cheap = [text for text in table.labels if text.startswith(("Bet 10", "Match", "Show"))]
        await casino.tap(user, table, (cheap or ["Pass"])[-1])
    return table


@pytest.fixture
def opening(monkeypatch):
    """A computer bets 5."""
    monkeypatch.setattr(transitions, "choose", lambda view, rng: Move(Action.BET, 5))


async def heads_up(casino, user, cards, *moves):
    """The second hand, in which the computer has the first cards and the first turn."""
    table = await casino.ask(user, "/yurdon")
    for text in (label("button.remove_computer"), "Deal", "Pass"):
        await casino.play(user, table.chat, text)
    casino.randomness.next_yurdon(*cards)
    for text in ("Deal", *moves):
        await casino.play(user, table.chat, text)
    return casino.live(table.chat)


async def open_review(casino, user, message):
    await casino.tap(user, message, next(text for text in message.labels if "Review" in text))


@pytest.mark.parametrize(("cards", "percent"), [("8♣ 9♣ 10♣", "99.9"), ("10♠ 10♥ 10♣", "100")])
def test_only_a_hand_that_cannot_lose_is_said_to_beat_all(cards, percent):
    players = tuple(Player(seat, seat + 1) for seat in range(11))
    played = TableHand(1, players, start(10, [500] * 11, [read(cards)] * 11))
    assert says(cards_popup(translator("en"), played, 1), "score.beats", percent=percent)


async def test_my_cards_and_printed_cards_say_what_share_of_hands_they_beat(casino, club, ann, bob):
    percent = f"{100 * share_beaten(read('5♥ 4♥ 3♠'), 2):.1f}"
    await casino.deal(club, ann, bob, cards=("5♥ 4♥ 3♠", "5♣ 4♣ 3♣"))
    assert says(await casino.play(ann, club, "My cards"), "score.beats", percent=percent)
    await casino.play(ann, club, "Pass")
    await friends.deal(casino, ann, bob, cards=("5♥ 4♥ 3♠", "5♣ 4♣ 3♣"))
    assert says(friends.copy(casino, ann), "score.beats_short", percent=percent)


async def test_a_review_opens_every_hand_and_goes_through_each_decision(casino, ann, matching):
    result = await play_alone(casino, ann)
    await open_review(casino, ann, result)
    review = last(result.chat)
    assert {*cards_in(review.text)} == {*cards_in(" ".join(CARDS))}
    assert says(review, "review.title", hand=1)
    await casino.tap(ann, review, label("review.every"))
    for number in range(1, 11):
        assert says(review, "review.decision", hand=1, number=number, of=10)
        shares = map(int, re.findall(r"(\d+)%", says(review, "review.computer")[0]))
        assert sum(shares) == pytest.approx(100, abs=3)
        assert bool(says(review, "review.price", chips=10)) == (number > 1)
        if number < 10:
            await casino.tap(ann, review, label("review.next"))
    assert review.labels == [label("button.back")]


async def test_passing_up_a_gain_is_what_it_leads_with(casino, ann, opening):
    result = await heads_up(casino, ann, BEST, "Pass")
    await casino.tap(ann, result, "Review −25")
    review = last(result.chat)
    told = {"paying": "Showing cost 5", "won": 30, "share": 100, "pot": 30, "cost": 25}
    assert says(review.text.splitlines()[1], "review.wrong.passed", **told)
    assert says(review, "review.unseen")
    await casino.tap(ann, review, label("review.every"))
    assert says(review, "review.wrong.passed", **told)
    assert not says(review, "review.computer")
    page = await casino.ask(ann, "/history")
    await casino.tap(ann, page, page.labels[0])
    assert "Review −25" in page.labels


async def test_the_chips_in_a_verdict_add_up_where_its_percentage_is_too_coarse(
    casino, ann, monkeypatch
):
    monkeypatch.setattr(transitions, "choose", lambda view, rng: Move(Action.BET, 429))
    result = await heads_up(casino, ann, BEST[::-1], "Show 429")
    await open_review(casino, ann, result)
    told = says(last(result.chat), "review.wrong.paid", paying="Showing cost 429")
    assert int(told["won"]) + int(told["cost"]) == 429


async def test_a_ruinous_call_all_in_is_priced_though_a_computer_had_yet_to_act(
    casino, ann, monkeypatch
):
    def shoves_first(view, rng):
        return PASS if view.public.stake else Move(Action.BET, 490)

    chat = (await casino.ask(ann, "/yurdon")).chat
    monkeypatch.setattr(transitions, "choose", shoves_first)
    for _ in range(2):
        await casino.play(ann, chat, "Deal")
        await casino.play(ann, chat, "Pass")
    casino.randomness.next_yurdon(CARDS[0], "5♣ 4♠ 3♦", CARDS[2])
    for text in ("Deal", "All-in 490", "All-in 490"):
        await casino.play(ann, chat, text)
    await open_review(casino, ann, casino.live(chat))
    told = says(last(chat), "review.bound.paid", pot=1500)
    assert int(told["won"]) + int(told["cost"]) == 490


async def test_a_show_that_gains_is_no_mistake_though_it_loses(casino, ann, opening):
    result = await heads_up(casino, ann, ("5♥ 4♥ 3♥", "5♠ 4♠ 3♦"), "Show 5")
    await casino.tap(ann, result, "Review")
    review = last(result.chat)
    assert says(review, "review.no_mistake")
    await casino.tap(ann, review, label("review.every"))
    assert says(review, "review.right.paid", pot=30)


async def test_a_bet_with_no_points_gets_no_verdict_and_a_computers_is_called_a_bluff(casino, ann):
    table = await casino.ask(ann, "/yurdon")
    await casino.tap(ann, table, label("button.remove_computer"))
    casino.randomness.next_yurdon(*BEST)
    for text in ("Deal", "Bet 20"):
        await casino.play(ann, table.chat, text)
    if is_running(casino.live(table.chat)):
        await casino.play(ann, table.chat, "Pass")
    await open_review(casino, ann, casino.live(table.chat))
    await casino.tap(ann, review := last(table.chat), label("review.every"))
    assert says(review, "review.with", did="bet 20")
    assert says(review, "review.would.bet_bluff", chips=1)


async def test_stats_add_up_each_mistake_once(casino, ann, opening):
    result = await heads_up(casino, ann, BEST, "Pass")
    await open_review(casino, ann, result)
    await casino.restart()
    await casino.ask(ann, "/yurdon")
    stats = await casino.ask(ann, "/stats")
    assert says(stats, "stats.split.yurdon", mistakes=25, hands=2)
    assert says(stats, "stats.mistakes.yurdon", made=1, hands=2)
    assert not says(stats, "stats.mistakes.before")


async def test_a_hand_is_priced_once_off_the_event_loop_and_before_its_result_is_sent(
    casino, ann, opening, monkeypatch
):
    threads = []

    def watched(hand, seat):
        threads.append(threading.current_thread())
        return cost(hand, seat)

    monkeypatch.setattr(reviews, "cost", watched)
    result = await heads_up(casino, ann, BEST, "Pass")
    await casino.tap(ann, result, label("button.add_computer"))
    await casino.wait(60)
    assert len(threads) == 2
    assert threading.main_thread() not in threads
    drawn = [str(call.params) for call in casino.box.calls if "review:2" in str(call.params)]
    assert len(drawn) > 1
    assert all(re.search(r"Review \S+25", call) for call in drawn)


async def test_a_price_that_was_never_stored_is_reckoned_after_a_restart(
    casino, ann, opening, monkeypatch
):
    async def for_ever(*_):
        await asyncio.Event().wait()

    table = await heads_up(casino, ann, BEST)
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "priced", for_ever)
        await casino.tap(ann, table, "Pass")
        await casino.stop()
    await casino.start()
    await casino.wait(1)
    assert "Review −25" in casino.live(table.chat).labels
    assert says(await casino.ask(ann, "/stats"), "stats.split.yurdon", mistakes=25)


@pytest.mark.breaks_things
async def test_a_hand_that_cannot_be_priced_still_has_its_result(casino, ann, opening, monkeypatch):
    monkeypatch.setattr(reviews, "cost", lambda hand, seat: 1 / 0)
    result = await heads_up(casino, ann, BEST, "Pass")
    assert says(result, "result.winner")
    assert "Review" in result.labels
    assert not says(await casino.ask(ann, "/stats"), "stats.mistakes.yurdon")


async def test_a_tournaments_mistakes_are_counted_but_its_chips_are_not(casino, ann, monkeypatch):
    monkeypatch.setattr(reviews, "cost", lambda hand, seat: 70)
    assert "Review −70" in (await play_alone(casino, ann, "/tournament", cards=())).labels
    stats = await casino.ask(ann, "/stats")
    assert says(stats, "stats.mistakes.yurdon", made=1, hands=1)
    assert not says(stats, "stats.split.yurdon")


async def test_a_hand_that_scores_nothing_can_at_best_tie(casino, ann, matching):
    result = await play_alone(casino, ann, cards=(CARDS[1], CARDS[0], CARDS[2]))
    await open_review(casino, ann, result)
    review = last(result.chat)
    for text in ("review.every", "review.next"):
        await casino.tap(ann, review, label(text))
    assert says(review, "review.odds", best=0) or says(review, "review.odds_tied", best=0)


async def test_a_tournament_waits_while_its_review_is_read(casino, ann):
    result = await play_alone(casino, ann, "/tournament", cards=())
    await open_review(casino, ann, result)
    review = last(result.chat)
    await casino.wait(30)
    assert last(result.chat) is review
    await casino.tap(ann, result, "Resume")
    assert last(result.chat) is not review


async def test_what_the_computers_held_changes_no_figure(casino, ann, bob, matching):
    told = []
    for user, cards in ((ann, CARDS), (bob, (CARDS[0], "5♣ 4♣ 3♣", "5♠ 5♦ 4♠"))):
        await open_review(casino, user, await play_alone(casino, user, cards=cards))
        review = last(casino.box.private(user))
        for text in ("review.every", "review.next"):
            await casino.tap(user, review, label(text))
        told.append(review.text)
    assert says(told[0], "review.price")
    assert told[0] == told[1]


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_it_is_reached_from_the_history_too(casino, ann, command):
    await play_alone(casino, ann, command, cards=())
    page = await casino.ask(ann, "/history")
    await casino.tap(ann, page, next(text for text in page.labels if "🃏" in text))
    await open_review(casino, ann, page)
    assert len(cards_in(last(page.chat).text)) == (9 if command == "/yurdon" else 18)


@pytest.mark.parametrize("where", ["group", "friends"])
async def test_a_hand_with_another_person_has_no_review_and_no_secret(
    casino, club, ann, bob, where
):
    chat = club if where == "group" else casino.box.private(ann)
    await (casino.deal(club, ann, bob) if where == "group" else friends.deal(casino, ann, bob))
    await casino.play(ann, chat, "Pass")
    page = await casino.ask(ann, "/history")
    await casino.tap(ann, page, page.labels[0])
    assert not any("Review" in str(message.labels) for message in (*chat.bot_messages, page))
    draw_button(page, "review:1")
    assert says(await casino.tap_data(ann, page, "review:1"), "refused.unknown_button")
    assert says(await casino.ask(ann, "/verify"), "verify.no_hand")


@pytest.mark.parametrize("game", ["/yurdon", "/tournament"])
async def test_the_deal_follows_from_the_promised_secret_and_the_seed(casino, capsys, ann, game):
    table = await casino.ask(ann, game)
    [promised] = hashes(table)
    assert len(says_each(table, "table.honest")) == 1
    assert says(await casino.ask(ann, "/seed my own"), "verify.table", hash=promised)
    result = await play_alone(casino, ann, game, cards=())
    [stored] = history(casino.path)
    secret, seats = stored.record.played.draw.secret, stored.record.played.hand.seats
    assert fair.commitment(secret) == promised
    assert secret in result.html
    assert not says(result, "table.honest")
    assert sum(secret in str(call.params) for call in casino.box.calls) == 1
    proof = await casino.ask(ann, "/verify")
    assert not says(proof, "verify.proves_less")
    assert says(proof, "verify.table", hash=hashes(result)[-1])
    _, *arguments = shlex.split(says(proof, "verify.same")["command"])
    assert main([*arguments, "--hash", promised]) == 0
    assert re.findall(r"Seat \d  (.*)", capsys.readouterr().out) == [
        spell(seat.cards) for seat in seats
    ]


async def test_a_review_says_that_autopass_passed(casino, ann):
    for setting in ("on", "off"):
        await casino.ask(ann, f"/autopass {setting}")
        table = await casino.ask(ann, "/yurdon")
        hands = ["5♥ 4♥ 3♠", "5♣ 4♣ 3♣"]
        hands.insert(0 if setting == "on" else 2, "5♦ 4♠ 3♥")
        casino.randomness.next_yurdon(*hands)
        await casino.tap(ann, table, "Deal")
        if setting == "off":
            await casino.play(ann, table.chat, "Pass")
        result = casino.live(table.chat)
        await casino.tap(ann, result, next(text for text in result.labels if "Review" in text))
        assert says(last(table.chat), "review.title")
        assert bool(says(last(table.chat), "autopass.passed")) == (setting == "on")


async def test_a_hand_of_yurdon_leaves_the_secret_promised_for_bura_alone(casino, ann):
    offer = await casino.ask(ann, "/bura")
    [promised] = hashes(offer)
    await play_alone(casino, ann, cards=())
    await casino.tap(ann, offer, "Deal")
    await casino.tap(ann, next(m for m in offer.chat.bot_messages if "Fold" in m.labels), "Fold")
    assert fair.commitment(history(casino.path)[-1].record.wager.secret) == promised
