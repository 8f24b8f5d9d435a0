"""A margin against bluffs: in self-play, a raise with poor cards is paid a small bonus.

Learning leaves errors, and passing too often is by far the dearer one: a person can bluff with
most hands, but holds the best cards seldom. The bonus makes the rivals pay a little more often
than an equilibrium would, so that a real bluff loses. How often the computers bluff is set by
their rivals' pot odds, which it does not change.
"""

import numpy as np

from games.computer.bands import ALL_IN, ILLEGAL
from games.computer.solver.multiway.critic import at_stake
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import POT

# By seats, of the chips risked. The more rivals must pass, the more their errors add up.
BONUSES = {3: 0.05, 4: 0.05, 5: 0.06, 6: 0.07}


@compiled
def bonuses(states: Array, menus: Array, won: Array, rate: float) -> Array:
    """By hand, move and group. `won` is what each group takes if the cards open now."""
    found = np.zeros((*menus.shape, won.shape[1]), np.float32)
    for row, state in enumerate(states):
        for move in range(ALL_IN, menus.shape[1]):
            if menus[row, move] != ILLEGAL:
                most = rate * at_stake(state, menus[row, move])[0]
                for group in range(won.shape[1]):
                    found[row, move, group] = most * (1 - won[row, group] / state[POT])
    return found
