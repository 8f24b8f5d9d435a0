"""Learn the strategy for one table size by self-play."""

import numpy as np
from tqdm import trange

from games.computer.bands import MOVES
from games.computer.features import feature_count
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.learner import Learner
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import NetworkPlayer
from games.computer.solver.multiway.tables import varied

# Training three times as long did not make the four-seat network harder to beat.
BATCHES = {3: 6_000, 4: 4_000, 5: 7_000, 6: 6_000}

_WIDTH = 96
_HANDS = 192  # in a batch
_RATES = (1e-3, 1e-4)  # at the start and the end
_TEMPERATURES = (0.06, 0.007)  # in pots
_MEMORY = 300  # batches that make up the recent past


def train(seats: int, batches: int) -> Network:
    rng, scores = np.random.default_rng(seats), groups(seats)
    widths = [feature_count(seats), _WIDTH, _WIDTH, MOVES * len(scores.chances)]
    network = Network.untrained(widths, rng)
    learner = Learner(NetworkPlayer(network), seats, scores, rng)
    rates, temperatures = (np.geomspace(*ends, batches) for ends in (_RATES, _TEMPERATURES))
    # Self-play circles round an equilibrium, so the result is the mean of the last networks.
    past, average = Network(network.layers), Network(network.layers)
    for batch in trange(batches, desc=f"{seats} seats", unit="batch", disable=None):
        learner.learn(*varied(seats, _HANDS, rng), None, rates[batch], temperatures[batch], past)
        past.move_towards(network, 1 / _MEMORY)
        average.move_towards(network, 1 / max(1, batch - batches * 4 // 5))
    return average
