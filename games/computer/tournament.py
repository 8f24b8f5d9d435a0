"""Play one computer against tables of simple opponents: python -m games.computer.tournament"""

import argparse
import time
from collections.abc import Sequence

from games.computer.player import choose
from games.computer.solver.contest import contest
from games.computer.solver.opponents import OPPONENTS
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS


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
