"""Look for the most that one person can win from the shipped computers."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from games.computer.multiway import as_move
from games.computer.player import choose
from games.computer.solver.contest import Result, Table, contest
from games.computer.solver.multiway.dealt import measure
from games.computer.solver.multiway.players import PERSON_MOVES, NetworkPlayer, person_menu
from games.computer.solver.multiway.recipes import Recipe, follow, search
from games.computer.solver.multiway.response import respond
from games.computer.state import state_of
from games.computer.strength import scores
from games.computer.view import View
from games.yurdon.hand import Move
from games.yurdon.score import score

TABLES = (
    *(Table(ante, stack, 10) for ante, stack in product((1, 10, 100), (2, 5, 15, 50))),
    *(
        Table(ante, stack, circles)
        for circles in (3, 5, None)
        for ante, stack in ((1, 50), (100, 50), (10, 15), (2, 3))
    ),
)

# Where the learned response trains. One network shared among many tables finds far less.
DEEPEST = Table(100, 50, 10)


class Effort(NamedTuple):
    trial: int = 240  # hands for a plan's first try
    batches: int = 4000  # of learning
    screening: int = 30_000  # hands at each table, to pick the best
    final: int = 600_000


class Finding(NamedTuple):
    table: Table
    recipe: Recipe
    result: Result


def best_recipes(
    seats: int,
    computer: NetworkPlayer,
    tables: Sequence[Table],
    effort: Effort,
    rng: np.random.Generator,
) -> Iterator[Finding]:
    """For each circle limit, the best table and recipe, measured on hands that chose neither."""
    found = {table: search(seats, table, computer, effort.trial, rng) for table in tables}

    def won(table: Table, hands: int) -> Result:
        return measure(seats, table, (found[table], computer), hands, rng)

    for circles in dict.fromkeys(table.circles for table in tables):
        alike = [table for table in tables if table.circles == circles]
        alike.sort(key=partial(won, hands=effort.screening), reverse=True)
        # The leaders play again, as one may have been lucky.
        best = max(alike[: max(2, len(alike) // 3)], key=partial(won, hands=3 * effort.screening))
        yield Finding(best, found[best], won(best, effort.final))


def learned_response(
    seats: int, computer: NetworkPlayer, table: Table, effort: Effort, rng: np.random.Generator
) -> Result:
    """What a network wins, on fresh hands, once it has learned against the computers."""
    person = respond(seats, computer, table, effort.batches, rng)
    return measure(seats, table, (person, computer), effort.final, rng)


def confirm(seats: int, table: Table, recipe: Recipe, hands: int, seed: int) -> Result:
    """Measure a recipe with nothing compiled: the real `choose` and the real rules."""
    return contest(partial(_by_recipe, recipe), choose, seats, hands, seed, table)


def _by_recipe(recipe: Recipe, view: View, rng: random.Random) -> Move:
    state, chips = state_of(view.public), [0] * PERSON_MOVES
    person_menu(state, chips)
    plan = recipe.plans[scores(len(view.public.seats)).index(score(view.cards))]
    move = follow(plan, state, chips)
    return as_move(view.public, move, chips[move])
