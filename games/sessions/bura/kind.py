"""Bura as a kind of session: what its player may see, and what it holds."""

from dataclasses import dataclass, field

from games import fair
from games.cards import Cards, Suit
from games.sessions.bura import typed_moves
from games.sessions.bura.hands import antes_offered, bonuses_offered, call_off, shortage_for
from games.sessions.bura.state import BURA_RECORD, BURA_STATE, BuraRecord, BuraState, Wager
from games.sessions.bura_round.record import own_hand
from games.sessions.core import commitments
from games.sessions.core.kind import Held, Kind, Past
from games.sessions.core.transaction import Transaction
from games.sessions.core.typed import Typed
from games.sessions.players.wallet import Shortage, shown_short
from storage import history, ledger
from storage.sessions import Session


@dataclass(frozen=True, slots=True)
class OwnCards:
    number: int
    ante: int
    bonus: int
    trump: Suit
    cards: Cards = field(repr=False)
    mark: int
    late_hash: str | None  # one that was not shown before the stake


@dataclass(frozen=True, slots=True)
class BuraView:
    played: int
    ante: int
    bonus: int
    hand: OwnCards | None
    result: BuraRecord | None
    free: int
    short: Shortage | None
    next_hash: str | None
    antes: list[int]
    bonuses: list[int]


class BuraKind(Kind[BuraState]):
    def load(self, session: Session) -> BuraState:
        return BURA_STATE.load(session.state)

    def view(
        self,
        tx: Transaction,
        session: Session,
        state: BuraState,
        result: int | None,
        viewer: int | None,
    ) -> object:
        person = session.chat
        return BuraView(
            played=state.played,
            ante=state.ante,
            bonus=state.bonus,
            hand=_own_cards(state.wager) if state.wager else None,
            result=BURA_RECORD.load(history.record(tx.db, session.id, result)) if result else None,
            free=ledger.balance(tx.db, person) or 0,
            short=None if state.wager else shortage_for(tx, person, state.ante, state.bonus),
            next_hash=None if state.wager else commitments.next_hash(tx, person),
            antes=antes_offered(tx.limits),
            bonuses=bonuses_offered(tx.limits),
        )

    def held(self, session: Session, state: BuraState) -> Held:
        if state.wager is None:
            return Held()
        return Held(state.wager.set_aside, {session.chat: state.wager.set_aside})

    def waits_for(self, state: BuraState, person: int) -> bool:
        return state.wager is not None

    def takes(self, state: BuraState, typed: Typed) -> bool:
        return typed_moves.takes(state, typed)

    def play_typed(self, tx: Transaction, session: Session, state: BuraState, typed: Typed) -> None:
        typed_moves.play(tx, session, state, typed)

    def call_off(self, tx: Transaction, session: Session, state: BuraState) -> None:
        if state.wager:
            call_off(tx, session, state, state.wager)

    def on_shown(self, tx: Transaction, session: Session, view: BuraView) -> None:
        if view.next_hash:
            commitments.mark_promised(tx, session.chat, view.next_hash)
        if view.short:
            shown_short(tx, session.id, {session.chat: view.short})


def past_hand(record: str, person: int) -> Past:
    return Past(own_hand(record, person))


def _own_cards(wager: Wager) -> OwnCards:
    late_hash = None if wager.promised else fair.commitment(wager.secret)
    deal = wager.deal
    return OwnCards(
        wager.number, wager.ante, wager.bonus, deal.trump, deal.player, wager.mark, late_hash
    )
