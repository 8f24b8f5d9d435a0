"""Learn the strategy for one table size by self-play, with a challenger in one seat.

Against copies of itself alone, a network never learns to answer what none of them does. The
challenger is a second network that learns faster, mixes more and is given its rivals' ranges. It
finds the weak spots as a person would, and goes back to each until the computers have mended it.
They are not told which seat is the challenger's, and each plays for its own chips.
"""

from functools import partial

import numpy as np
from tqdm import trange

from games.computer.bands import MOVES
from games.computer.features import feature_count
from games.computer.solver.multiway.bluffs import BONUSES
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.learner import Learner, straying
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import NetworkPlayer, reader_inputs
from games.computer.solver.multiway.ranges import Ranges, at_the_deal
from games.computer.solver.multiway.rules import Array
from games.computer.solver.multiway.tables import varied
from games.computer.state import NOBODY, TURN

BATCHES = {3: 20_000, 4: 24_000, 5: 20_000, 6: 20_000}

_WIDTH = 96
_HANDS = 256  # in a batch
_STRAYING = 0.7  # of what the attacker does
# At the start and the end.
_RATES = (1e-3, 1e-4)
_TEMPERATURES, _CHALLENGER_TEMPERATURES = (0.04, 0.004), (0.06, 0.025)
# Times the computers' rate. A critic has to keep up with changing players.
_CHALLENGER_PACE, _CRITIC_PACE = 3, 3


def train(seats: int, batches: int) -> Network:
    rng, known = np.random.default_rng(seats), groups(seats)
    widths = [_WIDTH, _WIDTH, MOVES * len(known.chances)]
    network = Network.untrained([feature_count(seats), *widths], rng)
    other = Network.untrained([reader_inputs(seats), *widths], rng)
    learner = partial(Learner, groups=known, rng=rng, bluff_bonus=BONUSES[seats], deviates=True)
    computers = learner(NetworkPlayer(network), lively=True)
    challenger = learner(NetworkPlayer(other))
    first, last = zip(_RATES, _TEMPERATURES, _CHALLENGER_TEMPERATURES, strict=True)
    schedule = np.geomspace(first, last, batches)
    # Self-play circles round an equilibrium, so the result is the mean of the last networks.
    average = Network(network.layers)
    for batch in trange(batches, desc=f"{seats} seats", unit="batch", disable=None):
        states, person = varied(seats, _HANDS, rng)
        ranges = at_the_deal(known, _HANDS, seats)
        _play_out(states, person, ranges, computers, challenger, _STRAYING * straying(_HANDS, rng))
        rate, temperature, its_temperature = schedule[batch]
        computers.learn(states, ranges, rate, _CRITIC_PACE * rate, temperature)
        challenger.learn(
            states, ranges, _CHALLENGER_PACE * rate, _CRITIC_PACE * rate, its_temperature
        )
        average.move_towards(network, 1 / max(1, batch - batches * 4 // 5))
    return average


def _play_out(
    states: Array,
    person: Array,
    ranges: Ranges,
    computers: Learner,
    challenger: Learner,
    explore: Array,
) -> None:
    while (going := states[:, TURN] != NOBODY).any():
        its_turn = states[:, TURN] == person
        if len(hands := np.flatnonzero(going & ~its_turn)):
            computers.move(states, hands, ranges, np.zeros_like(explore))
        if len(hands := np.flatnonzero(its_turn)):
            challenger.move(states, hands, ranges, explore)
