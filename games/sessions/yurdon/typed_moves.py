"""Moves that are typed. Unlike a button, a message does not say which turn it is for."""

from enum import StrEnum
from typing import NamedTuple

from games.sessions.snapshots import DELIVERY, ShownTurn
from games.sessions.transaction import Refused, Transaction
from games.sessions.yurdon.state import TABLE, YURDON, TableHand
from games.sessions.yurdon.tables import find
from games.sessions.yurdon.transitions import save_unseen
from games.sessions.yurdon.turns import can_bet, make, on_turn
from games.yurdon import betting
from games.yurdon.hand import PASS, Action, Hand, Move
from storage import seen, sessions
from storage.sessions import Place

PROMPTLY = 3  # seconds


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


class NeedsAmount(Refused):
    """The player to act is asked for an amount, and their answer is a move."""

    def __init__(self, session: int, hand: Hand) -> None:
        paid = betting.options(hand)[1:]
        least, most = min(option.least for option in paid), max(option.most for option in paid)
        super().__init__("bet_range" if least < most else "bet_only", least=least, most=most)
        self.session = session


def play(tx: Transaction, place: Place, person: int, typed: TypedMove, sent: Sent) -> bool:
    """Returns whether it was a pass in advance."""
    session, table = find(tx, place)
    current = can_bet(table, person) if typed.word is Word.PASS else on_turn(table, person)
    shown = DELIVERY.load(session.delivery).turn
    first = seen.first_time(tx.db, f"typed:{session.id}:{person}:{sent.date}", tx.now)
    if not (shown and shown.name == table.turn and _had_seen(shown, sent, first)):
        raise Refused("not_shown")
    if current.to_act != person:
        save_unseen(tx, session, table.passing(person, True))
        return True
    make(tx, session, table, person, _move(session.id, current, typed))
    return False


def is_move(tx: Transaction, place: Place, person: int, replying_to: int | None) -> bool:
    """In a group, talk is a move only from the player to act, to the table or its question."""
    session = sessions.open_at(tx.db, YURDON, place)
    current = TABLE.load(session.state).current if session else None
    if not (session and current and current.to_act == person):
        return False
    delivery = DELIVERY.load(session.delivery)
    return replying_to in delivery.messages if replying_to else bool(delivery.prompts)


def _had_seen(shown: ShownTurn, sent: Sent, first_that_second: bool) -> bool:
    if sent.doubled or sent.date < shown.date:
        return False
    if sent.date > shown.date:
        return True
    # Within one second only our own clock can tell, and not for a repeat that was held up.
    since = sent.arrived_at - shown.started_at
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
        raise NeedsAmount(session, hand)
    try:
        return betting.paying(hand, chips)
    except betting.IllegalMove:
        raise NeedsAmount(session, hand) from None
