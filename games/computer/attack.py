"""What a person can win at three to six seats: python -m games.computer.attack"""

import argparse
import time
from collections.abc import Sequence

import numpy as np

from games.computer.networks import SIZES
from games.computer.solver.multiway.attacker import (
    TABLES,
    Effort,
    best_recipes,
    confirm,
    learned_responses,
)
from games.computer.solver.multiway.players import shipped
from games.computer.solver.multiway.recipes import Recipe


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Antes a hand that a person wins from computers.")
    parser.add_argument("--seats", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--confirm", type=int, metavar="HANDS", help="replay the best recipe in the bot's own code"
    )
    args = parser.parse_args(argv)
    if args.confirm is not None and args.confirm < 2:
        parser.error("an interval needs at least 2 hands")
    for seats in args.seats:
        computer, rng = shipped(seats), np.random.default_rng([args.seed, seats])
        recipes = [*best_recipes(seats, computer, TABLES, Effort(), rng)]
        for table, recipe, result in recipes:
            assert isinstance(recipe, Recipe)
            print(f"{seats} seats  recipe     {result}  {table}\n    {recipe.describe(seats)}")
        if args.confirm:
            table, recipe, _ = max(recipes, key=lambda found: found.result)
            assert isinstance(recipe, Recipe)
            result = confirm(seats, table, recipe, args.confirm, args.seed)
            print(f"{seats} seats  confirmed  {result}  {table}", flush=True)
        for table, _, result in learned_responses(seats, computer, TABLES, Effort(), rng):
            print(f"{seats} seats  learned    {result}  {table}", flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
