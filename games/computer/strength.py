"""How a score ranks among all the hands of a deck."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

from games.cards import HAND_SIZE, Cards, Suit
from games.yurdon.deck import ranks_for
from games.yurdon.score import POINTS, score


def score_rank(cards: Cards, players: int) -> tuple[float, float]:
    """The shares of the deck's hands that score more than these cards, and the same."""
    return _score_ranks(players)[score(cards)]


@cache
def scores(players: int) -> tuple[int, ...]:
    """Every score that the deck allows, lowest first."""
    return tuple(sorted(score_counts(players)))


def score_counts(players: int) -> Counter[int]:
    """Hands by score. Counted by rank, as scoring all 22,100 would hold up a first move."""
    points = [POINTS[rank] for rank in ranks_for(players)]
    suits = len(Suit)
    counts: Counter[int] = Counter()
    for one in points:
        counts[HAND_SIZE * one] += comb(suits, HAND_SIZE)
    for two in combinations(points, 2):
        counts[sum(two)] += suits * (suits - 1) * len(points)
    for three in combinations(points, 3):
        counts[sum(three)] += suits
    counts[0] = comb(suits * len(points), HAND_SIZE) - counts.total()
    return counts


@cache
def _score_ranks(players: int) -> dict[int, tuple[float, float]]:
    counts = score_counts(players)
    hands, better, found = counts.total(), 0, {}
    for points in sorted(counts, reverse=True):
        found[points] = (better / hands, counts[points] / hands)
        better += counts[points]
    return found
