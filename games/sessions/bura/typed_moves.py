"""A fold or an ante that is typed. Unlike a button, a message does not say which hand it is for."""

from games.bura.hand import FOLD, choices
from games.sessions.bura.hands import choose, type_ante
from games.sessions.bura.state import BuraState
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Typed, Word
from storage.sessions import Session


def takes(state: BuraState, typed: Typed) -> bool:
    """A hand takes a fold, and an offer an ante. A result has asked for nothing."""
    if state.wager:
        return typed.passes
    return state.offered and typed.move is not None and typed.move.word is Word.BET


def play(tx: Transaction, session: Session, state: BuraState, typed: Typed) -> None:
    if typed.move is None or (typed.command and not state.wager):
        raise Refused("no_table")
    if typed.passes:
        _fold(tx, session, state, typed.shown_by)
    else:
        type_ante(tx, typed.place, typed.person, typed.move.chips)


def _fold(tx: Transaction, session: Session, state: BuraState, shown_by: int) -> None:
    """It counts for a hand that was shown by that second."""
    if not (wager := state.wager):
        raise Refused("between_hands")
    shown = DELIVERY.load(tx.display(session, session.chat).delivery).turns
    if not any(turn.name == state.turn and turn.date <= shown_by for turn in shown):
        raise Refused("not_shown")
    fold = choices(wager.deal.player).index(FOLD)
    choose(tx, session.chat, session.id, wager.number, fold, wager.mark)
