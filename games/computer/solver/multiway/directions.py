"""Which way a batch of hands should move the critic's outputs, and the player's."""

from typing import NamedTuple

import numpy as np

from games.computer.bands import ILLEGAL, PASS
from games.computer.solver.lively import dullness
from games.computer.solver.multiway.critic import at_stake
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.state import ANTE, POT, STAKE, TURN, chips_left

_ZERO, _ONE = np.float32(0), np.float32(1)
_REVIVAL = np.float32(0.03)  # a good move gains as if it had this much more chance
_DULL_COST = 0.16  # antes, charged for an opening bet only in choosing it
_TRACE = np.float32(0.8)  # how much of a later surprise is passed back to the turn before
# Limits on the corrections for how hands were sampled, so that no one hand swamps a batch.
_MOST_WEIGHT, _LEAST_SAMPLED = np.float32(4), np.float32(0.2)


class Turns(NamedTuple):
    """The learner's turns in a batch, in order of play."""

    state: Array
    hand: Array
    menu: Array
    chances: Array
    worth: Array  # of each move with each group, by the critic
    appeal: Array  # the same, with any bonus for a bluff
    focus: Array  # how much each group counts
    weight: Array  # of the rivals' moves since the seat's last turn
    move: Array
    chips: Array
    sampled: Array


@compiled
def surprises(turns: Turns, later: Array, weight: Array) -> Array:
    """By turn and group, how many chips more the move made gained than the critic expected.

    Working back from the end, `later` is what a seat gains from its next turn on, and `weight`
    is that of the rivals' moves up to then.
    """
    chances, worth = turns.chances, turns.worth
    rows, moves, groups = chances.shape
    found, value = np.empty((rows, groups), np.float32), np.empty(groups, np.float32)
    for row in range(rows - 1, -1, -1):
        hand, seat, made = turns.hand[row], turns.state[row, TURN], turns.move[row]
        value[:] = 0
        for move in range(moves):
            for group in range(groups):
                value[group] += chances[row, move, group] * turns.appeal[row, move, group]
        paid, paying = np.float32(turns.chips[row]), np.float32(made != PASS)
        for group in range(groups):
            surprise = (later[hand, seat, group] - paid - worth[row, made, group]) * paying
            seen = min(weight[hand, seat, group], _MOST_WEIGHT)
            found[row, group] = seen * surprise
            trace = _TRACE * min(seen * chances[row, made, group] / turns.sampled[row], _ONE)
            later[hand, seat, group] = value[group] + trace * surprise
            weight[hand, seat, group] = turns.weight[row, group]
    return found


@compiled
def for_critic(turns: Turns, surprise: Array) -> Array:
    errors = np.zeros(turns.chances.shape, np.float32)
    for row, state in enumerate(turns.state):
        risk, pot = at_stake(state, turns.chips[row])
        scale = _importance(state) / np.float32(pot + risk)
        for group in range(surprise.shape[1]):
            errors[row, turns.move[row], group] = (
                scale * turns.focus[row, group] * surprise[row, group]
            )
    return errors.reshape(len(errors), -1)


@compiled
def for_player(turns: Turns, surprise: Array, penalty: Array, lively: bool) -> Array:
    """Towards the moves worth more, once each is charged its `penalty`, in pots."""
    chances = turns.chances
    rows, moves, groups = chances.shape
    gains = np.zeros(chances.shape, np.float32)
    mean, total = np.empty(groups, np.float32), np.empty(groups, np.float32)
    for row in range(rows):
        state, menu = turns.state[row], turns.menu[row]
        pot, ante = _pot_and_price(state), state[ANTE]
        per_pot, importance = np.float32(1 / pot), _importance(state)
        mean[:], total[:] = 0, 0
        for move in range(moves):
            if menu[move] == ILLEGAL:
                continue
            opens = lively and move != PASS and state[STAKE] == 0
            dull = np.float32(ante * _DULL_COST * dullness(menu[move], ante) if opens else 0.0)
            for group in range(groups):
                gain = (turns.appeal[row, move, group] - dull) * per_pot - penalty[row, move, group]
                gains[row, move, group] = gain
                mean[group] += chances[row, move, group] * gain
        for move in range(moves):
            if menu[move] == ILLEGAL:
                continue
            # What really happened makes up for some of the critic's error.
            real = per_pot / max(turns.sampled[row], _LEAST_SAMPLED) * (move == turns.move[row])
            for group in range(groups):
                gain = gains[row, move, group] - mean[group]
                step = (gain + real * surprise[row, group]) * chances[row, move, group]
                step = (step + _REVIVAL * max(gain, _ZERO)) * importance * turns.focus[row, group]
                gains[row, move, group] = step
                total[group] += step
        for move in range(moves):
            for group in range(groups):
                gains[row, move, group] -= chances[row, move, group] * total[group]
    return gains.reshape(rows, -1)


@compiled
def _importance(state: Array) -> np.float32:
    """Large pots count for more, but not in proportion: straying makes too many of them."""
    return np.float32((_pot_and_price(state) / state[ANTE]) ** 0.5)


@compiled
def _pot_and_price(state: Array) -> int:
    price = min(state[STAKE], chips_left(state, state[TURN]))
    return int(state[POT] + at_stake(state, price)[0])
