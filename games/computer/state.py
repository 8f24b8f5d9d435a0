"""The public side of a hand as a flat list of whole numbers.

Training compiles these functions, and those of features.py and bands.py, so they keep to
loops and arithmetic.
"""

from games.yurdon.hand import Hand

State = list[int]

MAX_SEATS = 6
NOBODY = -1
NO_LIMIT = 0

SEATS, ANTE, CIRCLES, TURN, STAKE, POT, RAISER = range(7)
# One for each seat, as in `state[PAID + seat]`. The last three are in thousandths of the pot:
# the seat's last payment, all its payments, and what its raises added to the stake.
STACK, PAID, PASSED, TURNS, RAISES, LAST_CHIPS, LAST_SHARE, PAID_SHARES, RAISED_SHARES, SIZE = (
    range(7, 7 + 10 * MAX_SEATS, MAX_SEATS)
)


def state_of(hand: Hand) -> State:
    state = [0] * SIZE
    state[SEATS], state[ANTE] = len(hand.seats), hand.ante
    state[CIRCLES] = hand.rules.circles or NO_LIMIT
    for index, seat in enumerate(hand.seats):
        state[STACK + index] = seat.stack
    pay_antes(state)
    for line in hand.log:
        record(state, line.seat, line.chips)
    state[TURN] = NOBODY if hand.turn is None else hand.turn
    return state


def pay_antes(state: State) -> None:
    state[RAISER] = NOBODY
    for seat in range(state[SEATS]):
        state[PAID + seat] = min(state[ANTE], state[STACK + seat])
        state[POT] += state[PAID + seat]


def record(state: State, seat: int, chips: int) -> None:
    """Take in one move. Paying nothing is a pass."""
    state[POT] += chips
    state[PAID + seat] += chips
    state[PASSED + seat] = chips == 0
    state[TURNS + seat] += 1
    state[LAST_CHIPS + seat] = chips
    state[LAST_SHARE + seat] = 1000 * chips // state[POT]
    state[PAID_SHARES + seat] += state[LAST_SHARE + seat]
    if chips > state[STAKE]:
        state[RAISES + seat] += 1
        state[RAISED_SHARES + seat] += 1000 * (chips - state[STAKE]) // state[POT]
        state[STAKE], state[RAISER] = chips, seat


def chips_left(state: State, seat: int) -> int:
    return state[STACK + seat] - state[PAID + seat]


def can_bet(state: State, seat: int) -> bool:
    return not state[PASSED + seat] and chips_left(state, seat) > 0


def covers(state: State, seat: int) -> bool:
    most = 0
    for other in range(state[SEATS]):
        if chips_left(state, other) == 0:
            most = max(most, state[PAID + other])
    return state[PAID + seat] >= most


def betting_rivals(state: State) -> int:
    count = 0
    for seat in range(state[SEATS]):
        count += seat != state[TURN] and can_bet(state, seat)
    return count


def can_match(state: State) -> bool:
    """All-in for less counts as a match."""
    stake = state[STAKE]
    return stake > 0 and (chips_left(state, state[TURN]) < stake or betting_rivals(state) > 0)


def can_raise(state: State) -> bool:
    """The first bet counts as a raise."""
    turn = state[TURN]
    return state[STAKE] == 0 or (
        chips_left(state, turn) > state[STAKE]
        and state[CIRCLES] - state[TURNS + turn] != 1
        and betting_rivals(state) > 0
    )


def can_show(state: State) -> bool:
    turn = state[TURN]
    if not 0 < state[STAKE] <= chips_left(state, turn) or betting_rivals(state) > 1:
        return False
    for seat in range(state[SEATS]):
        if seat != turn and can_bet(state, seat):
            return covers(state, seat)
    return True
