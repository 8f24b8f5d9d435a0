"""The tables that training and the attacker sit at."""

import numpy as np

from games.computer.solver.contest import Table
from games.computer.solver.multiway.rules import Array, start
from games.computer.state import ANTE, CIRCLES, NO_LIMIT, SEATS, SIZE, STACK
from games.yurdon.hand import MAX_STACK_ANTES, MIN_STACK_ANTES


def ordinary(seats: int, table: Table, hands: int) -> tuple[Array, Array]:
    """States, and the person's seat in each, which goes round the table."""
    person = np.arange(hands) % seats
    antes = np.where(np.arange(seats) == person[:, None], table.stack, MAX_STACK_ANTES)
    return started(table.ante, table.circles or NO_LIMIT, antes * table.ante), person


def varied(seats: int, hands: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Ordinary and tournament tables of every sort, and the person's seat at each."""
    antes = rng.choice([1, 1, 1, 2, 3, 5, 10, 10, 10, 25, 100, 100], hands)
    circles = rng.choice([3, 5, 10, NO_LIMIT], hands, p=[0.3, 0.15, 0.35, 0.2])
    person = rng.integers(seats, size=hands)

    def between(low: float, high: float, columns: int) -> Array:
        drawn = np.exp(rng.uniform(np.log(low), np.log(high), (hands, columns)))
        return np.minimum(drawn, MAX_STACK_ANTES)

    # The ranges overshoot, so that the fullest and the shortest stack come up often.
    brought = np.maximum(between(1.5, 200, 1), MIN_STACK_ANTES)
    stacks = np.where(np.arange(seats) == person[:, None], brought, MAX_STACK_ANTES)
    stacks = np.where(rng.random((hands, 1)) < 0.2, between(0.7, 120, seats), stacks)
    chips = np.maximum(np.round(stacks * antes[:, None]), 1)
    return started(antes, circles, chips), person


def started(antes: Array, circles: Array, stacks: Array) -> Array:
    hands, seats = stacks.shape
    states = np.zeros((hands, SIZE), np.int64)
    states[:, SEATS], states[:, ANTE], states[:, CIRCLES] = seats, antes, circles
    states[:, STACK : STACK + seats] = stacks
    start(states)
    return states
