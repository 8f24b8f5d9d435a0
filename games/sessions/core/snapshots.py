"""What a display should show next. A snapshot holds nothing hidden from that chat."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from games.sessions.core import timing
from games.sessions.core.delivery import DELIVERY, Delivery
from games.sessions.core.kind import State
from games.sessions.core.transaction import Style, Transaction
from games.sessions.registry import KINDS
from storage import displays, rings, sessions
from storage.displays import Display
from storage.rings import Ring
from storage.sessions import NO_CHAT, Place, Session, Timer

QUIET_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Snapshot:
    session: int
    kind: str
    version: int
    place: Place
    style: Style
    view: Any = field(repr=False)  # of the session's kind
    result: int | None  # the finished hand that it shows
    open: bool
    live: bool  # False for a result that the game has already moved past
    turn: str | None
    circle: int
    watching: bool  # the next move is not expected from this chat
    quiet_for: float  # seconds since a change last came from this chat
    rung_for: Ring  # since its person last did anything
    timer: Timer | None
    deadline: float | None
    reminded: bool
    reminder_due: bool  # it has yet to be posted
    reposts: int
    notice: str | None
    delivery: Delivery
    now: float
    username: str  # the bot's, for links to it

    @property
    def repost_asked(self) -> bool:
        return self.reposts > self.delivery.reposts

    @property
    def rings(self) -> bool:
        """A friend who has not answered is called again only for something more pressing."""
        return self.calls_for > self.rung_for

    @property
    def calls_for(self) -> Ring:
        """There is a reminder to post, or a friend who has gone quiet is wanted."""
        kind = KINDS[self.kind]
        waits_here = self.timer is not None and self.timer.chat == self.place.chat
        if self.reminder_due or (waits_here and self.turn != self.delivery.turn and self.is_quiet):
            return Ring.TURN if kind.outwaits_clock(self.view) else Ring.CLOCK
        sent_for = self.watching and self.repost_asked and self.open
        new_result = self.live and (self.result or 0) > self.delivery.results
        wanted = sent_for or (new_result and kind.calls_back(self.view))
        return Ring.NEWS if wanted and self.is_quiet else Ring.NOTHING

    @property
    def is_quiet(self) -> bool:
        return self.quiet_for > QUIET_SECONDS


def next_snapshot(tx: Transaction, session_id: int, chat: int, username: str) -> Snapshot | None:
    """Results come first and in order, so a quick next deal cannot swallow one."""
    if (display := displays.find(tx.db, session_id, chat)) is None:
        return None
    delivery = DELIVERY.load(display.delivery)
    if display.shown >= display.version and display.reposts <= delivery.reposts:
        return None
    session = sessions.get(tx.db, session_id)
    state = KINDS[display.kind].load(session)
    played = state.played if delivery.left_after is None else min(state.played, delivery.left_after)
    owed = played - delivery.results
    # Between hands the last result stands for the game, until a new message is asked for.
    between_hands = display.open and state.turn is None and display.reposts == delivery.reposts
    rests_on_result = between_hands and (owed > 0 or delivery.on_result)
    live = owed <= rests_on_result
    result = (state.played if rests_on_result else None) if live else delivery.results + 1
    return _snapshot(tx, session, state, display, delivery, result, live, username)


def of_results(
    tx: Transaction, session_id: int, chat: int, hands: Iterable[int], username: str
) -> list[Snapshot]:
    session = sessions.get(tx.db, session_id)
    state, display = KINDS[session.kind].load(session), tx.display(session, chat)
    delivery = DELIVERY.load(display.delivery)
    return [_snapshot(tx, session, state, display, delivery, n, False, username) for n in hands]


def language(tx: Transaction, session_id: int, chat: int) -> str:
    session = sessions.get(tx.db, session_id)
    return _style(tx, KINDS[session.kind].load(session), tx.display(session, chat)).language


def _style(tx: Transaction, state: State, display: Display) -> Style:
    if not display.language:
        return state.style
    return replace(tx.style(display.place, display.language), turn_seconds=state.style.turn_seconds)


def _snapshot(
    tx: Transaction,
    session: Session,
    state: State,
    display: Display,
    delivery: Delivery,
    result: int | None,
    live: bool,
    username: str,
) -> Snapshot:
    kind, chat = KINDS[session.kind], display.place.chat
    watching = session.acts_in != chat
    reminded = session.reminded and not watching
    return Snapshot(
        session=session.id,
        kind=session.kind,
        version=display.version,
        place=display.place,
        style=_style(tx, state, display),
        view=kind.view(tx, session, state, result, display.viewer),
        result=result,
        open=display.open,
        live=live,
        turn=state.turn if live and display.open else None,
        circle=kind.circle(state),
        watching=watching,
        quiet_for=tx.now - display.active_at,
        rung_for=rings.last(tx.db, chat) if session.chat == NO_CHAT else Ring.NOTHING,
        timer=session.timer,
        deadline=timing.deadline(session, tx.now),
        reminded=reminded,
        reminder_due=reminded and session.waits_to_be_shown,
        reposts=display.reposts,
        notice=display.notice,
        delivery=delivery,
        now=tx.now,
        username=username,
    )
