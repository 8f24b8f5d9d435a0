import re
import shlex

import pytest

from bot.cli import main
from games import fair
from games.cards import read, spell
from games.computer.strength import share_beaten
from tests.support import friends
from tests.support.messages import is_running
from tests.support.play import cards_in, draw_button, hashes, last, text_only
from tests.support.stored import history
from tests.support.text import label, says, says_each

pytestmark = text_only()

CARDS = ("5♥ 4♥ 3♥", "5♣ 4♠ 3♦", "5♠ 4♦ 3♣")


async def play_alone(casino, user, command="/yurdon", cards=CARDS):
    """Returns the result. They bet or match for as long as it takes."""
    table = await casino.ask(user, command)
    if cards:
        casino.randomness.next_yurdon(*cards)
    await casino.tap(user, table, "Deal" if command == "/yurdon" else "Start")
    while is_running(table := casino.live(table.chat)):
        assert "Review" not in table.labels
        cheap = [text for text in table.labels if text.startswith(("Bet 10", "Match", "Show"))]
        await casino.tap(user, table, (cheap or ["Pass"])[-1])
    return table


async def test_my_cards_and_printed_cards_say_what_share_of_hands_they_beat(casino, club, ann, bob):
    percent = f"{100 * share_beaten(read('5♥ 4♥ 3♠'), 2):.1f}"
    await casino.deal(club, ann, bob, cards=("5♥ 4♥ 3♠", "5♣ 4♣ 3♣"))
    assert says(await casino.play(ann, club, "My cards"), "score.beats", percent=percent)
    await casino.play(ann, club, "Pass")
    await friends.deal(casino, ann, bob, cards=("5♥ 4♥ 3♠", "5♣ 4♣ 3♣"))
    assert says(friends.copy(casino, ann), "score.beats_short", percent=percent)


async def test_a_review_opens_every_hand_and_goes_through_each_decision(casino, ann, matching):
    result = await play_alone(casino, ann)
    await casino.tap(ann, result, "Review")
    review = last(result.chat)
    assert {*cards_in(review.text)} == {*cards_in(" ".join(CARDS))}
    assert "computer would" in review.text
    await casino.tap(ann, review, label("review.every"))
    for number in range(1, 11):
        assert says(review, "review.decision", number=number, of=10)
        shares = map(int, re.findall(r"(\d+)%", says(review, "review.computer")[0]))
        assert sum(shares) == pytest.approx(100, abs=3)
        assert bool(says(review, "review.price", chips=10)) == (number > 1)
        if number < 10:
            await casino.tap(ann, review, label("review.next"))
    assert review.labels == [label("button.back")]


async def test_passing_the_best_hand_is_what_it_leads_with(casino, ann):
    table = await casino.ask(ann, "/yurdon")
    casino.randomness.next_yurdon("5♥ 5♦ 5♠", "5♣ 4♠ 3♦", "4♥ 4♦ 3♣")
    for text in ("Deal", "Pass", "Review"):
        await casino.play(ann, table.chat, text)
    lead = says(last(table.chat), "review.lead.passed", circle=1, did="passed")
    assert int(lead["percent"]) > 90


async def test_a_far_larger_bet_than_a_computers_is_pointed_out(casino, ann):
    table = await casino.ask(ann, "/yurdon")
    casino.randomness.next_yurdon("5♥ 4♥ 3♠", *CARDS[1:2], "5♠ 4♦ 3♣")
    for text in ("Deal", "All-in 490", "All-in 490", "Review"):
        await casino.play(ann, table.chat, text)
    assert says(last(table.chat), "review.lead.larger", did="bet 490")


async def test_a_hand_that_scores_nothing_can_at_best_tie(casino, ann, matching):
    result = await play_alone(casino, ann, cards=(CARDS[1], CARDS[0], CARDS[2]))
    await casino.tap(ann, result, "Review")
    review = last(result.chat)
    for text in ("review.every", "review.next"):
        await casino.tap(ann, review, label(text))
    assert says(review, "review.odds", best=0) or says(review, "review.odds_tied", best=0)


async def test_a_tournament_waits_while_its_review_is_read(casino, ann):
    result = await play_alone(casino, ann, "/tournament", cards=())
    await casino.tap(ann, result, "Review")
    review = last(result.chat)
    await casino.wait(30)
    assert last(result.chat) is review
    await casino.tap(ann, result, "Resume")
    assert last(result.chat) is not review


async def test_what_the_computers_held_changes_no_figure(casino, ann, bob, matching):
    told = []
    for user, cards in ((ann, CARDS), (bob, (CARDS[0], "5♣ 4♣ 3♣", "5♠ 5♦ 4♠"))):
        await casino.tap(user, await play_alone(casino, user, cards=cards), "Review")
        told.append(last(casino.box.private(user)).text.split("\n\n")[0])
    assert says(told[0], "review.price")
    assert told[0] == told[1]


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_it_is_reached_from_the_history_too(casino, ann, command):
    assert "Review" in (await play_alone(casino, ann, command, cards=())).labels
    page = await casino.ask(ann, "/history")
    await casino.tap(ann, page, next(text for text in page.labels if "🃏" in text))
    await casino.tap(ann, page, "Review")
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
    assert not any("Review" in message.labels for message in (*chat.bot_messages, page))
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


async def test_a_hand_of_yurdon_leaves_the_secret_promised_for_bura_alone(casino, ann):
    offer = await casino.ask(ann, "/bura")
    [promised] = hashes(offer)
    await play_alone(casino, ann, cards=())
    await casino.tap(ann, offer, "Deal")
    await casino.tap(ann, next(m for m in offer.chat.bot_messages if "Fold" in m.labels), "Fold")
    assert fair.commitment(history(casino.path)[-1].record.wager.secret) == promised
