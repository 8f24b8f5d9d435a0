"""What /verify may show a person. It holds no secret that is still in use."""

from typing import NamedTuple

from games import fair
from games.sessions.bura.state import BURA, BURA_RECORD, BURA_STATE, BuraRecord
from games.sessions.bura_round.record import own_hand
from games.sessions.core import commitments
from games.sessions.core.transaction import Transaction
from games.sessions.yurdon.record import HAND_RECORD
from games.sessions.yurdon.state import TABLE, YURDON, TableHand
from storage import history, ledger, sessions

LOOK_BACK = 120  # hands of any game


class Proof(NamedTuple):
    last: BuraRecord | TableHand | None
    hash: str  # of the Bura hand in progress, or else of the next
    running: bool
    promised: bool
    seed: str
    table_hash: str | None  # the same, at their table against computers


def proof(tx: Transaction, person: int) -> Proof:
    session = next(iter(sessions.open_in(tx.db, BURA, person)), None)
    state = BURA_STATE.load(session.state) if session else None
    last, at_table = _last(tx, person), table_hash(tx, person)
    if last is None and session and state and state.played:
        last = BURA_RECORD.load(history.record(tx.db, session.id, state.played))
    if state and (wager := state.wager):
        shown = fair.commitment(wager.secret)
        return Proof(last, shown, True, wager.promised, wager.seed, at_table)
    secret = commitments.next_seeds(tx, person).secret
    assert secret
    seed = commitments.seed_of(tx, person)
    return Proof(last, fair.commitment(secret), False, True, seed, at_table)


def _last(tx: Transaction, person: int) -> BuraRecord | TableHand | None:
    """Their latest hand that can be checked."""
    for play in history.recent(tx.db, person, 0, LOOK_BACK):
        if play.game == BURA:
            return own_hand(play.record, person)
        if play.game == YURDON and history.chat_of(tx.db, play.hand) == person:
            played = HAND_RECORD.load(play.record).played
            if played.draw:
                return played
    return None


def table_hash(tx: Transaction, person: int) -> str | None:
    for session in sessions.open_in(tx.db, YURDON, person):
        if (current := TABLE.load(session.state).current) and current.draw:
            return fair.commitment(current.draw.secret)
        return commitments.next_hash(tx, ledger.session_account(session.id))
    return None
