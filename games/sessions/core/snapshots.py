"""What a display should show next. A snapshot holds nothing hidden from that chat."""

from dataclasses import dataclass, field, replace
from typing import Any

from games.sessions.core import timing
from games.sessions.core.delivery import DELIVERY, Delivery
from games.sessions.core.transaction import RING, TYPED, Style, Transaction
from games.sessions.registry import KINDS
from storage import displays, sessions
from storage.sessions import Place, Timer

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
    def brings_own_turn(self) -> bool:
        """To a friend's chat, which has yet to show it."""
        waits_here = self.timer is not None and self.timer.chat == self.place.chat
        return waits_here and self.turn != self.delivery.turn

    @property
    def rings(self) -> bool:
        """For a reminder, or to call back a friend who has gone quiet."""
        called = self.brings_own_turn and self.quiet_for > QUIET_SECONDS
        return called or self.reminder_due or (self.repost_asked and self.notice == RING)


def next_snapshot(tx: Transaction, session_id: int, chat: int, username: str) -> Snapshot | None:
    """Results come first and in order, so a quick next deal cannot swallow one."""
    if (display := displays.find(tx.db, session_id, chat)) is None:
        return None
    kind, delivery = KINDS[display.kind], DELIVERY.load(display.delivery)
    if display.shown >= display.version and display.reposts <= delivery.reposts:
        return None
    session = sessions.get(tx.db, session_id)
    state, watching = kind.load(session), session.acts_in != chat
    style, reminded = state.style, session.reminded and not watching
    if display.language:
        style = replace(tx.style(display.place, display.language), turn_seconds=style.turn_seconds)
    played = state.played if delivery.left_after is None else delivery.left_after
    owed = played - delivery.results
    # Between hands the last result stands for the game, until a new message is asked for.
    rests_on_result = (
        display.open
        and state.turn is None
        and (display.reposts == delivery.reposts or display.notice == TYPED)
        and (owed > 0 or delivery.on_result)
    )
    live = owed <= rests_on_result
    result = (state.played if rests_on_result else None) if live else delivery.results + 1
    return Snapshot(
        session=session.id,
        kind=session.kind,
        version=display.version,
        place=display.place,
        style=style,
        view=kind.view(tx, session, state, result, display.viewer),
        result=result,
        open=display.open,
        live=live,
        turn=state.turn if live and display.open else None,
        circle=kind.circle(state),
        watching=watching,
        quiet_for=tx.now - display.active_at,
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
