"""The rules of Yurdon, compiled. A test holds them to games.yurdon."""

from inspect import getmembers, isfunction
from typing import Any

from numba import njit
from numba.extending import register_jitable

from games.computer import bands, features
from games.computer import state as state_module
from games.computer.solver import lively
from games.computer.state import (
    CIRCLES,
    NO_LIMIT,
    NOBODY,
    PAID,
    PASSED,
    POT,
    SEATS,
    TURN,
    TURNS,
    can_bet,
    chips_left,
    covers,
    pay_antes,
    record,
)

# Compiled code passes arrays where play passes lists, which no one annotation covers.
Array = Any

compiled = njit(fastmath=True, error_model="numpy")

for _module in (state_module, bands, features, lively):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy")(_function)


@compiled
def start(states: Array) -> None:
    """Begin hands whose seats, ante, circles and stacks are filled in."""
    for state in states:
        pay_antes(state)
        state[TURN] = _next_turn(state, state[SEATS] - 1)


@compiled
def play(state: Array, move: int, chips: int) -> None:
    record(state, state[TURN], chips)
    state[TURN] = NOBODY if move == bands.SHOW else _next_turn(state, state[TURN])


@compiled
def _next_turn(state: Array, after: int) -> int:
    first, bettors, still_in = NOBODY, 0, 0
    for step in range(state[SEATS], 0, -1):
        seat = (after + step) % state[SEATS]
        still_in += not state[PASSED + seat]
        if can_bet(state, seat):
            first, bettors = seat, bettors + 1
    if still_in == 1 or bettors == 0 or (bettors == 1 and covers(state, first)):
        return NOBODY
    if state[CIRCLES] != NO_LIMIT and state[TURNS + first] == state[CIRCLES]:
        return NOBODY
    return first


@compiled
def reach(state: Array, seat: int) -> int:
    """The most that a seat can win from any one player."""
    if state[PASSED + seat]:
        return 0
    return int(state[PAID + seat] if chips_left(state, seat) == 0 else state[POT])


@compiled
def next_pot(state: Array, below: int) -> tuple[int, int]:
    """The reach that the pot above `below` asks for, and its chips."""
    level, chips = state[POT], 0
    for seat in range(state[SEATS]):
        if reach(state, seat) > below:
            level = min(level, reach(state, seat))
    for seat in range(state[SEATS]):
        chips += min(state[PAID + seat], level) - min(state[PAID + seat], below)
    return level, chips


@compiled
def net(state: Array, scores: Array, seat: int) -> int:
    """What a seat that has passed, or whose hand is over, comes away with."""
    won, level = -int(state[PAID + seat]), 0
    while level < reach(state, seat):
        level, chips = next_pot(state, level)
        beaten, winners, earlier = False, 0, 0
        for other in range(state[SEATS]):
            if reach(state, other) >= level:
                beaten |= scores[other] > scores[seat]
                winners += scores[other] == scores[seat]
                earlier += scores[other] == scores[seat] and other < seat
        if not beaten:
            won += chips // winners + (earlier < chips % winners)
    return won
