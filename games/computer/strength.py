"""How a score ranks among all the hands of a deck."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from games.cards import HAND_SIZE, Cards, Suit
from games.yurdon.deck import deck_for
from games.yurdon.score import POINTS, score


@lru_cache(maxsize=4096)
def share_beaten(cards: Cards, players: int) -> float:
    """The exact share of one rival's possible hands that score less. A tie is not beaten."""
    counts = score_counts(tuple(card for card in deck_for(players) if card not in cards))
    own = score(cards)
    return sum(count for points, count in counts.items() if points < own) / counts.total()


def score_rank(cards: Cards, players: int) -> tuple[float, float]:
    """The shares of the deck's hands that score more than these cards, and the same."""
    return _score_ranks(players)[score(cards)]


@cache
def scores(players: int) -> tuple[int, ...]:
    """Every score that the deck allows, lowest first."""
    return tuple(sorted(score_counts(deck_for(players))))


def score_counts(deck: Cards) -> Counter[int]:
    """Hands by score. Counted suit by suit, as scoring all 22,100 would hold up a tap."""
    counts: Counter[int] = Counter()
    for rank, copies in Counter(card.rank for card in deck).items():
        counts[HAND_SIZE * POINTS[rank]] += comb(copies, HAND_SIZE)
    for suit in Suit:
        points = [POINTS[card.rank] for card in deck if card.suit is suit]
        for two in combinations(points, 2):
            counts[sum(two)] += len(deck) - len(points)
        counts.update(map(sum, combinations(points, HAND_SIZE)))
    counts[0] = comb(len(deck), HAND_SIZE) - counts.total()
    return counts


@cache
def _score_ranks(players: int) -> dict[int, tuple[float, float]]:
    counts = score_counts(deck_for(players))
    hands, better, found = counts.total(), 0, {}
    for points in sorted(counts, reverse=True):
        found[points] = (better / hands, counts[points] / hands)
        better += counts[points]
    return found
