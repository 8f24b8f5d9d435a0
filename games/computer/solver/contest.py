"""Measure one player against a table of another, through the rules code."""

import random
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.cards import HAND_SIZE
from games.computer.solver.opponents import Player
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, Hand, start
from games.yurdon.pots import net

ANTE = 10


class Result(NamedTuple):
    """Antes won a hand, and half the width of the 95% interval."""

    mean: float
    margin: float


def contest(player: Player, opponent: Player, seats: int, hands: int, seed: int) -> Result:
    """How `player` does with `opponent` in every other seat, taking each seat in turn."""
    rng = random.Random(seed)
    deck = deck_for(seats)
    stacks = [MAX_STACK_ANTES * ANTE] * seats
    won = []
    for number in range(hands):
        seat = number % seats
        players = [player if index == seat else opponent for index in range(seats)]
        hand = start(ANTE, stacks, deal(rng.sample(deck, HAND_SIZE * seats), seats))
        won.append(_net(hand, players, seat, rng) / ANTE)
    return Result(fmean(won), 1.96 * stdev(won) / sqrt(hands))


def _net(hand: Hand, players: Sequence[Player], seat: int, rng: random.Random) -> int:
    while hand.turn is not None:
        hand = play(hand, players[hand.turn](view(hand), rng))
        if hand.seats[seat].passed:  # the others may go on matching for a long time
            return -hand.seats[seat].paid
    return net(hand)[seat]
