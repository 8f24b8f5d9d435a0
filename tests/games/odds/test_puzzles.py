from fractions import Fraction
from itertools import combinations
from math import fsum
from random import Random

import pytest

from games.bura.hand import FOLD, Deal, choices, play
from games.cards import DECK, Suit, read
from games.odds import puzzles
from games.odds.values import chance_to_lose, values

# One of each way that a hand can keep the lead or lose it.
SHAPES = ["A♥ 10♥ 2♥", "K♠ 9♠ 3♠", "Q♥ Q♠ Q♦", "10♥ Q♥ J♠", "A♣ 9♣ K♥", "A♠ 7♦ 8♥"]
HANDS = [puzzles.Puzzle(Suit.HEARTS, read(cards)) for cards in SHAPES]


@pytest.mark.parametrize("puzzle", [*HANDS, *puzzles.draw(1, Random(1))])
def test_the_stated_figures_agree_with_playing_out_every_dealers_hand(puzzle):
    trump, cards = puzzle.trump, puzzle.cards
    deals = [Deal(trump, cards, dealer) for dealer in combinations(set(DECK) - set(cards), 3)]
    stated = puzzles.worths(puzzle)
    for choice in choices(cards):
        results = [play(deal, choice) for deal in deals]
        lost = sum(result.ante_odds < 0 for result in results)
        average = fsum(r.ante_odds for r in results) / len(deals)
        average += 2 * fsum(r.bet_odds for r in results) / len(deals)
        assert chance_to_lose(trump, cards, choice) == Fraction(lost, len(deals))
        assert abs(stated[choice] - average) < 0.00501


@pytest.mark.parametrize("seed", range(20))
def test_ten_different_hands_are_neither_obvious_nor_all_but_a_tie(seed):
    drawn = puzzles.draw(10, Random(seed))
    ranked = [values(puzzle.trump, puzzle.cards) for puzzle in drawn]
    assert len({(puzzle.trump, frozenset(puzzle.cards)) for puzzle in drawn}) == 10
    assert all(0.05 <= float(best[1] - second[1]) <= 0.5 for best, second, *_ in ranked)
    assert sum(best[0] == FOLD for best, *_ in ranked) <= 4


def test_a_hands_place_in_the_set_does_not_tell_whether_to_fold():
    sets = [puzzles.draw(10, Random(seed)) for seed in range(200)]
    for place in zip(*sets, strict=True):
        folds = sum(values(puzzle.trump, puzzle.cards)[0][0] == FOLD for puzzle in place)
        assert 50 < folds < 100
