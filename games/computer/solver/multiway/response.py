"""Learn a reply to the computers, as a person who knew their strategy might."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from games.computer.bands import EDGES, FIRST_RAISE, MOVES
from games.computer.solver.contest import Table
from games.computer.solver.multiway.deck import Groups, by_group
from games.computer.solver.multiway.learner import Learner, straying
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import SIZES, NetworkPlayer
from games.computer.solver.multiway.ranges import at_the_deal, step, to_act
from games.computer.solver.multiway.tables import ordinary

_HANDS = 360  # in a batch
_CRITIC_PACE = 5  # times the player's rate


def imitation(computer: NetworkPlayer, groups: Groups) -> NetworkPlayer:
    """The computer's strategy on the attacker's menu, softened: a place to start from."""
    *hidden, last = computer.network.layers
    raises = [FIRST_RAISE + bisect_right(EDGES[:-1], size) - 1 for size in SIZES]
    outputs = last.reshape(len(last), MOVES, -1)[:, [*range(FIRST_RAISE), *raises]]
    softened = by_group(outputs, groups).reshape(len(last), -1) / 2
    return NetworkPlayer(Network([*hidden, softened]), person=True)


def respond(
    learner: Learner,
    seats: int,
    computer: NetworkPlayer,
    tables: Sequence[Table],
    batches: int,
    rng: np.random.Generator,
) -> NetworkPlayer:
    """Train at these tables. The player returned keeps to the moves that it likes best."""
    rates, temperatures = np.geomspace(3e-3, 3e-4, batches), np.geomspace(0.03, 0.002, batches)
    count = -(-_HANDS // (seats * len(tables))) * seats * len(tables)  # whole rounds
    for batch, rate in enumerate(rates):
        states, person = ordinary(seats, tables, count)
        ranges, explore = at_the_deal(learner.groups, count, seats), straying(count, rng)
        while any(map(len, waiting := to_act(states, person))):
            own, others = waiting
            if len(others):
                answers = computer(states, others, rng)
                step(states, others, ranges, learner.groups, answers, rng, np.zeros_like(explore))
            else:
                learner.move(states, own, ranges, explore)
        critic_only = batch < batches // 10
        learner.learn(
            states, ranges, 0 if critic_only else rate, _CRITIC_PACE * rate, temperatures[batch]
        )
    return NetworkPlayer(Network(learner.player.network.layers), person=True, rare=0.9)
