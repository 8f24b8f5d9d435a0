"""What a perfect opponent wins heads-up: python -m games.computer.probe"""

import argparse
import time
from collections.abc import Sequence

from games.computer.solver.response import Moves, best_response, off_menu, on_menu
from games.computer.solver.tree import opening
from games.yurdon.hand import MAX_STACK_ANTES, MIN_STACK_ANTES

# Antes and stacks in chips: some with a chart of their own, some as far from one as can be.
TABLES = (
    *((ante, MAX_STACK_ANTES * ante) for ante in (100, 10, 3, 1)),
    *((10, stack) for stack in (270, 112, 55, 24, 20)),
    *((1, stack) for stack in (17, 8, 2)),
)


def edge(ante: int, stack: int, moves: Moves, circles: int | None = None) -> float:
    """Antes a hand for a best response with this stack, averaged over both seats."""
    return (
        sum(best_response(opening(ante, stack, seat, circles), seat, moves) for seat in (0, 1)) / 2
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Antes a hand that a best response wins.")
    parser.add_argument(
        "--table", type=int, nargs=2, action="append", metavar=("ANTE", "STACK"), help="in chips"
    )
    parser.add_argument("--circles", type=int, choices=(3, 5, 10), help="no limit unless given")
    args = parser.parse_args(argv)
    tables = args.table or TABLES
    for ante, stack in tables:
        if ante < 1 or not MIN_STACK_ANTES * ante <= stack <= MAX_STACK_ANTES * ante:
            parser.error(f"an ante is from 1, a stack {MIN_STACK_ANTES} to {MAX_STACK_ANTES} antes")
    print("ante  stack  on the menu  off the menu")
    for ante, stack in tables:
        on, off = (edge(ante, stack, moves, args.circles) for moves in (on_menu, off_menu))
        print(f"{ante:4} {stack:6} {on:+12.4f} {off:+13.4f}", flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
