"""A Yurdon table as a kind of session: what its chat may see, and what its timer does."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from sqlite3 import Connection

from games import fair
from games.sessions.core import commitments
from games.sessions.core.kind import Held, Kind, Past
from games.sessions.core.manager import Manager
from games.sessions.core.transaction import CALLED_OFF, Transaction
from games.sessions.core.typed import Typed
from games.sessions.players.wallet import Shortage, shown_short
from games.sessions.yurdon import own_tables, reviews, typed_moves
from games.sessions.yurdon.bankroll import bankroll_of
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.record import (
    HAND_RECORD,
    TOURNAMENT_RECORD,
    HandRecord,
    TournamentRecord,
)
from games.sessions.yurdon.state import TABLE, TOURNAMENT, YURDON, Table
from games.sessions.yurdon.tournament_chips import RECORD_NUMBER
from games.sessions.yurdon.transitions import advance, commit, house_rules, restyled, resumed
from games.sessions.yurdon.venues import Solo
from games.yurdon import betting
from storage import history, ledger
from storage.sessions import Session

NEW_FOR_HANDS = 3


@dataclass(frozen=True, slots=True)
class TableView:
    table: Table
    result: HandRecord | None
    names: dict[int, str]
    short: dict[int, Shortage]  # seated people without the chips to be dealt in
    ending: TournamentRecord | None
    newcomer: bool  # is in the hand
    next_rules: tuple[int, int] | None  # circles and seconds, if they have just been changed
    viewer: int | None  # or else it is a group
    free: int  # the viewer's chips
    scores: dict[int, tuple[int, int]]  # theirs against each friend in the result
    hash: str | None = None  # of the next deal, or of this hand if no earlier result holds it
    review: reviews.Offer | None = None  # of the result
    others: tuple[own_tables.Summary, ...] = ()  # the viewer's tables of friends, if asked for


class YurdonKind(Kind[Table]):
    TYPED_MOVES = True

    def load(self, session: Session) -> Table:
        return TABLE.load(session.state)

    def view(
        self,
        tx: Transaction,
        session: Session,
        state: Table,
        result: int | None,
        viewer: int | None,
    ) -> object:
        record = None
        if result:
            record = HAND_RECORD.load(history.record(tx.db, session.id, result)).seen_by(viewer)
        current = state.current and state.current.seen_by(viewer)
        table = replace(state, current=current, confirmations=())
        shown = record.played if record else current
        ending = None
        if table.closed and table.in_tournament:
            ending = TOURNAMENT_RECORD.load(history.record(tx.db, session.id, RECORD_NUMBER))
        named = {table.opener, *table.ids, *table.totals, *table.entrants}
        named.update(shown.ids if shown else ())
        next_rules = None
        if table.rules_changed:
            circles = house_rules(tx, session.chat).circles or 0
            next_rules = circles, restyled(tx, session, table).style.turn_seconds
        scores = table.venue.scores(tx, viewer) if viewer and record else {}
        return TableView(
            table,
            record,
            table.venue.names(tx, named),
            {} if table.closed else bankroll_of(table).short(tx, table),
            ending,
            newcomer=record is None and _has_newcomer(tx, table, viewer),
            next_rules=next_rules,
            viewer=viewer,
            hash=_hash(tx, session, state),
            review=_review(tx, session, record, viewer) if viewer and record else None,
            scores={
                rival: score for rival, score in scores.items() if shown and rival in shown.ids
            },
            others=own_tables.listed_on(tx, session, viewer) if viewer else (),
            free=(viewer and ledger.balance(tx.db, viewer)) or 0,
        )

    async def completed(self, manager: Manager, view: TableView) -> TableView:
        if not (view.review and view.result):
            return view
        return replace(view, review=await reviews.priced(manager, view.review, view.result))

    def circle(self, state: Table) -> int:
        return len(state.current.players) if state.current else 0

    def awaits_deal(self, state: Table) -> bool:
        return bool(state.present) and not (state.current or state.tournament)

    def calls_back(self, view: TableView) -> bool:
        """The next deal waits for those who were in the hand to its end."""
        stayed = view.result.played.in_play if view.result else {}
        return view.table.at_own_pace and view.viewer in stayed

    def outwaits_clock(self, view: TableView) -> bool:
        return view.table.at_own_pace

    def waits_for(self, state: Table, person: int) -> bool:
        return typed_moves.waits_for(state, person)

    def takes(self, state: Table, typed: Typed) -> bool:
        return typed_moves.takes(state, typed)

    def play_typed(
        self, tx: Transaction, session: Session, state: Table, typed: Typed
    ) -> str | None:
        return typed_moves.play(tx, session, state, typed)

    def faults(self, db: Connection, session: Session, state: Table) -> Iterator[str]:
        yield from bankroll_of(state).faults(db, session, state)
        yield from state.venue.faults(db, session, state)

    def held(self, session: Session, state: Table) -> Held:
        return bankroll_of(state).held(state)

    def on_deadline(self, tx: Transaction, session: Session, state: Table) -> None:
        if state.current and state.at_own_pace and not state.current.overdue:
            commit(tx, session, state, state.with_time_up())
        elif state.current:
            commit(tx, session, state, state.with_timeout())
        elif state.in_tournament and state.present:
            commit(tx, session, state, resumed(tx, session, state))
        else:
            commit(tx, session, state, replace(state, closing=Closing.IDLE))

    def abandon(self, tx: Transaction, session: Session, state: Table, by: Collection[int]) -> None:
        if state.tournament and isinstance(state.venue, Solo):  # it waits for ever
            commit(tx, session, state, state.with_tournament(paused=True))
            return
        table = replace(state, closing=Closing.UNREACHABLE)
        if current := state.current:
            to_blame = [seat for seat, player in enumerate(current.ids) if player in by]
            table = table.with_hand(betting.cut_short(current.hand, to_blame))
        commit(tx, session, state, table)

    def call_off(self, tx: Transaction, session: Session, state: Table) -> None:
        """A tournament is paused too, as its players may be long gone."""
        table = replace(state, current=None)
        if state.in_tournament:
            table = table.with_tournament(paused=True)
        if table != state:
            tx.repost(advance(tx, session, state, table), CALLED_OFF)

    def on_shown(self, tx: Transaction, session: Session, view: TableView) -> None:
        shown_short(tx, session.id, view.short)
        if view.hash:
            commitments.mark_promised(tx, ledger.session_account(session.id), view.hash)
        view.table.venue.after_shown(tx, session, view.table)

    def on_shown_late(self, tx: Transaction, session: Session, turn: str | None) -> None:
        table = self.load(session)
        if table.current and table.turn == turn:
            in_time = replace(table.current, late_step=None)
            commit(tx, session, table, replace(table, current=in_time))


def past_hand(record: str, person: int) -> Past:
    seen = HAND_RECORD.load(record).seen_by(person)
    return Past(seen, seen.played.ids, seen.nets_by_player[person])


def past_tournament(record: str, person: int) -> Past:
    ended = TOURNAMENT_RECORD.load(record)
    return Past(ended, ended.joined)


def _hash(tx: Transaction, session: Session, table: Table) -> str | None:
    if table.current:
        draw = table.current.draw
        # The first hand takes the place of the message that promised its hash.
        return (
            fair.commitment(draw.secret) if draw and not (draw.promised and table.played) else None
        )
    return table.venue.next_hash(tx, session)


def _review(
    tx: Transaction, session: Session, record: HandRecord, viewer: int
) -> reviews.Offer | None:
    return reviews.offer(tx, viewer, history.id_of(tx.db, session.id, record.played.number), record)


def _has_newcomer(tx: Transaction, table: Table, viewer: int | None) -> bool:
    if table.current is None or (table.tournament and table.played >= NEW_FOR_HANDS):
        return False
    return any(
        history.count(tx.db, person, YURDON) < NEW_FOR_HANDS
        and not history.count(tx.db, person, TOURNAMENT)
        for person in table.current.in_play
        if viewer in (None, person)
    )
