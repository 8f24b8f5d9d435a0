"""Moves that are typed. Unlike a button, a message does not say which turn it is for."""

from games.sessions.core.delivery import DELIVERY, Delivery
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Typed, TypedMove, Word
from games.sessions.yurdon.state import Table, TableHand, turn_name
from games.sessions.yurdon.transitions import save_unseen
from games.sessions.yurdon.turns import can_bet, make, on_turn
from games.yurdon import betting
from games.yurdon.hand import PASS, Action, Move
from storage.sessions import Session


class NeedsAmount(Refused):
    """The player to act is asked for an amount, and their answer is a move."""

    def __init__(self, current: TableHand, raising: bool = False) -> None:
        least, most = _range(current)
        reason = "bet_range" if least < most else "bet_only"
        if raising and current.hand.stake and least < most:
            reason, least = "raise_range", least + 1
        elif current.hand.last_circle and least == most == current.hand.stake:
            reason = "last_circle"
        super().__init__(reason, least=least, most=most, stake=current.hand.stake)


class NotAMove(Refused):
    """The player to act is told how to move. It may have been banter, so it opens no question."""

    def __init__(self, current: TableHand) -> None:
        least, most = _range(current)
        super().__init__(
            "not_a_move" if least < most else "not_a_move_only", least=least, most=most
        )


def waits_for(table: Table, person: int) -> bool:
    return table.current is not None and table.current.to_act == person


def takes(table: Table, typed: Typed) -> bool:
    """Anything from the player to act, and a pass from anyone who is still betting."""
    if typed.passes:
        return table.current is not None and table.current.can_bet(typed.person.id)
    return waits_for(table, typed.person.id)


def play(tx: Transaction, session: Session, table: Table, typed: Typed) -> str | None:
    """It counts only for a turn that was shown in time. A pass in advance returns its answer."""
    person = typed.person.id
    current = can_bet(table, person) if typed.passes else on_turn(table, person)
    if typed.move is None:
        raise NotAMove(current)
    delivery = DELIVERY.load(tx.display(session, typed.place.chat).delivery)
    if not _shown_by(typed.shown_by, delivery, current, person, typed.passes):
        raise Refused("not_shown")
    if current.to_act != person:
        save_unseen(tx, session, table.passing(person, True))
        return "seat.will_pass"
    # If the table were edited out of sight, a retyped move could count for their next turn.
    if typed.place.private or table.computers:
        tx.bury(session, typed.place.chat)
    make(tx, session, table, person, _move(current, typed.move))
    return None


def _range(current: TableHand) -> tuple[int, int]:
    paid = betting.options(current.hand)[1:]
    return min(option.least for option in paid), max(option.most for option in paid)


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
