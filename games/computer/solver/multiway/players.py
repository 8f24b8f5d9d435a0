"""Players that answer for many hands at once, and for every group of cards in each."""

from dataclasses import dataclass

import numpy as np
from numba.extending import register_jitable

from games.computer import networks
from games.computer.bands import (
    ALL_BUT_ONE,
    FIRST_RAISE,
    ILLEGAL,
    MOVES,
    computer_menu,
    fixed_moves,
)
from games.computer.features import feature_count, features, place
from games.computer.multiway import RARE
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.ranges import Choices, Ranges
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import PASSED, POT, SEATS, STAKE, TURN, State

# What the attacker's raises add to the stake, in pots. The first is one chip.
SIZES = (0.0, 0.03, 0.07, 0.13, 0.22, 0.35, 0.55, 0.8, 1.2, 1.8, 2.7, 4.0, 6.0, 9.0)
PERSON_MOVES = FIRST_RAISE + len(SIZES)


@dataclass
class NetworkPlayer:
    network: Network
    person: bool = False  # whether it has the attacker's menu
    rare: float = 0.0

    def __call__(
        self, states: Array, hands: Array, ranges: Ranges, rng: np.random.Generator
    ) -> Choices:
        along = np.full(len(hands), 0.5) if self.person else rng.random(len(hands))
        return self.answer(states, hands, ranges, along)

    def answer(self, states: Array, hands: Array, ranges: Ranges, along: Array) -> Choices:
        chips = np.empty((len(hands), PERSON_MOVES if self.person else MOVES), np.int64)
        inputs = np.zeros((len(hands), self.network.inputs), np.float32)
        _observe(states, hands, along, self.person, chips, inputs)
        if (first := feature_count(states[0, SEATS])) < self.network.inputs:
            _read(states, hands, ranges, inputs[:, first:])
        layers = self.network.forward(inputs)
        liked = layers[-1].reshape(*chips.shape, -1)
        _shift(liked, chips)
        chances = np.exp(liked)
        _normalise(chances, chips, self.rare)
        return Choices(chips, chances, layers)


def reader_inputs(seats: int) -> int:
    """For a network that is also given the ranges."""
    return feature_count(seats) + seats * len(networks.group_scores(seats))


def shipped(seats: int) -> NetworkPlayer:
    return NetworkPlayer(Network.from_rows(networks.load(seats)), rare=RARE)


@register_jitable
def person_menu(state: State, chips: list[int]) -> None:
    """The attacker's moves: more sizes than a computer has, and no end to matching."""
    fixed_moves(state, chips)
    for size in range(len(SIZES)):
        amount = state[STAKE] + max(1, int(SIZES[size] * state[POT]))
        if amount < chips[ALL_BUT_ONE]:
            chips[FIRST_RAISE + size] = amount


@compiled
def _observe(
    states: Array, hands: Array, along: Array, person: bool, chips: Array, inputs: Array
) -> None:
    for row, hand in enumerate(hands):
        features(states[hand], along[row], inputs[row])
        if person:
            person_menu(states[hand], chips[row])
        else:
            computer_menu(states[hand], along[row], chips[row])


@compiled
def _read(states: Array, hands: Array, ranges: Ranges, inputs: Array) -> None:
    """By group: the chance that it is the best, then how well it fits each rival still in."""
    groups = ranges.own.shape[2]
    for row, hand in enumerate(hands):
        inputs[row, :groups] = 2
        for seat in range(states[hand, SEATS]):
            if seat != states[hand, TURN] and not states[hand, PASSED + seat]:
                at = groups * place(states[hand], seat)
                for group in range(groups):
                    tied = ranges.equal[hand, seat, group] / 2
                    inputs[row, group] *= ranges.lower[hand, seat, group] + tied
                    inputs[row, at + group] = 1 - 2 / (1 + ranges.own[hand, seat, group])


@compiled
def _shift(liked: Array, chips: Array) -> None:
    """Make the best legal move's output 0, and keep the rest from vanishing altogether."""
    rows, moves, groups = liked.shape
    best = np.empty(groups, np.float32)
    for row in range(rows):
        for group in range(groups):
            best[group] = liked[row, 0, group]
        for move in range(1, moves):
            if chips[row, move] != ILLEGAL:
                for group in range(groups):
                    best[group] = max(best[group], liked[row, move, group])
        for move in range(moves):
            for group in range(groups):
                below = liked[row, move, group] - best[group]
                liked[row, move, group] = min(max(below, np.float32(-14)), np.float32(0))


@compiled
def _normalise(chances: Array, chips: Array, rare: float) -> None:
    rows, moves, groups = chances.shape
    total = np.empty(groups, np.float32)
    for row in range(rows):
        total[:] = 0
        for move in range(moves):
            least = np.float32(rare if chips[row, move] != ILLEGAL else 2)
            for group in range(groups):
                chances[row, move, group] *= np.float32(chances[row, move, group] >= least)
                total[group] += chances[row, move, group]
        for move in range(moves):
            for group in range(groups):
                chances[row, move, group] /= total[group]
