"""Moves that are typed. Unlike a button, a message does not say which turn it is for."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from games.sessions.core.snapshots import DELIVERY, Delivery
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.yurdon.state import TABLE, YURDON, TableHand, turn_name
from games.sessions.yurdon.tables import find
from games.sessions.yurdon.transitions import save_unseen
from games.sessions.yurdon.turns import can_bet, make, on_turn
from games.yurdon import betting
from games.yurdon.hand import PASS, Action, Move
from storage import seen, sessions
from storage.sessions import Place

PROMPTLY = 3  # seconds
RECORDED_WITHIN = 0.25  # seconds, from a message taking effect to our having noted it


class Word(StrEnum):
    PASS = "pass"
    BET = "bet"  # or any other amount
    MATCH = "match"
    SHOW = "show"
    ALL_IN = "all_in"


class TypedMove(NamedTuple):
    word: Word
    chips: int | None = None


class Sent(NamedTuple):
    date: int  # by Telegram's clock, in whole seconds
    arrived_at: float  # by ours
    doubled: bool  # hard on the heels of the same person's last
    by_hand: bool  # as opposed to a program, which can answer a turn at once


class NeedsAmount(Refused):
    """The player to act is asked for an amount, and their answer is a move."""

    def __init__(self, session: int, current: TableHand) -> None:
        paid = betting.options(current.hand)[1:]
        least, most = min(option.least for option in paid), max(option.most for option in paid)
        super().__init__("bet_range" if least < most else "bet_only", least=least, most=most)
        self.session, self.turn = session, turn_name(current.number, len(current.hand.log))


def play(tx: Transaction, place: Place, person: int, typed: TypedMove, sent: Sent) -> bool:
    """Returns whether it was a pass in advance."""
    session, table = find(tx, place)
    current = can_bet(table, person) if typed.word is Word.PASS else on_turn(table, person)
    first = seen.first_time(tx.db, f"typed:{session.id}:{person}:{sent.date}", tx.now)
    delivery = DELIVERY.load(session.delivery)
    if not _had_seen(delivery, current, person, typed, sent, first):
        raise Refused("not_shown")
    if current.to_act != person:
        save_unseen(tx, session, table.passing(person, True))
        return True
    # Computers answer at once. If the table were edited out of sight, a retyped move would count.
    make(tx, session, table, person, _move(session.id, current, typed), bool(table.computers))
    return False


def prompted(tx: Transaction, session_id: int, turn: str, message_id: int) -> None:
    """That message asks for an amount. If it came late, it asks the next player nothing."""
    if session := sessions.by_id(tx.db, session_id):
        delivery = DELIVERY.load(session.delivery)
        if delivery.turn and delivery.turn.name == turn:
            delivery = replace(delivery, prompts=(*delivery.prompts, message_id))
        else:
            delivery = replace(delivery, copies=(*delivery.copies, message_id))
        sessions.save(tx.db, session._replace(delivery=DELIVERY.dump(delivery)))


def is_move(
    tx: Transaction, place: Place, person: int, typed: TypedMove, replying_to: int | None
) -> bool:
    """In a group, talk is a move only from a player, to the table or its question."""
    session = sessions.open_at(tx.db, YURDON, place)
    current = TABLE.load(session.state).current if session else None
    if not (session and current and current.can_bet(person)):
        return False
    delivery, to_act = DELIVERY.load(session.delivery), current.to_act == person
    if replying_to:
        return replying_to in delivery.messages and (to_act or typed.word is Word.PASS)
    return to_act and bool(delivery.prompts)


def refuse_unreadable(tx: Transaction, place: Place, person: int, replying_to: int) -> None:
    """If that is the question to the player to act, ask it again: their clock is running."""
    session = sessions.open_at(tx.db, YURDON, place)
    if session and replying_to in DELIVERY.load(session.delivery).prompts:
        current = TABLE.load(session.state).current
        if current and current.to_act == person:
            raise NeedsAmount(session.id, current)


def _had_seen(
    delivery: Delivery,
    current: TableHand,
    person: int,
    typed: TypedMove,
    sent: Sent,
    first_that_second: bool,
) -> bool:
    shown, log = delivery.turn, current.hand.log
    turn = turn_name(current.number, len(log))
    if not shown or shown.name != turn or sent.doubled or sent.date < shown.date:
        return False
    if sent.date > shown.date:
        return True
    if sent.by_hand and typed.word in (Word.MATCH, Word.SHOW) and typed.chips is None:
        return False  # it may have been on its way already, and would pay a stake unseen
    # If the chat showed their last turn earlier in that second, this may be that move retyped.
    own = (step for step, line in enumerate(log) if current.ids[line.seat] == person)
    if any(shown.follows == turn_name(current.number, step) for step in own):
        return False
    # Within one second only our own clock can tell, and not for a repeat that was held up.
    since = sent.arrived_at - max(shown.started_at, delivery.shown_at - RECORDED_WITHIN)
    return since >= 0 and (first_that_second or since <= PROMPTLY)


def _move(session: int, current: TableHand, typed: TypedMove) -> Move:
    hand = current.hand
    assert hand.turn is not None
    if typed.word is Word.PASS:
        return PASS
    if typed.word is Word.SHOW and hand.seats[hand.turn].left >= hand.stake:
        if not any(option.action is Action.SHOW for option in betting.options(hand)):
            raise Refused("show_needs_two" if hand.stake else "show_needs_bet")
        if typed.chips in (None, hand.stake):
            return Move(Action.SHOW, hand.stake)
    named = {Word.BET: typed.chips, Word.ALL_IN: hand.seats[hand.turn].left}
    chips = named.get(typed.word, hand.stake)
    if chips is None or typed.chips not in (None, chips):
        raise NeedsAmount(session, current)
    try:
        return betting.paying(hand, chips)
    except betting.IllegalMove:
        raise NeedsAmount(session, current) from None
