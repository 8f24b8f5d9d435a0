"""Play in a two-player deal, by following a chart.

The computer remembers nothing between turns. It replays the log, and keeps every line of the
chart that the hand so far could stand for, each with a weight for every kind of hand.
"""

import random
from collections import defaultdict
from typing import NamedTuple

from games.computer import charts
from games.computer.charts import Chart
from games.computer.kinds import KINDS, kind
from games.computer.menu import move_named
from games.computer.strength import score_rank
from games.computer.view import View, turns
from games.yurdon.hand import Action, Hand, Move


class Candidate(NamedTuple):
    """A line of a chart that the hand so far could stand for."""

    chart: Chart
    line: str  # one that the chart lacks is played by price
    weights: list[float]


Candidates = tuple[Candidate, ...]


def choose(view: View, rng: random.Random) -> Move:
    chances = move_chances(view)
    return rng.choices([*chances], [*chances.values()])[0]


def move_chances(view: View) -> dict[Move, float]:
    candidates, held = _so_far(view.public, view.seat), kind(view.cards)
    if not any(weights[held] for _, _, weights in candidates):  # someone else played this seat
        candidates = (Candidate(Chart(""), "", [1.0] * len(KINDS)),)
    moves = own_moves(candidates, view.public)
    total = _total(candidates, held)
    return {move: _total(after, held) / total for move, after in moves.items()}


def likelihoods(hand: Hand, made: Move) -> list[float]:
    """By kind of hand, the chance that `choose` makes this move."""
    assert hand.turn is not None
    before = _so_far(hand, hand.turn)
    after = own_moves(before, hand).get(made, ())
    return [_total(after, held) / (_total(before, held) or 1) for held in range(len(KINDS))]


def _so_far(now: Hand, computer: int) -> Candidates:
    candidates = at_the_deal(now, computer)
    for hand, move in turns(now):
        if hand.turn == computer:
            candidates = own_moves(candidates, hand).get(move, ())
        else:
            candidates = after_rival_move(candidates, hand, move)
    return candidates


def _total(candidates: Candidates, held: int) -> float:
    return sum(weights[held] for _, _, weights in candidates)


def at_the_deal(hand: Hand, computer: int) -> Candidates:
    blend = charts.blend(
        hand.ante, min(seat.stack for seat in hand.seats), computer, hand.rules.circles
    )
    return tuple(
        Candidate(charts.load(setup), "", [part] * len(KINDS)) for setup, part in blend.items()
    )


def own_moves(candidates: Candidates, hand: Hand) -> dict[Move, Candidates]:
    """The computer's moves, each with its part of the weights."""
    found: dict[Move, Candidates] = defaultdict(tuple)
    for chart, line, weights in candidates:
        row = chart.weights(line) or _by_price(hand)
        totals = [sum(column) for column in zip(*row.values(), strict=True)]
        for name, parts in row.items():
            after = [
                weight * part / total if part else 0.0
                for weight, part, total in zip(weights, parts, totals, strict=True)
            ]
            if any(after):
                found[move_named(name, hand)] += (Candidate(chart, f"{line} {name}", after),)
    return dict(found)


def after_rival_move(candidates: Candidates, hand: Hand, move: Move) -> Candidates:
    """The candidates once the person has bet, matched or raised."""
    found = []
    for chart, line, weights in candidates:
        sizes = chart.sizes(line)
        if move.action is Action.MATCH and "match" in sizes:
            parts = {"match": 1.0}
        else:
            parts = neighbours(sizes, size(hand, move)) or {"uncharted": 1.0}
        for name, part in parts.items():
            found.append(Candidate(chart, f"{line} {name}", [weight * part for weight in weights]))
    return tuple(found)


def size(hand: Hand, move: Move) -> float:
    return round(move.chips / hand.pot, 3)


def neighbours(sizes: dict[str, float], real: float) -> dict[str, float]:
    """Split a size between the charted ones on either side, by the pseudo-harmonic rule."""
    below = max(((size, name) for name, size in sizes.items() if size <= real), default=None)
    above = min(((size, name) for name, size in sizes.items() if size > real), default=None)
    if below and above and below[0] < real:
        (low, lower), (high, higher) = below, above
        part = (high - real) * (1 + low) / ((high - low) * (1 + real))
        return {lower: part, higher: 1 - part}
    return {nearest[1]: 1.0} if (nearest := below or above) else {}


def _by_price(hand: Hand) -> dict[str, list[int]]:
    """Off the chart: show with the best hands, and with fewer the dearer it is."""
    top = (1 - move_named("show", hand).chips / hand.pot) / 3
    shows = [int(score_rank(cards, 2)[0] < top) for cards in KINDS]
    return {"show": shows, "pass": [1 - show for show in shows]}
