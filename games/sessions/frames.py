"""What a session's chat should be shown next. A frame holds nothing hidden from that chat."""

from dataclasses import dataclass, field, replace

from games import fair
from games.cards import Cards, Suit
from games.sessions import promises
from games.sessions.bura import antes_offered, bonuses_offered
from games.sessions.croupier import turn_of
from games.sessions.sitting import SETTLED, SITTING, Settled
from games.sessions.table import DEALT, TABLE, Dealt, Notice, Table, is_computer
from games.sessions.work import YURDON, Style, Work
from games.yurdon.hand import MIN_STACK_ANTES
from storage import history, ledger, people, sessions
from storage.sessions import Place, Posting, Session


@dataclass(frozen=True, slots=True)
class TableView:
    table: Table
    result: Dealt | None
    names: dict[int, str]
    short: list[int]  # seated people without the chips to be dealt in
    deadline: float | None
    now: float


@dataclass(frozen=True, slots=True)
class OwnCards:
    number: int
    trump: Suit
    cards: Cards = field(repr=False)
    mark: int
    interrupted: bool
    late_hash: str | None  # one that was not shown before the stake


@dataclass(frozen=True, slots=True)
class BuraView:
    played: int
    ante: int
    bonus: int
    hand: OwnCards | None
    result: Settled | None
    free: int
    next_hash: str | None
    antes: list[int]
    bonuses: list[int]


@dataclass(frozen=True, slots=True)
class Frame:
    session: int
    place: Place
    style: Style
    view: TableView | BuraView
    live: bool  # False for a result that the game has already moved past
    before: Posting
    after: Posting  # once it is shown, bar what only delivery knows
    turn: tuple[int, int] | None = None

    @property
    def may_stay(self) -> bool:
        """Whether a new message would be a mere courtesy, and an edit will do."""
        if self.place.private or not isinstance(self.view, TableView):
            return False
        return not self.view.result and self.view.table.notice is not Notice.REMINDER


def next_frame(work: Work, session_id: int) -> Frame | None:
    session = sessions.by_id(work.db, session_id)
    if session is None or session.posting.shown >= session.version:
        return None
    return _table_frame(work, session) if session.game == YURDON else _bura_frame(work, session)


def _plan(
    session: Session, played: int, on_result: bool, copy: int
) -> tuple[int | None, bool, Posting]:
    """The result to show if any, whether the frame is the present state, and its posting.

    Results come first and in order, so a quick next deal cannot swallow one.
    """
    posting = session.posting
    if posting.told < played - on_result:
        return posting.told + 1, False, posting._replace(told=posting.told + 1)
    after = posting._replace(shown=session.version, told=played, copy=copy)
    return played if on_result else None, True, after


def _table_frame(work: Work, session: Session) -> Frame:
    table = TABLE.load(session.state)
    number, live, after = _plan(session, table.played, table.on_result, table.copy)
    viewer = session.place.chat if session.place.private else None
    result = None
    if number:
        result = DEALT.load(history.record(work.db, session.id, number)).seen_by(viewer)
    if table.dealt:
        table = replace(table, dealt=table.dealt.seen_by(viewer))
    shown = result or table.dealt
    names = people.names(work.db, {*table.players, *(shown.players if shown else ())})
    waiting = set(table.players).difference(table.dealt.players if table.dealt else ())
    least = MIN_STACK_ANTES * table.ante
    short = [p for p in waiting if not is_computer(p) and (ledger.balance(work.db, p) or 0) < least]
    deadline = None
    if table.dealt and not session.place.private:
        deadline = (session.timing.clock_from or work.now) + table.style.turn_seconds
    view = TableView(table, result, names, short, deadline, work.now)
    turn = turn_of(table) if live else None
    return Frame(session.id, session.place, table.style, view, live, session.posting, after, turn)


def _bura_frame(work: Work, session: Session) -> Frame:
    sitting, person = SITTING.load(session.state), session.place.chat
    number, live, after = _plan(session, sitting.played, sitting.on_result, sitting.copy)
    result = SETTLED.load(history.record(work.db, session.id, number)) if number else None
    hand, free, next_hash = None, 0, None
    if wager := sitting.wager:
        late_hash = None if wager.promised else fair.commitment(wager.secret)
        deal, interrupted = wager.deal, sitting.interrupted
        hand = OwnCards(wager.number, deal.trump, deal.player, wager.mark, interrupted, late_hash)
    elif live:
        free, next_hash = ledger.balance(work.db, person) or 0, promises.next_hash(work, person)
    stakes = sitting.ante, sitting.bonus
    offered = antes_offered(work.house), bonuses_offered(work.house)
    view = BuraView(sitting.played, *stakes, hand, result, free, next_hash, *offered)
    return Frame(session.id, session.place, sitting.style, view, live, session.posting, after)
