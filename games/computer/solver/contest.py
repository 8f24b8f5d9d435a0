"""Measure one player against a table of another, through the rules code."""

import random
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.cards import HAND_SIZE
from games.computer.view import View, view
from games.yurdon.betting import play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, Hand, Move, Rules, start
from games.yurdon.pots import net

Player = Callable[[View, random.Random], Move]


class Table(NamedTuple):
    """One player's terms. Everyone else brings 50 antes, as computers do."""

    ante: int
    stack: int  # in antes
    circles: int | None

    def __str__(self) -> str:
        return f"ante {self.ante}, {self.stack} antes, {self.circles or 'unlimited'} circles"


USUAL = Table(10, MAX_STACK_ANTES, 10)


class Result(NamedTuple):
    """Antes won a hand, and half the width of the 95% interval."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:+7.3f} ± {self.margin:.3f}"


def contest(
    player: Player, opponent: Player, seats: int, hands: int, seed: int, table: Table = USUAL
) -> Result:
    """How `player` does with `opponent` in every other seat, taking each seat in turn."""
    rng = random.Random(seed)
    won = []
    for number in range(hands):
        seat = number % seats
        players = [player if index == seat else opponent for index in range(seats)]
        hand = dealt(seats, table, seat, rng)
        won.append(_net(hand, players, seat, rng) / table.ante)
    return Result(fmean(won), 1.96 * stdev(won) / sqrt(hands))


def dealt(seats: int, table: Table, seat: int, rng: random.Random) -> Hand:
    """A new hand, with the table's terms applying to that seat."""
    stacks = [MAX_STACK_ANTES * table.ante] * seats
    stacks[seat] = table.stack * table.ante
    cards = deal(rng.sample(deck_for(seats), HAND_SIZE * seats), seats)
    return start(table.ante, stacks, cards, Rules(table.circles))


def _net(hand: Hand, players: Sequence[Player], seat: int, rng: random.Random) -> int:
    while hand.turn is not None:
        hand = play(hand, players[hand.turn](view(hand), rng))
        if hand.seats[seat].passed:  # how the others settle is nothing to this seat
            return -hand.seats[seat].paid
    return net(hand)[seat]
