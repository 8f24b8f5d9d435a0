"""What a check may show a person: their own finished hands, and no secret still in use."""

from collections.abc import Iterator
from typing import NamedTuple

from games import fair
from games.sessions.bura.state import BURA, BURA_STATE, BuraRecord
from games.sessions.bura_round.record import own_hand
from games.sessions.core import commitments
from games.sessions.core.transaction import Transaction
from games.sessions.yurdon.record import HAND_RECORD
from games.sessions.yurdon.state import TABLE, YURDON, TableHand
from storage import history, ledger, sessions
from storage.history import Play

LOOK_BACK = 120  # hands of any game


Checkable = BuraRecord | TableHand


class Revealed(NamedTuple):
    """What the link to a hand's check holds."""

    secret: str
    session: int
    number: int


class Proof(NamedTuple):
    last: Checkable | None
    hash: str  # of the Bura hand in progress, or else of the next
    running: bool
    promised: bool
    seed: str
    table_hash: str | None  # the same, at their table against computers


def proof(tx: Transaction, person: int) -> Proof:
    session = next(iter(sessions.open_in(tx.db, BURA, person)), None)
    state = BURA_STATE.load(session.state) if session else None
    last, at_table = next(_latest(tx, person), None), table_hash(tx, person)
    if last is None and session and state and state.played:
        last = checkable(tx, person, history.play_in(tx.db, person, session.id, state.played))
    if state and (wager := state.wager):
        shown = fair.commitment(wager.secret)
        return Proof(last, shown, True, wager.promised, wager.seed, at_table)
    secret = commitments.next_seeds(tx, person).secret
    assert secret
    seed = commitments.seed_of(tx, person)
    return Proof(last, fair.commitment(secret), False, True, seed, at_table)


def by_link(tx: Transaction, person: int, link: Revealed) -> Checkable | None:
    """The secret must agree, as after a restore another hand can have the same number."""
    hand = checkable(tx, person, history.play_in(tx.db, person, link.session, link.number))
    return hand if hand and draw_of(hand).secret == link.secret else None


def by_hash(tx: Transaction, person: int, hash: str) -> Checkable | None:
    hands = _latest(tx, person)
    return next((hand for hand in hands if fair.commitment(draw_of(hand).secret) == hash), None)


def checkable(tx: Transaction, person: int, play: Play | None) -> Checkable | None:
    if play and play.game == BURA:
        return own_hand(play.record, person)
    if play and play.game == YURDON and history.chat_of(tx.db, play.hand) == person:
        played = HAND_RECORD.load(play.record).played
        return played if played.draw else None
    return None


def draw_of(hand: Checkable) -> fair.Draw:
    if isinstance(hand, BuraRecord):
        return fair.Draw(hand.wager.secret, hand.wager.seed, hand.wager.promised)
    assert hand.draw
    return hand.draw


def _latest(tx: Transaction, person: int) -> Iterator[Checkable]:
    plays = history.recent(tx.db, person, 0, LOOK_BACK)
    return filter(None, (checkable(tx, person, play) for play in plays))


def table_hash(tx: Transaction, person: int) -> str | None:
    for session in sessions.open_in(tx.db, YURDON, person):
        if session.chat != person:  # a table of friends has none
            continue
        if (current := TABLE.load(session.state).current) and current.draw:
            return fair.commitment(current.draw.secret)
        return commitments.next_hash(tx, ledger.session_account(session.id))
    return None
