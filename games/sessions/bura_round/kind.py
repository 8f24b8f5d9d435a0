"""A group's Bura as a kind of session: what the chat may see, and what its timer does."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from games import fair
from games.cards import Cards, Suit
from games.sessions.bura import payouts
from games.sessions.bura_round import offers, transitions
from games.sessions.bura_round.record import ROUND_RECORD, RoundRecord
from games.sessions.bura_round.state import ROUNDS, Dealt, Rounds
from games.sessions.bura_round.transitions import dealt, settled, stored, unstaked
from games.sessions.bura_round.turns import Names, names
from games.sessions.core.kind import Held, Kind
from games.sessions.core.transaction import CALLED_OFF, Refused, Transaction
from games.sessions.core.typed import Typed
from storage import history
from storage.sessions import Session


@dataclass(frozen=True, slots=True)
class FaceUp:
    """A round in progress, without the dealer's cards, the secret or anyone's choice."""

    trump: Suit
    cards: dict[int, Cards] = field(repr=False)
    waiting: list[int]
    hash: str


@dataclass(frozen=True, slots=True)
class RoundView:
    played: int
    ante: int
    bonus: int
    called_by: int | None
    hands: FaceUp | None
    result: RoundRecord | None
    totals: dict[int, int]  # once it is closed
    next_hash: str | None
    names: Names


class RoundKind(Kind[Rounds]):
    def load(self, session: Session) -> Rounds:
        return ROUNDS.load(session.state)

    def view(
        self,
        tx: Transaction,
        session: Session,
        state: Rounds,
        result: int | None,
        viewer: int | None,
    ) -> object:
        record = ROUND_RECORD.load(history.record(tx.db, session.id, result)) if result else None
        totals = {} if session.open else state.totals
        players = record.hands if record else state.in_play or totals
        return RoundView(
            played=state.played,
            ante=state.ante,
            bonus=state.bonus,
            called_by=state.called_by,
            hands=_face_up(state.dealt) if state.dealt else None,
            result=record,
            totals=totals,
            next_hash=transitions.next_hash(tx, session),
            names=names(tx, [*players, *filter(None, [state.called_by])]),
        )

    def held(self, session: Session, state: Rounds) -> Held:
        return Held(sum(state.in_play.values()), state.in_play)

    def awaits_deal(self, state: Rounds) -> bool:
        return not state.in_play

    def waits_for(self, state: Rounds, person: int) -> bool:
        return state.dealt is not None and person in state.dealt.wagers  # who may yet choose again

    def takes(self, state: Rounds, typed: Typed) -> bool:
        meant = typed.move or typed.command or typed.names_cards
        return bool(meant) and typed.person.id in state.in_play

    def play_typed(self, tx: Transaction, session: Session, state: Rounds, typed: Typed) -> None:
        raise Refused("round_buttons")

    def on_deadline(self, tx: Transaction, session: Session, state: Rounds) -> None:
        if state.dealt:
            tx.save(stored(tx, session, settled(tx, session, state)))
        elif state.called_by:
            tx.save(stored(tx, session, dealt(tx, session, state)))
        else:
            offers.close(tx, session, state)

    def abandon(
        self, tx: Transaction, session: Session, state: Rounds, by: Collection[int]
    ) -> None:
        if state.dealt:
            state = settled(tx, session, state, cut_short=True)
        offers.close(tx, session, state)

    def call_off(self, tx: Transaction, session: Session, state: Rounds) -> None:
        """An idle offer is drawn again too, as the secret behind its hash is gone."""
        if state.dealt:
            payouts.call_off(tx, session.id, state.dealt.wagers)
        after = stored(tx, session, unstaked(tx, session, replace(state, dealt=None)))
        if state.in_play:
            tx.repost(after, CALLED_OFF)
        else:
            tx.save(after)


def _face_up(current: Dealt) -> FaceUp:
    first = next(iter(current.wagers.values()))
    return FaceUp(
        first.deal.trump,
        {person: wager.deal.player for person, wager in current.wagers.items()},
        current.waiting,
        fair.commitment(first.secret),
    )
