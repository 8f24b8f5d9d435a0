from random import Random

import pytest

from games.cards import DECK, Suit, read, spell
from games.odds.values import values
from tests.support.play import (
    EXAMPLE,
    deal_bura,
    play_bura,
    text_only,
)
from tests.support.text import says, says_each

pytestmark = text_only()

BEST_WORTH = values(Suit.HEARTS, read(EXAMPLE[1]))[0][1]
FOLD_COST = float(BEST_WORTH + 1)


def number(text):
    return float(text.replace("−", "-"))


async def test_hint_names_the_best_choice_and_what_each_is_worth_in_chips(casino, ann):
    hint = await casino.tap(ann, await deal_bura(casino, ann), "Hint")
    worth = f"{20 * float(BEST_WORTH):+.1f}"
    costs = says(hint, "bura.hint", choice="Lead 10♥ Q♥", value=worth)["costs"]
    assert hint.show_alert
    assert {line.split(":")[0] for line in costs.splitlines()} == {"10♥", "Q♥", "J♠", "Fold"}
    assert "Fold: −20" in costs, "on the same scale as the best"
    assert casino.chips(ann) == (940, 60)


@text_only(starting_chips=100_000)
async def test_hint_and_the_result_agree_on_what_a_choice_costs(casino, ann):
    rng, chat, told = Random(3), casino.box.private(ann), set()
    for cards in [read("2♠ 2♥ A♥"), *(rng.sample(DECK, 3) for _ in range(20))]:
        dealer = [card for card in DECK if card not in cards][:3]
        deal = ("♥", spell(cards), spell(dealer))
        ante = rng.choice(["2", "10", "1000"])
        hand = await deal_bura(casino, ann, deal, ante)
        hint = says(await casino.tap(ann, hand, "Hint"), "bura.hint")
        choice, worth = hint["costs"].splitlines()[0].split(": ")
        gap = number(hint["value"]) - number(worth)
        await casino.tap(ann, hand, choice if choice == "Fold" else f"Lead {choice}")
        result = casino.live(chat)
        advice = (says(result, f"bura.better{how}") for how in ("", "_fold", "_unplayed"))
        better = next(filter(None, advice), None)
        rounding = 1.5 if ante == "1000" else 0.15  # of three figures, each to its last digit
        assert (number(better["cost"]) if better else 0) == pytest.approx(gap, abs=rounding)
        told.add(bool(better))
    assert told == {True, False}


async def test_hint_does_not_depend_on_the_dealers_cards(casino, ann, bob):
    weak = await deal_bura(casino, ann, (*EXAMPLE[:2], "2♠ 3♦ 4♣"))
    strong = await deal_bura(casino, bob, (*EXAMPLE[:2], "A♥ K♥ J♥"))
    assert await casino.tap(ann, weak, "Hint") == await casino.tap(bob, strong, "Hint")


async def test_a_clear_mistake_is_told_once_what_was_better(casino, ann):
    result = await play_bura(casino, ann, "Fold")
    assert len(says_each(result, "bura.better", cards="10♥ Q♥", cost=f"{20 * FOLD_COST:.1f}")) == 1


async def test_the_best_choice_is_not_scolded_for_losing(casino, ann):
    result = await play_bura(casino, ann, "Lead 10♥ Q♥", (*EXAMPLE[:2], "A♥ K♥ J♥"))
    assert says(result, "bura.lost", chips=60)
    assert not says(result, "bura.better")


async def test_a_lead_that_was_never_played_is_not_set_against_the_cards_that_won(casino, ann):
    result = await play_bura(casino, ann, "Lead 2♣", ("♥", "K♦ 8♦ 2♣", "Q♦ 7♦ 3♥"))
    assert says(result, "bura.won")
    assert says(result, "bura.better_unplayed", chosen="2♣", cards="K♦ 8♦")
    assert not says(result, "bura.better")


async def test_stats_split_the_bura_result_into_luck_and_decisions(casino, ann):
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    stats = (await casino.ask(ann, "/stats")).text
    assert says(stats, "stats.split.bura", luck="+80", mistakes=0)
    await play_bura(casino, ann, "Fold", stakes="10")
    thrown_away = round(10 * FOLD_COST)
    stats = (await casino.ask(ann, "/stats")).text
    assert says(stats, "stats.split.bura", luck=f"+{70 + thrown_away}", mistakes=thrown_away)


async def test_stats_count_the_latest_mistakes_beside_those_before(casino, ann, monkeypatch):
    monkeypatch.setattr("games.sessions.players.history.RUN", 3)
    for choice in ("Fold", "Fold", "Fold", "Lead 10♥ Q♥", "Lead 10♥ Q♥", "Fold", "Lead 10♥ Q♥"):
        await play_bura(casino, ann, choice)
    stats = await casino.ask(ann, "/stats")
    assert says(stats, "stats.mistakes.bura", made=1, hands=3)
    assert says(stats, "stats.mistakes.before", made=2, hands=3)
