"""Play one computer against tables of simple opponents: python -m games.computer.tournament"""

import argparse
import random
import time
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.cards import HAND_SIZE
from games.computer.opponents import OPPONENTS, Player
from games.computer.player import choose
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS, deal, deck_for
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


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Antes a hand that one computer wins.")
    parser.add_argument("--hands", type=int, default=100_000, help="against each opponent")
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--seats", type=int, nargs="+", choices=sizes, default=[2, 3, 6])
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    if args.hands < 2:
        parser.error("an interval needs at least 2 hands")
    for seats in args.seats:
        for name, opponent in OPPONENTS.items():
            mean, margin = contest(choose, opponent, seats, args.hands, args.seed)
            print(f"{seats:2} seats  {name:14} {mean:+7.3f} ± {margin:.3f}", flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
