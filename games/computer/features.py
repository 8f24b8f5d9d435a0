"""What a network is told about a hand. Cards are not among it: it answers for all of them."""

from math import sqrt

from games.computer.state import (
    ANTE,
    CIRCLES,
    LAST_CHIPS,
    LAST_SHARE,
    NO_LIMIT,
    PAID,
    PAID_SHARES,
    PASSED,
    POT,
    RAISED_SHARES,
    RAISER,
    RAISES,
    SEATS,
    STAKE,
    TURN,
    TURNS,
    State,
    betting_rivals,
    can_show,
    chips_left,
    covers,
)

_FOR_TABLE = 21
_FOR_SEAT = 13


def feature_count(seats: int) -> int:
    return _FOR_TABLE + _FOR_SEAT * seats


def features(state: State, along: float, out: list[float]) -> None:
    """Fill in a list of zeros: the table, the seat to act, then the rivals still in."""
    seats, turn, pot, ante = state[SEATS], state[TURN], state[POT], state[ANTE]
    left, turns = chips_left(state, turn), state[TURNS + turn]
    price, turns_left = min(state[STAKE], left), state[CIRCLES] - turns
    out[0] = 2 * sqrt(seats * ante / pot) - 1
    out[1] = pot / (pot + 30 * ante) * 2
    out[2] = 1 / ante
    out[3] = 1 / sqrt(ante)
    out[4] = price == 0
    out[5] = 4 * price / (pot + price)
    out[6] = 2 * price / (pot / 10 + price)
    out[7] = price / (pot / 50 + price)
    out[8] = 2 * price / left
    out[9] = can_show(state)
    out[10] = betting_rivals(state) == 0
    out[11] = betting_rivals(state) == 1
    out[12] = turn / seats
    out[13] = min(turns, 10) / 5
    out[14] = turns == 1
    out[15] = state[CIRCLES] == NO_LIMIT
    if state[CIRCLES] != NO_LIMIT:
        out[16] = turns_left == 1
        out[17] = turns_left == 2
        out[18] = 2 / turns_left
    out[19] = covers(state, turn)
    out[20] = 4 * along - 2
    for seat in range(seats):
        if not state[PASSED + seat]:
            _seat_features(state, seat, out, _FOR_TABLE + _FOR_SEAT * place(state, seat))


def place(state: State, seat: int) -> int:
    """Rivals come in order of what they have risked, so the one to fear is always the first."""
    seats, turn = state[SEATS], state[TURN]
    if seat == turn:
        return 0
    own, order = (state[PAID_SHARES + seat], (turn - seat) % seats), 1
    for other in range(seats):
        if other != turn and not state[PASSED + other]:
            order += (state[PAID_SHARES + other], (turn - other) % seats) > own
    return order


def _seat_features(state: State, seat: int, out: list[float], at: int) -> None:
    pot, stake, left = state[POT], state[STAKE], chips_left(state, seat)
    out[at] = 1
    out[at + 1] = left == 0
    out[at + 2] = 0 < left <= stake
    out[at + 3] = 2 * left / (left + 2 * pot)
    out[at + 4] = 2 * state[PAID + seat] / pot
    out[at + 5] = state[TURNS + seat] == 0
    out[at + 6] = seat < state[TURN]
    out[at + 7] = seat == state[RAISER]
    out[at + 8] = state[LAST_CHIPS + seat] / max(stake, 1)
    out[at + 9] = min(state[RAISES + seat], 4) / 2
    out[at + 10] = 2 * sqrt(state[LAST_SHARE + seat] / 1000)
    out[at + 11] = 2 * state[PAID_SHARES + seat] / 1000
    out[at + 12] = 2 * sqrt(state[RAISED_SHARES + seat] / 1000)
