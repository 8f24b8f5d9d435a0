import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from games.bura.hand import FOLD, Deal, Outcome, choices, play
from games.bura.pay import Bonus, bonus_for, bonus_odds
from games.bura.tricks import leads
from games.cards import DECK, Suit, read, spell
from tests.support.cases import cases

EXAMPLE = Deal(Suit.HEARTS, read("10♥ Q♥ J♠"), read("7♥ J♣ A♠"))


def test_every_worked_hand_pays_as_recorded():
    for case in cases("bura-hands"):
        deal = Deal(Suit(case["trump"]), read(case["player"]), read(case["dealer"]))
        lead = next(lead for lead in leads(deal.player) if set(lead) == set(read(case["lead"])))
        result = play(deal, lead)
        assert (result.outcome, result.points) == (case["outcome"], case["points"]), case
        assert result.antes * 10 == case["net_at_ante_10"], case
        assert bonus_odds(deal.player, deal.trump) == case["net_at_bonus_1"], case


def test_a_dealer_who_cannot_beat_the_lead_throws_in_two_cheap_cards():
    result = play(EXAMPLE, read("10♥ Q♥"))
    assert (spell(result.answer), result.points, result.antes) == ("7♥ J♣", 15, 4)


def test_a_fold_loses_the_ante_alone():
    result = play(EXAMPLE, FOLD)
    assert (result.outcome, result.antes) == (Outcome.FOLDED, -1)


@pytest.mark.parametrize("lead", ["10♥ J♠", "A♠", "10♥ Q♥ J♠", "10♥ 10♥"])
def test_an_illegal_lead_is_refused(lead):
    with pytest.raises(ValueError, match="legal lead"):
        play(EXAMPLE, read(lead))


@pytest.mark.parametrize("trump", Suit)
def test_every_hand_gets_the_right_bonus(trump):
    hands = list(combinations(DECK, 3))
    assert Counter(bonus_for(cards, trump) for cards in hands) == {
        None: 20904,
        Bonus.MOLODKA: 858,
        Bonus.BURA: 285,
        Bonus.THREE_OF_A_RANK: 48,
        Bonus.THREE_ACES: 4,
        Bonus.ROYAL_BURA: 1,
    }
    returned = sum(bonus_odds(cards, trump) for cards in hands)
    assert Fraction(returned, len(hands)) == Fraction(-2139, 22100)


def test_any_choice_pays_whole_chips_and_risks_three_antes_at_most():
    rng = random.Random(1)
    for _ in range(2000):
        cards = tuple(rng.sample(DECK, 6))
        deal = Deal(rng.choice(list(Suit)), cards[:3], cards[3:])
        for choice in choices(deal.player):
            result = play(deal, choice)
            assert -3 <= result.antes <= 7
            assert (result.antes * 2).denominator == 1
