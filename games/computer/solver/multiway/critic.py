"""A network that learns what each move is worth, beyond opening the cards at once."""

import numpy as np

from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.ranges import Choices
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import PAID, PASSED, POT, SEATS, STACK, TURN, chips_left


def untrained(player: Network, groups: int, rng: np.random.Generator) -> Network:
    widths = [layer.shape[1] for layer in player.layers]
    return Network.untrained([player.inputs + 2 * groups, *widths], rng)


def judge(
    critic: Network, states: Array, choices: Choices, won: Array, likely: Array
) -> tuple[Array, list[Array]]:
    """The chips that each move gains with each group, and the inputs of the critic's layers.

    By group, `won` is what opening the cards now would win, and `likely` how likely the seat
    is to hold it after its moves so far.
    """
    share = won / states[:, POT, None].astype(np.float32)
    *layers, last = critic.forward(np.hstack([choices.layers[0], 2 * share, 2 * np.sqrt(likely)]))
    worth = last.reshape(choices.chances.shape)
    _in_chips(worth, states, choices.chips, share)
    return worth, layers


@compiled
def at_stake(state: Array, chips: int) -> tuple[int, int]:
    """How much of a payment can be lost, and how much of the pot can be won with it."""
    turn, richest, covered, pot = state[TURN], 0, 0, 0
    all_in = chips >= chips_left(state, turn)
    for seat in range(state[SEATS]):
        pot += min(state[PAID + seat], state[STACK + turn] if all_in else state[POT])
        if seat != turn and not state[PASSED + seat]:
            richest = max(richest, chips_left(state, seat))
            covered = max(covered, state[STACK + seat] - state[PAID + turn])
    return (chips if chips < richest else min(chips, max(covered, richest))), pot


@compiled
def _in_chips(worth: Array, states: Array, menus: Array, share: Array) -> None:
    rows, moves, groups = worth.shape
    for row in range(rows):
        for move in range(moves):
            risk, pot = at_stake(states[row], menus[row, move]) if menus[row, move] > 0 else (0, 0)
            size, cost = np.float32(pot + risk), np.float32(risk)
            for group in range(groups):
                part = worth[row, move, group] + share[row, group]
                worth[row, move, group] = size * part - cost
