"""Moves that are typed. Unlike a button, a message does not say which turn it is for."""

from enum import StrEnum
from typing import NamedTuple

from games.sessions.core.delivery import DELIVERY, Delivery
from games.sessions.core.transaction import COVERED, TYPED, BadAmount, Refused, Transaction
from games.sessions.yurdon.state import YURDON, TableHand, turn_name
from games.sessions.yurdon.tables import find, is_open
from games.sessions.yurdon.transitions import save_unseen
from games.sessions.yurdon.turns import can_bet, make, on_turn
from games.yurdon import betting
from games.yurdon.hand import PASS, Action, Move
from storage import sessions
from storage.sessions import Place, Session

IN_SIGHT = 4  # a table with no more messages than this below it


class Word(StrEnum):
    PASS = "pass"
    BET = "bet"  # or any other amount
    MATCH = "match"
    RAISE = "raise"
    SHOW = "show"
    ALL_IN = "all_in"


class TypedMove(NamedTuple):
    word: Word
    chips: int | None = None
    on_top: bool = False  # of the stake, as in "raise by 20"


class NeedsAmount(BadAmount):
    """The player to act is asked for an amount, and their answer is a move."""

    def __init__(self, current: TableHand, raising: bool = False) -> None:
        least, most = _range(current)
        reason = "bet_range" if least < most else "bet_only"
        if raising and current.hand.stake and least < most:
            reason, least = "raise_range", least + 1
        super().__init__(Word.BET, reason, least=least, most=most, stake=current.hand.stake)


class NotAMove(Refused):
    """The player to act is told how to move. It may have been banter, so it opens no question."""

    def __init__(self, current: TableHand) -> None:
        least, most = _range(current)
        super().__init__(
            "not_a_move" if least < most else "not_a_move_only", least=least, most=most
        )


def play(
    tx: Transaction, place: Place, person: int, typed: TypedMove, shown_by: int, message_id: int
) -> bool:
    """It counts for a turn shown by that second. Returns whether it was a pass in advance."""
    session, table = find(tx, place)
    passes = typed.word is Word.PASS
    current = can_bet(table, person) if passes else on_turn(table, person)
    delivery = _delivery(tx, session, place)
    if not _shown_by(shown_by, delivery, current, person, passes):
        raise Refused("not_shown")
    if current.to_act != person:
        save_unseen(tx, session, table.passing(person, True))
        return True
    # If the table were edited out of sight, a retyped move could count for their next turn.
    notice = COVERED if message_id - (delivery.message_id or 0) > IN_SIGHT else None
    must_be_seen = place.private or table.computers
    make(tx, session, table, person, _move(current, typed), TYPED if must_be_seen else notice)
    return False


def is_to_table(tx: Transaction, place: Place, quoted: int) -> bool:
    session = sessions.open_at(tx.db, YURDON, place)
    return session is not None and quoted in _delivery(tx, session, place).messages


def may_move(tx: Transaction, place: Place, person: int, word: Word | None) -> bool:
    """It takes the turn, unless the move is a pass."""
    current = find(tx, place)[1].current if is_open(tx, place) else None
    if not (current and current.can_bet(person)):
        return False
    return current.to_act == person or word is Word.PASS


def explain(tx: Transaction, place: Place, person: int) -> None:
    _, table = find(tx, place)
    raise NotAMove(on_turn(table, person))


def ask_again(tx: Transaction, place: Place, person: int) -> None:
    _, table = find(tx, place)
    raise NeedsAmount(on_turn(table, person))


def _range(current: TableHand) -> tuple[int, int]:
    paid = betting.options(current.hand)[1:]
    return min(option.least for option in paid), max(option.most for option in paid)


def _delivery(tx: Transaction, session: Session, place: Place) -> Delivery:
    return DELIVERY.load(tx.display(session, place.chat).delivery)


def _shown_by(date: int, delivery: Delivery, current: TableHand, person: int, passes: bool) -> bool:
    """A pass costs nothing, so any turn since their last move will do for that."""
    log, seat = current.hand.log, current.ids.index(person)
    own = (step for step, line in enumerate(log, 1) if line.seat == seat)
    steps = range(max(own, default=0) if passes else len(log), len(log) + 1)
    turns = {turn_name(current.number, step) for step in steps}
    return any(shown.date <= date for shown in delivery.turns if shown.name in turns)


def _move(current: TableHand, typed: TypedMove) -> Move:
    hand = current.hand
    assert hand.turn is not None
    if typed.word is Word.PASS:
        return PASS
    if typed.word is Word.SHOW and hand.seats[hand.turn].left >= hand.stake:
        if not any(option.action is Action.SHOW for option in betting.options(hand)):
            raise Refused("show_needs_two" if hand.stake else "show_needs_bet")
        if typed.chips in (None, hand.stake):
            return Move(Action.SHOW, hand.stake)
    if typed.word is Word.RAISE:
        return _raise(current, typed)
    named = {Word.BET: typed.chips, Word.ALL_IN: hand.seats[hand.turn].left}
    chips = named.get(typed.word, hand.stake)
    if chips is None or typed.chips not in (None, chips):
        raise NeedsAmount(current)
    try:
        return betting.paying(hand, chips)
    except betting.IllegalMove:
        raise NeedsAmount(current) from None


def _raise(current: TableHand, typed: TypedMove) -> Move:
    """It never turns into a match: "raise 20" at a stake of 20 may mean 40."""
    stake = current.hand.stake
    chips = (typed.chips or 0) + stake * typed.on_top
    if not stake < chips <= _range(current)[1]:
        raise NeedsAmount(current, raising=True)
    return betting.paying(current.hand, chips)
