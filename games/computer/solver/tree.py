"""Heads-up Yurdon in the solver's terms, worked out by the rules code."""

from dataclasses import replace
from functools import cache

import numpy as np

from games.computer.kinds import HANDS, KINDS, kind
from games.computer.menu import menu
from games.computer.solver.cfr import Array, Decision, Payoffs
from games.yurdon.betting import play
from games.yurdon.hand import MAX_STACK_ANTES, Hand, Rules, Seat, start
from games.yurdon.pots import net
from games.yurdon.score import score


def opening(ante: int, stack: int, computer: int, circles: int | None = None) -> Hand:
    """A deal without cards, between a computer in that seat and a person with `stack` chips."""
    stacks = [stack, stack]
    stacks[computer] = MAX_STACK_ANTES * ante
    return start(ante, stacks, [(), ()], Rules(circles))


def tree(hand: Hand, computer: int) -> Decision:
    assert hand.turn is not None
    after = {name: play(hand, move) for name, move in menu(hand, computer).items()}
    return Decision(
        hand.turn,
        {
            name: payoffs(then) if then.over else tree(then, computer)
            for name, then in after.items()
        },
    )


def payoffs(hand: Hand) -> Payoffs:
    return _payoffs(hand.ante, hand.seats)


@cache
def deals() -> Array:
    """The chance of each pair of kinds, by outcome. No card is dealt twice."""
    counts = np.zeros((len(Payoffs._fields), len(KINDS), len(KINDS)), np.float32)
    hands = [(set(cards), kind(cards), score(cards)) for cards in HANDS]
    for cards, first, points in hands:
        for others, second, against in hands:
            if cards.isdisjoint(others):
                counts[(points <= against) + (points < against), first, second] += 1
    chances: Array = counts / counts.sum()
    return chances


@cache
def _payoffs(ante: int, seats: tuple[Seat, ...]) -> Payoffs:
    worst, best = KINDS[0], KINDS[-1]
    nets = []
    for held in ((best, worst), (best, best), (worst, best)):
        shown = (replace(seat, cards=cards) for seat, cards in zip(seats, held, strict=True))
        nets.append(net(Hand(ante, tuple(shown), turn=None))[0] / ante)
    return Payoffs(*nets)
