"""A fold that is typed. Unlike a button, a message does not say which hand it is for."""

from games.bura.hand import FOLD, choices
from games.sessions.bura.hands import choose
from games.sessions.bura.state import BURA, BURA_STATE
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import Refused, Transaction
from storage import sessions
from storage.sessions import Place


def is_possible(tx: Transaction, place: Place) -> bool:
    session = sessions.open_at(tx.db, BURA, place)
    return session is not None and BURA_STATE.load(session.state).wager is not None


def play(tx: Transaction, place: Place, shown_by: int) -> None:
    """It counts for a hand that was shown by that second."""
    session = sessions.open_at(tx.db, BURA, place)
    state = BURA_STATE.load(session.state) if session else None
    if not (session and state and (wager := state.wager)):
        raise Refused("between_hands")
    shown = DELIVERY.load(tx.display(session, place.chat).delivery).turns
    if not any(turn.name == state.turn and turn.date <= shown_by for turn in shown):
        raise Refused("not_shown")
    fold = choices(wager.deal.player).index(FOLD)
    choose(tx, place.chat, session.id, wager.number, fold, wager.mark)
