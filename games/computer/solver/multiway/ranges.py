"""Hands played without dealing: each seat holds every group of cards at once, with a weight.

One line of betting then says something about every score, and the luck of the cards is gone.
Card removal is exact between a seat and each rival, and left out between two rivals.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from games.computer.bands import ILLEGAL, MATCH, PASS
from games.computer.solver.multiway.deck import Groups, by_group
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


class Choices(NamedTuple):
    chips: Array  # by hand and move
    chances: Array  # by hand, move and group
    layers: list[Array]  # as from `Network.forward`, the best move's output shifted to 0


# Takes all states, the numbers of those to answer, and all ranges.
Player = Callable[[Array, Array, Ranges, np.random.Generator], Choices]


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
    chances, luck = by_group(choices.chances, groups), rng.random(len(hands))
    made = _sample(states, hands, ranges, groups.chances, choices.chips, chances, explore, luck)
    make(states, hands, ranges, groups, chances, made)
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
                choices = player(states, hands, ranges, rng)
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
def make(
    states: Array, hands: Array, ranges: Ranges, known: Groups, chances: Array, made: Made
) -> None:
    """Make these moves, and narrow the range of each seat that moved by its `chances`."""
    (own, fit, lower, equal, weight), dealt, rivals = ranges, known.chances, known.rivals
    seats, groups = own.shape[1:]
    held, seen = np.empty(groups, np.float32), np.empty(3 * groups, np.float32)
    for row, hand in enumerate(hands):
        turn, move, sampled = states[hand, TURN], made.move[row], made.chance[row]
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
            held[group] = now / fit[hand, turn, group] * total / sampled + np.float32(1e-4)
            fit[hand, turn, group] = now
            lower[hand, turn, group] = seen[groups + group] / now
            equal[hand, turn, group] = seen[2 * groups + group] / now
        for seat in range(seats):
            if seat != turn:
                for group in range(groups):
                    weight[hand, seat, group] *= held[group]
        play(states[hand], move, made.chips[row])


@compiled
def _sample(
    states: Array,
    hands: Array,
    ranges: Ranges,
    dealt: Array,
    menus: Array,
    chances: Array,
    explore: Array,
    luck: Array,
) -> Made:
    made = Made(np.empty_like(hands), np.empty_like(hands), np.empty(len(hands), np.float32))
    held, mix = np.empty_like(dealt), np.empty(menus.shape[1])
    for row, hand in enumerate(hands):
        held[:] = dealt
        for seat in range(states[hand, SEATS]):
            fit = ranges.own if seat == states[hand, TURN] else ranges.fit
            for group in range(len(held)):
                held[group] = held[group] * fit[hand, seat, group] + _TINY
        move, made.chance[row] = _one(held, chances[row], menus[row], explore[hand], luck[row], mix)
        made.move[row], made.chips[row] = move, menus[row, move]
    return made


@compiled
def _one(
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
