"""Rare moves in self-play, made with the cards that gain most by them.

A bet that the strategy all but never makes says nothing about the cards, so the answer to it
would drift until a person could live on that bet. The critic sees such a hole long before the
player's network does, and these moves make the rivals close it.
"""

import numpy as np

from games.computer.solver.multiway.critic import at_stake
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import POT, STAKE

_ZERO, _ONE = np.float32(0), np.float32(1)
_ALWAYS = np.float32(0.00005)  # the chance added to every payment
_IF_AS_GOOD = np.float32(0.005)  # and to one worth as much as the strategy's own mix
_MOST_GAIN = np.float32(0.25)  # in pots


@compiled
def with_deviations(states: Array, menus: Array, chances: Array, worth: Array) -> Array:
    rows, moves, groups = chances.shape
    mixed = np.empty_like(chances)
    value, total = np.empty(groups, np.float32), np.empty(groups, np.float32)
    for row in range(rows):
        value[:], total[:] = 0, 1
        for move in range(moves):
            for group in range(groups):
                value[group] += chances[row, move, group] * worth[row, move, group]
        for move in range(moves):
            paying = np.float32(menus[row, move] > 0)
            # The critic is less sure of a large bet, so its gain counts for less.
            risk = at_stake(states[row], max(menus[row, move], 0))[0]
            per_pot = np.float32(1 / (states[row, POT] + states[row, STAKE] + risk / 4))
            for group in range(groups):
                gain = min((worth[row, move, group] - value[group]) * per_pot, _MOST_GAIN)
                appeal = max(_ONE + gain, _ZERO)
                for _ in range(4):  # the 16th power, which is cheaper than an exponential
                    appeal *= appeal
                added = paying * (_ALWAYS + _IF_AS_GOOD * appeal)
                mixed[row, move, group] = chances[row, move, group] + added
                total[group] += added
        for move in range(moves):
            for group in range(groups):
                mixed[row, move, group] /= total[group]
    return mixed
