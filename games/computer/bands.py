"""A computer's menu at three to six seats. Each raise is drawn from a band of sizes.

The bands cover every amount, so that self-play meets whatever a person may bet. The sizes are
drawn before the move is chosen: if a whole band were bet with the same hands, its top would be
passed to too often, and its bottom paid too often.
"""

from math import log

from games.computer.state import (
    CIRCLES,
    NO_LIMIT,
    POT,
    SEATS,
    STAKE,
    TURN,
    TURNS,
    State,
    can_bet,
    can_match,
    can_raise,
    can_show,
    chips_left,
)

# What a raise adds to the stake, in pots. All but one chip is a move of its own: it risks as
# much as all-in, but leaves the raiser in the betting.
EDGES = (0.0, 0.04, 0.12, 0.3, 0.6, 1.2, 2.5, 4.5, 1000.0)

PASS, MATCH, SHOW, ALL_IN, ALL_BUT_ONE, FIRST_RAISE = range(6)
MOVES = FIRST_RAISE + len(EDGES) - 1
ILLEGAL = -1

# With no circle limit, staying in after this many turns takes this part of the pot.
FREE_TURNS = 8
LEAST_PART = 8


def fixed_moves(state: State, chips: list[int]) -> None:
    """Fill in the moves that have one price, and mark the rest as illegal."""
    left = chips_left(state, state[TURN])
    for move in range(len(chips)):
        chips[move] = ILLEGAL
    chips[PASS] = 0
    if can_match(state):
        chips[MATCH] = min(state[STAKE], left)
    if can_show(state):
        chips[SHOW] = state[STAKE]
    if can_raise(state):
        chips[ALL_IN] = left
        if left - 1 > state[STAKE]:
            chips[ALL_BUT_ONE] = left - 1


def computer_menu(state: State, along: float, chips: list[int]) -> None:
    """Fill in the cost of each move, with every raise that far along its band, from 0 to 1."""
    fixed_moves(state, chips)
    turn, stake, pot = state[TURN], state[STAKE], state[POT]
    left, floor = chips_left(state, turn), 0
    if state[CIRCLES] == NO_LIMIT and state[TURNS + turn] >= FREE_TURNS:
        floor = min(left, pot // LEAST_PART)
    for move in (MATCH, ALL_BUT_ONE):
        if chips[move] < floor:
            chips[move] = ILLEGAL
    if chips[ALL_IN] == ILLEGAL:
        return
    # More than the richest rival has left is the same as all-in.
    richest = 0
    for seat in range(state[SEATS]):
        if seat != turn and can_bet(state, seat):
            richest = max(richest, chips_left(state, seat))
    for band in range(len(EDGES) - 1):
        low = max(stake + 1 + int(EDGES[band] * pot), floor)
        high = min(stake + int(EDGES[band + 1] * pot), left - 2, richest)
        if low <= high:
            chips[FIRST_RAISE + band] = min(high, int(low * ((high + 1) / low) ** along))


def drawn_between(low: int, high: int, chips: int) -> tuple[float, float]:
    """The least and most `along` at which a move that costs `low` to `high` costs these chips."""
    if low == high:
        return 0.0, 1.0
    whole = log((high + 1) / low)
    return log(chips / low) / whole, log((chips + 1) / low) / whole
