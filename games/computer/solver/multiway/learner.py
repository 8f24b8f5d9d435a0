"""Improve a player from batches of hands, by actor-critic over every move and group at once."""

from collections.abc import Sequence

import numpy as np

from games.computer.solver.multiway import bluffs, critic, directions
from games.computer.solver.multiway import ranges as ranged
from games.computer.solver.multiway.deck import Groups
from games.computer.solver.multiway.deviations import with_deviations
from games.computer.solver.multiway.directions import Turns
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import NetworkPlayer, Player, shift
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import NOBODY, TURN

_CRITIC_PACE = 5  # times the player's rate: it has to keep up with a changing player
_PULL = 0.06  # in pots, towards the player's recent past; it damps the swings of self-play
# How a hand's person strays: the chance of a move at random, and of a match whatever the cards.
_STYLES = np.array([(0.2, 0), (0.5, 0), (0.8, 0), (0.3, 0.4), (0.1, 0.8)])


class Learner:
    def __init__(
        self, player: NetworkPlayer, seats: int, groups: Groups, rng: np.random.Generator
    ) -> None:
        self.player, self._seats, self._groups, self._rng = player, seats, groups, rng
        outputs = player.network.layers[-1].shape[1]
        self._critic = critic.untrained(seats, len(groups.chances), outputs, rng)

    def learn(
        self,
        states: Array,
        person: Array,
        computer: Player | None,
        rate: float,
        temperature: float,
        past: Network | None = None,
        critic_only: bool = False,
    ) -> None:
        """Play these hands in the person's seat against `computer`, or else in every seat.

        The `temperature`, in pots, is a bonus for entropy that keeps the player mixing.
        """
        ranges = ranged.at_the_deal(self._groups, len(states), self._seats)
        turns, layers, judged = self._play(states, person, computer, ranges)
        hands, seats = np.divmod(np.arange(len(states) * self._seats), self._seats)
        won = ranged.winnings(states, hands, seats, ranges.lower, ranges.equal)
        surprise = directions.surprises(turns, won.reshape(ranges.weight.shape), ranges.weight)
        errors = directions.for_critic(turns, surprise)
        self._critic.improve(judged, errors, _CRITIC_PACE * rate, self._rng)
        if critic_only:
            return
        penalty = layers.pop().reshape(turns.chances.shape)
        penalty *= np.float32(temperature + (_PULL if past else 0))
        if past:
            liked = past.forward(layers[0])[-1].reshape(penalty.shape)
            shift(liked, turns.menu)
            liked *= _PULL
            penalty -= liked
        gains = directions.for_player(turns, surprise, penalty, computer is None)
        self.player.network.improve(layers, gains, rate, self._rng)

    def _play(
        self, states: Array, person: Array, computer: Player | None, ranges: ranged.Ranges
    ) -> tuple[Turns, list[Array], list[Array]]:
        """The learner's turns, with the values in its network's layers and in the critic's."""
        groups, rng = self._groups, self._rng
        style = _STYLES[rng.integers(len(_STYLES), size=len(states))]
        turns: list[Turns] = []
        layers: list[list[Array]] = []
        judged: list[list[Array]] = []
        while True:
            # Only the person's seat strays this far, so the others' results stay usable.
            explore = style * (states[:, TURN] == person)[:, None]
            if computer is None:
                hands = np.flatnonzero(states[:, TURN] != NOBODY)
            else:
                hands, others = ranged.to_act(states, person)
                if len(others):
                    answers = computer(states, others, rng)
                    ranged.step(states, others, ranges, groups, answers, rng, explore)
                    continue
            if not len(hands):
                return Turns(*_joined(turns)), _joined(layers), _joined(judged)
            choices, before = self.player(states, hands, rng), states[hands]
            menus, chances, values = choices
            own, fit, weight = _take(states, hands, ranges.own, ranges.fit, ranges.weight)
            # Rare scores play the largest pots, so they count for more than their chance.
            possible = np.sqrt(groups.chances) * fit
            likely = _shares(possible * own)
            focus = 0.8 * likely + 0.2 * _shares(possible)
            won = ranged.winnings(states, hands, before[:, TURN], ranges.lower, ranges.equal)
            worth, critic_values = critic.judge(self._critic, before, choices, won, likely)
            appeal = worth
            if computer is None:
                appeal = worth + bluffs.bonuses(before, menus, won, bluffs.BONUS)
                choices = choices._replace(chances=with_deviations(before, menus, chances, appeal))
            made = ranged.step(states, hands, ranges, groups, choices, rng, explore)
            turns.append(Turns(before, hands, menus, chances, worth, appeal, focus, weight, *made))
            layers.append(values)
            judged.append(critic_values)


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
