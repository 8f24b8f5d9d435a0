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
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.learner import Learner
from games.computer.solver.multiway.players import PERSON_MOVES, NetworkPlayer, Player, person_menu
from games.computer.solver.multiway.recipes import Recipe, follow, search
from games.computer.solver.multiway.response import imitation, respond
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

# Blockers matter most in the small decks, and the large ones have too many kinds to learn.
_MOST_SEATS_BY_KIND = 4


class Effort(NamedTuple):
    trial: int = 240  # hands for a plan's first try
    batches: int = 2400  # of learning at all tables; half as many follow at the best ones
    screening: int = 30_000  # hands at each table, to pick the best
    final: int = 600_000


class Finding(NamedTuple):
    table: Table
    player: Player
    result: Result


def best_recipes(
    seats: int,
    computer: NetworkPlayer,
    tables: Sequence[Table],
    effort: Effort,
    rng: np.random.Generator,
) -> Iterator[Finding]:
    """For each circle limit, the best table and recipe, measured on hands that chose neither."""
    found: dict[Table, Player] = {
        table: search(seats, table, computer, effort.trial, rng) for table in tables
    }
    for table in _best_tables(seats, found, computer, False, effort.screening, rng):
        players = found[table], computer
        yield Finding(
            table, found[table], measure(seats, table, groups(seats), players, effort.final, rng)
        )


def learned_responses(
    seats: int,
    computer: NetworkPlayer,
    tables: Sequence[Table],
    effort: Effort,
    rng: np.random.Generator,
) -> Iterator[Finding]:
    """The same for a network that learns against the computers."""
    by_kind = seats <= _MOST_SEATS_BY_KIND
    known = groups(seats, by_kind)
    learner = Learner(imitation(computer, known), seats, known, rng)
    person = respond(learner, seats, computer, tables, effort.batches, rng)
    everywhere: dict[Table, Player] = dict.fromkeys(tables, person)
    best = _best_tables(seats, everywhere, computer, by_kind, effort.screening, rng)
    person = respond(learner, seats, computer, best, effort.batches // 2, rng)
    for table in best:
        yield Finding(
            table, person, measure(seats, table, known, (person, computer), effort.final // 2, rng)
        )


def confirm(seats: int, table: Table, recipe: Recipe, hands: int, seed: int) -> Result:
    """Measure a recipe with nothing compiled: the real `choose` and the real rules."""
    return contest(partial(_by_recipe, recipe), choose, seats, hands, seed, table)


def _by_recipe(recipe: Recipe, view: View, rng: random.Random) -> Move:
    state, chips = state_of(view.public), [0] * PERSON_MOVES
    person_menu(state, chips)
    plan = recipe.plans[scores(len(view.public.seats)).index(score(view.cards))]
    move = follow(plan, state, chips)
    return as_move(view.public, move, chips[move])


def _best_tables(
    seats: int,
    people: dict[Table, Player],
    computer: NetworkPlayer,
    by_kind: bool,
    hands: int,
    rng: np.random.Generator,
) -> list[Table]:
    """The best for each circle limit. The leaders play again, as one may have been lucky."""

    def won(table: Table, hands: int) -> float:
        players = people[table], computer
        return measure(seats, table, groups(seats, by_kind), players, hands, rng).mean

    best = []
    for circles in dict.fromkeys(table.circles for table in people):
        tables = [table for table in people if table.circles == circles]
        tables.sort(key=partial(won, hands=hands), reverse=True)
        leaders = tables[: max(2, len(tables) // 3)]
        best.append(max(leaders, key=partial(won, hands=3 * hands)))
    return best
