"""Hands played without dealing: each seat holds every group of cards at once, with a weight.

One line of betting then says something about every score, and the luck of the cards is gone.
Card removal is exact between a seat and each rival, and left out between two rivals.
"""

from typing import NamedTuple

import numpy as np

from games.computer.bands import ILLEGAL, MATCH, PASS
from games.computer.solver.multiway.deck import Groups, by_group
from games.computer.solver.multiway.players import Choices, Player
from games.computer.solver.multiway.rules import Array, compiled, next_pot, play, reach
from games.computer.state import ANTE, NOBODY, PAID, PASSED, SEATS, TURN

_TINY = np.float32(1e-12)
# Gauss's three points: the share of a pot with ties is the integral of a polynomial.
_POINTS = ((0.1127017, 5 / 18), (0.5, 8 / 18), (0.8872983, 5 / 18))


class Ranges(NamedTuple):
    """By hand, seat and group."""

    own: Array  # how well each group fits the seat's moves
    # The rest are by the group of someone who looks at this seat.
    fit: Array  # how likely its moves were
    lower: Array  # the chance that it scores less
    equal: Array
    # How much likelier the rivals' moves are with each group than as they were sampled.
    weight: Array


class Made(NamedTuple):
    """The moves of one step, by hand."""

    move: Array
    chips: Array
    chance: Array  # with which it was sampled


def at_the_deal(groups: Groups, hands: int, seats: int) -> Ranges:
    ones = np.ones(len(groups.chances), np.float32)
    fields = (ones, *(ones @ groups.rivals).reshape(3, -1), ones)
    return Ranges(*(np.tile(field, (hands, seats, 1)) for field in fields))


def step(
    states: Array,
    hands: Array,
    ranges: Ranges,
    groups: Groups,
    choices: Choices,
    rng: np.random.Generator,
    explore: Array,
) -> Made:
    """Sample and make a move in each of these hands.

    `explore` gives each hand's chance of a move at random, and of a match whatever the cards.
    """
    count = len(hands)
    made = Made(np.empty(count, np.int64), np.empty(count, np.int64), np.empty(count, np.float32))
    chances = by_group(choices.chances, groups)
    menus, luck = choices.chips, rng.random(count)
    _step(
        states, hands, *ranges, groups.chances, groups.rivals, menus, chances, explore, luck, *made
    )
    return made


def to_act(states: Array, person: Array) -> tuple[Array, Array]:
    """The hands that wait for the person, and for a computer while the person is still in."""
    turn = states[:, TURN]
    going = (turn != NOBODY) & (states[np.arange(len(states)), PASSED + person] == 0)
    return np.flatnonzero(going & (turn == person)), np.flatnonzero(going & (turn != person))


def expected(
    states: Array,
    person: Array,
    groups: Groups,
    players: tuple[Player, Player],
    rng: np.random.Generator,
) -> Array:
    """The antes that the person, who is the first player, nets in each hand with each group."""
    ranges = at_the_deal(groups, len(states), states[0, SEATS])
    explore, own = np.zeros((len(states), 2)), np.ones_like(ranges.own[:, 0])
    while any(map(len, waiting := to_act(states, person))):
        for hands, player in zip(waiting, players, strict=True):
            if len(hands):
                choices = player(states, hands, rng)
                made = step(states, hands, ranges, groups, choices, rng, explore)
                if player is players[0]:
                    sampled = by_group(choices.chances[np.arange(len(hands)), made.move], groups)
                    own[hands] *= sampled / made.chance[:, None]
    every = np.arange(len(states))
    won = winnings(states, every, person, ranges.lower, ranges.equal)
    paid = states[every, PAID + person, None]
    return own * ranges.weight[every, person] * (won - paid) / states[:, ANTE, None]


@compiled
def winnings(states: Array, hands: Array, seats: Array, lower: Array, equal: Array) -> Array:
    """The chips that each of these seats takes with each group, if the cards open now."""
    groups = lower.shape[2]
    won, share = np.zeros((len(hands), groups), np.float32), np.empty(groups, np.float32)
    for row, hand in enumerate(hands):
        state, level = states[hand], 0
        while level < reach(state, seats[row]):
            level, chips = next_pot(state, level)
            for point, part in _POINTS:
                share[:] = chips * part
                for rival in range(state[SEATS]):
                    if rival != seats[row] and reach(state, rival) >= level:
                        for group in range(groups):
                            tied = np.float32(point) * equal[hand, rival, group]
                            share[group] *= lower[hand, rival, group] + tied
                for group in range(groups):
                    won[row, group] += share[group]
    return won


@compiled
def _step(
    states: Array,
    hands: Array,
    own: Array,
    fit: Array,
    lower: Array,
    equal: Array,
    weight: Array,
    dealt: Array,
    rivals: Array,
    menus: Array,
    chances: Array,
    explore: Array,
    luck: Array,
    moves: Array,
    chips: Array,
    sampled: Array,
) -> None:
    seats, groups = own.shape[1:]
    held, seen = np.empty(groups, np.float32), np.empty(3 * groups, np.float32)
    mix = np.empty(menus.shape[1])
    for row, hand in enumerate(hands):
        turn = states[hand, TURN]
        for group in range(groups):
            held[group] = dealt[group] * own[hand, turn, group]
        for seat in range(seats):
            if seat != turn:
                for group in range(groups):
                    held[group] = held[group] * fit[hand, seat, group] + _TINY
        move, sampled[row] = _sample(held, chances[row], menus[row], explore[hand], luck[row], mix)

        total = _TINY
        for group in range(groups):
            own[hand, turn, group] *= chances[row, move, group]
            total += dealt[group] * own[hand, turn, group]
        seen[:] = 0
        for group in range(groups):
            part = own[hand, turn, group] / total + _TINY
            own[hand, turn, group] = part
            for column in range(3 * groups):
                seen[column] += part * rivals[group, column]
        for group in range(groups):
            now = seen[group] + _TINY
            held[group] = now / fit[hand, turn, group] * total / sampled[row] + np.float32(1e-4)
            fit[hand, turn, group] = now
            lower[hand, turn, group] = seen[groups + group] / now
            equal[hand, turn, group] = seen[2 * groups + group] / now
        for seat in range(seats):
            if seat != turn:
                for group in range(groups):
                    weight[hand, seat, group] *= held[group]

        moves[row], chips[row] = move, menus[row, move]
        play(states[hand], move, chips[row])


@compiled
def _sample(
    held: Array, chances: Array, menu: Array, explore: Array, luck: float, mix: Array
) -> tuple[int, float]:
    total, paying = 0.0, 0
    for move in range(len(mix)):
        chance = np.float32(0)
        for group in range(len(held)):
            chance += held[group] * chances[move, group]
        mix[move] = chance
        total += float(chance)
        paying += move != PASS and menu[move] != ILLEGAL
    at_random, matching = explore[0], explore[1] * (menu[MATCH] != ILLEGAL)
    last = PASS
    for move in range(len(mix)):
        mix[move] *= (1 - at_random - matching) / total
        if menu[move] != ILLEGAL:
            mix[move] += at_random / (paying + 1) + matching * (move == MATCH)
        if mix[move] > 0:
            last = move
            luck -= mix[move]
            if luck < 0:
                break
    return last, mix[last]
