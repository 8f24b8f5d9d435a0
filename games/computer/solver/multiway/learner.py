"""Improve a player from batches of hands, by actor-critic over every move and group at once."""

from collections.abc import Sequence

import numpy as np

from games.computer.solver.multiway import bluffs, critic, directions
from games.computer.solver.multiway import ranges as ranged
from games.computer.solver.multiway.deck import Groups
from games.computer.solver.multiway.deviations import with_deviations
from games.computer.solver.multiway.directions import Turns
from games.computer.solver.multiway.players import NetworkPlayer
from games.computer.solver.multiway.ranges import Ranges
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import TURN

# How a hand's person strays: the chance of a move at random, and of a match whatever the cards.
_STYLES = np.array([(0.2, 0), (0.5, 0), (0.8, 0), (0.3, 0.4), (0.1, 0.8)])


def straying(hands: int, rng: np.random.Generator) -> Array:
    """For one seat in each hand. If more strayed, the others' results would be of no use."""
    return _STYLES[rng.integers(len(_STYLES), size=hands)]


class Learner:
    """Call `move` for each of its turns in a batch, then `learn`."""

    def __init__(
        self,
        player: NetworkPlayer,
        groups: Groups,
        rng: np.random.Generator,
        *,
        bluff_bonus: float = 0.0,
        deviates: bool = False,
        lively: bool = False,
    ) -> None:
        self.player, self.groups, self._rng = player, groups, rng
        self._bluff_bonus, self._deviates, self._lively = bluff_bonus, deviates, lively
        self._critic = critic.untrained(player.network, len(groups.chances), rng)
        # The batch so far: its turns, and the values in the player's layers and the critic's.
        self._steps: list[tuple[Turns, list[Array], list[Array]]] = []

    def move(self, states: Array, hands: Array, ranges: Ranges, explore: Array) -> None:
        choices, before = self.player(states, hands, ranges, self._rng), states[hands]
        menus, chances, layers = choices
        own, fit, weight = _take(states, hands, ranges.own, ranges.fit, ranges.weight)
        # Rare scores play the largest pots, so they count for more than their chance.
        possible = np.sqrt(self.groups.chances) * fit
        likely = _shares(possible * own)
        focus = 0.8 * likely + 0.2 * _shares(possible)
        won = ranged.winnings(states, hands, before[:, TURN], ranges.lower, ranges.equal)
        worth, judged = critic.judge(self._critic, before, choices, won, likely)
        appeal = worth
        if self._bluff_bonus:
            appeal = worth + bluffs.bonuses(before, menus, won, self._bluff_bonus)
        if self._deviates:
            choices = choices._replace(chances=with_deviations(before, menus, chances, appeal))
        made = ranged.step(states, hands, ranges, self.groups, choices, self._rng, explore)
        turns = Turns(before, hands, menus, chances, worth, appeal, focus, weight, *made)
        self._steps.append((turns, layers, judged))

    def learn(
        self, states: Array, ranges: Ranges, rate: float, critic_rate: float, temperature: float
    ) -> None:
        """The `temperature`, in pots, is a bonus for entropy that keeps the player mixing."""
        fields, layers, judged = map(_joined, zip(*self._steps, strict=True))
        turns, self._steps = Turns(*fields), []
        shape = ranges.weight.shape
        hands, seats = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
        won = ranged.winnings(states, hands, seats, ranges.lower, ranges.equal)
        surprise = directions.surprises(turns, won.reshape(shape), ranges.weight.copy())
        self._critic.improve(judged, directions.for_critic(turns, surprise), critic_rate, self._rng)
        if rate:
            penalty = layers.pop().reshape(turns.chances.shape) * np.float32(temperature)
            gains = directions.for_player(turns, surprise, penalty, self._lively)
            self.player.network.improve(layers, gains, rate, self._rng)


def _joined(steps: Sequence[Sequence[Array]]) -> list[Array]:
    return [*map(np.concatenate, zip(*steps, strict=True))]


def _shares(weights: Array) -> Array:
    padded = weights + np.float32(1e-12)
    return padded / padded.sum(1, keepdims=True)


@compiled
def _take(states: Array, hands: Array, own: Array, fit: Array, weight: Array) -> Array:
    """The seat's `own`, its rivals' `fit` together, and its `weight`, which goes back to 1."""
    taken = np.ones((3, len(hands), own.shape[2]), np.float32)
    for row, hand in enumerate(hands):
        turn = states[hand, TURN]
        for group in range(own.shape[2]):
            taken[0, row, group] = own[hand, turn, group]
            taken[2, row, group] = weight[hand, turn, group]
            weight[hand, turn, group] = 1
        for seat in range(own.shape[1]):
            if seat != turn:
                for group in range(own.shape[2]):
                    taken[1, row, group] *= fit[hand, seat, group]
    return taken
