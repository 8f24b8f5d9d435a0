"""Learn a reply to the computers, as a person who knew their strategy might."""

from bisect import bisect_right

import numpy as np

from games.computer.bands import EDGES, FIRST_RAISE, MOVES
from games.computer.solver.contest import Table
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.learner import Learner, straying
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import SIZES, NetworkPlayer, reader_inputs
from games.computer.solver.multiway.ranges import at_the_deal, step, to_act
from games.computer.solver.multiway.tables import ordinary

_HANDS = 360  # in a batch: a whole number of rounds at every size
_STRAYING = 0.4
_CRITIC_PACE = 0.6  # times the player's rate


def respond(
    seats: int, computer: NetworkPlayer, table: Table, batches: int, rng: np.random.Generator
) -> NetworkPlayer:
    """Train at this table. The player returned keeps to the moves that it likes best."""
    learner = Learner(_imitation(seats, computer), groups(seats), rng)
    rates, temperatures = np.geomspace(5e-3, 2e-4, batches), np.geomspace(0.03, 0.002, batches)
    for batch, rate in enumerate(rates):
        states, person = ordinary(seats, table, _HANDS)
        ranges = at_the_deal(learner.groups, _HANDS, seats)
        explore = _STRAYING * straying(_HANDS, rng)
        while any(map(len, waiting := to_act(states, person))):
            own, others = waiting
            if len(others):
                answers = computer(states, others, ranges, rng)
                step(states, others, ranges, learner.groups, answers, rng, np.zeros_like(explore))
            else:
                learner.move(states, own, ranges, explore)
        critic_only = batch < batches // 10
        learner.learn(
            states, ranges, 0 if critic_only else rate, _CRITIC_PACE * rate, temperatures[batch]
        )
    return NetworkPlayer(learner.player.network, person=True, rare=0.9)


def _imitation(seats: int, computer: NetworkPlayer) -> NetworkPlayer:
    """A place to start from: the computer's strategy, softened, and as yet blind to ranges."""
    first, middle, last = computer.network.layers
    unread = np.zeros((reader_inputs(seats) - computer.network.inputs, first.shape[1]))
    raises = [FIRST_RAISE + bisect_right(EDGES[:-1], size) - 1 for size in SIZES]
    outputs = last.reshape(len(last), MOVES, -1)[:, [*range(FIRST_RAISE), *raises]]
    layers = [
        np.vstack([first[:-1], unread, first[-1]]),
        middle,
        outputs.reshape(len(last), -1) / 2,
    ]
    return NetworkPlayer(Network(layers), person=True)
