"""Whether a review's chances come true: python -m games.computer.calibration"""

import argparse
import random
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from games.computer.odds import ERROR
from games.computer.player import choose
from games.computer.review import review
from games.computer.solver.contest import Table, dealt
from games.computer.state import MAX_SEATS
from games.computer.view import view
from games.yurdon.betting import cut_short, offers, play
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import MAX_STACK_ANTES, Hand, start
from games.yurdon.score import score

SEATS = range(MIN_PLAYERS, MAX_SEATS + 1)


class Prediction(NamedTuple):
    chance: float
    happened: bool


class Tenth(NamedTuple):
    decisions: int
    predicted: float
    happened: float
    margin: float  # half the width of the 95% interval, were the predictions true

    @property
    def calibrated(self) -> bool:
        return abs(self.predicted - self.happened) <= max(ERROR, self.margin)


def predictions(seats: int, rng: random.Random) -> Iterator[Prediction]:
    """Without end: each time a person faced a bet, the chance given and whether they were best."""
    while True:
        person = rng.randrange(seats)
        hand = _played(_any_deal(seats, person, rng), person, rng)
        points = [score(seat.cards) for seat in hand.seats]
        for decision in review(hand, person):
            if decision.price:
                out = {line.seat for line in hand.log[: decision.line] if not line.chips}
                best = max(points[seat] for seat in range(seats) if seat not in out)
                yield Prediction(decision.odds.best, points[person] == best)


def tenths(found: Iterable[Prediction]) -> dict[int, Tenth]:
    """By the chance given: 0 is under 10%, and 9 is from 90%."""
    parts: dict[int, list[Prediction]] = {}
    for prediction in sorted(found):
        parts.setdefault(min(int(10 * prediction.chance), 9), []).append(prediction)
    return {number: _tenth(part) for number, part in parts.items()}


def _tenth(part: list[Prediction]) -> Tenth:
    chances, happened = zip(*part, strict=True)
    spread = sqrt(sum(chance * (1 - chance) for chance in chances)) / len(part)
    return Tenth(len(part), fmean(chances), fmean(happened), 1.96 * spread)


def _any_deal(seats: int, person: int, rng: random.Random) -> Hand:
    stack = rng.choice([MAX_STACK_ANTES, rng.randint(2, MAX_STACK_ANTES)])
    table = Table(rng.choice([1, 10, 25, 100]), stack, rng.choice([3, 5, 10, 10, None]))
    hand = dealt(seats, table, person, rng)
    if rng.random() < 0.75:
        return hand
    # A tournament's stacks, some of them all-in from the deal.
    stacks = [rng.randint(1, table.ante * rng.choice([2, 10, MAX_STACK_ANTES])) for _ in hand.seats]
    return start(table.ante, stacks, [seat.cards for seat in hand.seats], hand.rules)


def _played(hand: Hand, person: int, rng: random.Random) -> Hand:
    """The person plays as a computer would, or taps any button, or pays the least there is."""
    whim = rng.choice([0, 0.3, 1])
    while hand.turn is not None:
        if hand.seats[person].passed:
            return cut_short(hand)
        if hand.turn == person and rng.random() < whim:
            hand = play(hand, rng.choice([offers(hand)[1], rng.choice(offers(hand))]))
        else:
            hand = play(hand, choose(view(hand), rng))
    return hand


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Compare a review's chances with what happened.")
    parser.add_argument("--decisions", type=int, default=20_000, help="shared among the sizes")
    parser.add_argument("--seats", type=int, nargs="+", choices=SEATS, default=SEATS)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    if (each := args.decisions // len(args.seats)) < 1:
        parser.error("each size needs at least one decision")
    found: list[Prediction] = []
    for seats in args.seats:
        found += islice(predictions(seats, random.Random(f"{args.seed} {seats}")), each)
    measured = tenths(found)
    print("   chance  decisions  predicted  happened  sampling error")
    for number, tenth in measured.items():
        print(
            f"{10 * number:3}-{10 * number + 10:3}% {tenth.decisions:11} {tenth.predicted:10.1%}"
            f" {tenth.happened:9.1%} {tenth.margin:15.1%}{'' if tenth.calibrated else '  off'}"
        )
    print(f"{time.process_time():.0f} s of CPU")
    if not all(tenth.calibrated for tenth in measured.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
