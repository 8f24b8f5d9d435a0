"""What a person can win at three to six seats: python -m games.computer.attack"""

import argparse
import time
from collections.abc import Sequence

import numpy as np

from games.computer.networks import SIZES
from games.computer.solver.multiway.attacker import (
    DEEPEST,
    TABLES,
    Effort,
    best_recipes,
    confirm,
    learned_response,
)
from games.computer.solver.multiway.players import shipped


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Antes a hand that a person wins from computers.")
    parser.add_argument("--seats", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--confirm", type=int, metavar="HANDS", help="replay the best recipe in the bot's own code"
    )
    parser.add_argument("--only", choices=("recipes", "learned"))
    args = parser.parse_args(argv)
    if args.confirm is not None and args.confirm < 2:
        parser.error("an interval needs at least 2 hands")
    for seats in args.seats:
        computer, seed = shipped(seats), [args.seed, seats]
        if args.only != "learned":
            found = [*best_recipes(seats, computer, TABLES, Effort(), np.random.default_rng(seed))]
            for table, recipe, result in found:
                print(f"{seats} seats  recipe     {result}  {table}\n    {recipe.describe(seats)}")
            if args.confirm:
                table, recipe, _ = max(found, key=lambda each: each.result)
                result = confirm(seats, table, recipe, args.confirm, args.seed)
                print(f"{seats} seats  confirmed  {result}  {table}", flush=True)
        if args.only != "recipes":
            rng = np.random.default_rng(seed)
            result = learned_response(seats, computer, DEEPEST, Effort(), rng)
            print(f"{seats} seats  learned    {result}  {DEEPEST}", flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
