"""The chance of holding the best hand, given how well each rival's possible cards fit its moves.

By Bayes, it is the weight of the deals in which no rival still in scores more, over that of
all deals. Six seats have too many deals to list, so the rivals are counted one and two at a
time: no rival shares a card with the player, and each pair of rivals is corrected for the
cards they would share (Kirkwood's superposition). That is exact with up to two rivals.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations
from math import prod
from operator import mul
from typing import NamedTuple

from games.cards import HAND_SIZE, Card, Cards, Suit
from games.computer.networks import group, group_scores
from games.yurdon.deck import deck_for
from games.yurdon.score import score

# By group of cards, in proportion to the chance of a seat's moves so far.
Fit = Sequence[float]

ERROR = 0.03  # the most that a chance is taken to be out by, which calibration.py checks

# Gauss's points on 0 to 1 with their weights, which average any power up to the fifth exactly.
_POINTS = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


class Odds(NamedTuple):
    best: float  # that no rival still in scores more
    tied: float  # the part of `best` in which one scores the same


class _Counts(NamedTuple):
    """Of the hands that leave the player's cards alone, by group."""

    hands: list[int]
    pairs: list[list[int]]  # of two hands with no card in common


def odds(cards: Cards, rivals: Mapping[int, Fit], still_in: Collection[int]) -> Odds:
    """`rivals` has every other seat: one that passed tells which cards are left for the rest."""
    best, alone = _chances(cards, rivals, still_in, ties=(1, 0))
    return Odds(best, max(best - alone, 0.0))


def pot_share(cards: Cards, rivals: Mapping[int, Fit], contenders: Collection[int]) -> float:
    """The part of a pot that these cards win on average.

    A tie with n rivals wins 1/(n + 1), which is the average of t to the nth, for t from 0 to 1.
    """
    ties, weights = zip(*_POINTS, strict=True)
    return _dot(_chances(cards, rivals, contenders, ties), weights)


def _chances(
    cards: Cards, rivals: Mapping[int, Fit], against: Collection[int], ties: Iterable[float]
) -> Iterator[float]:
    """That none of those seats scores more, with each that ties counting for each of `ties`."""
    seats, own = len(rivals) + 1, score(cards)
    counts = _counts(seats, _plainest(cards))
    every = _weight([*rivals.values()], counts)
    for tie in ties:
        allowed = [tie if points == own else points < own for points in group_scores(seats)]
        fits = [
            [*map(mul, fit, allowed)] if seat in against else fit for seat, fit in rivals.items()
        ]
        yield min(_weight(fits, counts) / every, 1.0)


def _weight(fits: Sequence[Fit], counts: _Counts) -> float:
    """In proportion to the sum, over all deals, of the product of the rivals' fits."""
    alone = [_dot(fit, counts.hands) for fit in fits]
    if not all(alone):
        return 0.0
    beside = [[_dot(fit, row) for row in counts.pairs] for fit in fits[:-1]]
    return prod(alone) * prod(
        _dot(beside[one], fits[other]) / (alone[one] * alone[other])
        for one, other in combinations(range(len(fits)), 2)
    )


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return float(sum(map(mul, one, other)))


def _plainest(cards: Cards) -> Cards:
    """One hand for all that differ only by a renaming of suits, so that they share counts."""
    renamings = (dict(zip(Suit, suits, strict=True)) for suits in permutations(Suit))
    return min(tuple(sorted(Card(rank, new[suit]) for rank, suit in cards)) for new in renamings)


@cache
def _counts(seats: int, own: Cards) -> _Counts:
    deck = [card for card in deck_for(seats) if card not in own]
    hands = [(cards, group(seats, cards)) for cards in combinations(deck, HAND_SIZE)]
    # Sets of hands, with a bit for each.
    members, holding = [0] * len(group_scores(seats)), dict.fromkeys(deck, 0)
    for bit, (cards, held) in enumerate(hands):
        members[held] |= 1 << bit
        for card in cards:
            holding[card] |= 1 << bit
    pairs = [[0] * len(members) for _ in members]
    for (first, second, third), held in hands:
        apart = (1 << len(hands)) - 1 - (holding[first] | holding[second] | holding[third])
        for other in range(held + 1):
            pairs[held][other] += (apart & members[other]).bit_count()
            pairs[other][held] = pairs[held][other]
    return _Counts([each.bit_count() for each in members], pairs)
