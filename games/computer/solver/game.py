"""Heads-up Yurdon in the solver's terms, worked out by the rules code."""

from dataclasses import replace
from functools import cache

import numpy as np

from games.computer.kinds import HANDS, KINDS, kind
from games.computer.menu import menu
from games.computer.solver.cfr import Array, End, Point
from games.yurdon.betting import play
from games.yurdon.hand import MAX_STACK_ANTES, Hand, Seat, start
from games.yurdon.pots import net
from games.yurdon.score import score


def opening(ante: int, stack: int, computer: int) -> Hand:
    """A deal without cards, between a computer in that seat and a person with `stack` chips."""
    stacks = [stack, stack]
    stacks[computer] = MAX_STACK_ANTES * ante
    return start(ante, stacks, [(), ()])


def tree(hand: Hand, computer: int) -> Point:
    assert hand.turn is not None
    after = {name: play(hand, move) for name, move in menu(hand, computer).items()}
    return Point(
        hand.turn,
        {name: end(then) if then.over else tree(then, computer) for name, then in after.items()},
    )


def end(hand: Hand) -> End:
    return _end(hand.ante, hand.seats)


@cache
def deals() -> Array:
    """The chance of each pair of kinds, by outcome. No card is dealt twice."""
    counts = np.zeros((len(End._fields), len(KINDS), len(KINDS)), np.float32)
    hands = [(set(cards), kind(cards), score(cards)) for cards in HANDS]
    for cards, first, points in hands:
        for others, second, against in hands:
            if cards.isdisjoint(others):
                counts[(points <= against) + (points < against), first, second] += 1
    chances: Array = counts / counts.sum()
    return chances


@cache
def _end(ante: int, seats: tuple[Seat, ...]) -> End:
    worst, best = KINDS[0], KINDS[-1]
    nets = []
    for held in ((best, worst), (best, best), (worst, best)):
        shown = (replace(seat, cards=cards) for seat, cards in zip(seats, held, strict=True))
        nets.append(net(Hand(ante, tuple(shown), turn=None))[0] / ante)
    return End(*nets)
