"""Learn a reply to the computers, as a person who knew their strategy might."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from games.computer.bands import EDGES, FIRST_RAISE, MOVES
from games.computer.solver.contest import Table
from games.computer.solver.multiway.deck import Groups
from games.computer.solver.multiway.learner import Learner
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import SIZES, NetworkPlayer
from games.computer.solver.multiway.tables import ordinary

_HANDS = 360  # in a batch


def imitation(computer: NetworkPlayer, groups: Groups) -> NetworkPlayer:
    """The computer's strategy on the attacker's menu, softened: a place to start from."""
    *hidden, last = computer.network.layers
    raises = [FIRST_RAISE + bisect_right(EDGES[:-1], size) - 1 for size in SIZES]
    outputs = last.reshape(len(last), MOVES, -1)[:, [*range(FIRST_RAISE), *raises]]
    softened = outputs[:, :, groups.ranks].reshape(len(last), -1) / 2
    return NetworkPlayer(Network([*hidden, softened]), person=True)


def respond(
    learner: Learner, seats: int, computer: NetworkPlayer, tables: Sequence[Table], batches: int
) -> NetworkPlayer:
    """Train at these tables. The player returned keeps to the moves that it likes best."""
    rates, temperatures = np.geomspace(3e-3, 3e-4, batches), np.geomspace(0.03, 0.002, batches)
    hands = -(-_HANDS // (seats * len(tables))) * seats * len(tables)  # whole rounds
    for batch in range(batches):
        states, person = ordinary(seats, tables, hands)
        critic_only = batch < batches // 10
        learner.learn(
            states, person, computer, rates[batch], temperatures[batch], critic_only=critic_only
        )
    return NetworkPlayer(Network(learner.player.network.layers), person=True, rare=0.9)
