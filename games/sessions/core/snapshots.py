"""What a session's chat should be shown next. A snapshot holds nothing hidden from that chat."""

from dataclasses import dataclass, field
from typing import Any

from games.sessions.core import timing
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Style, Transaction
from games.sessions.registry import KINDS
from storage import sessions
from storage.sessions import Place, Timer


@dataclass(frozen=True, slots=True)
class ShownTurn:
    """When the chat first saw a turn."""

    name: str
    date: int  # by Telegram's clock


@dataclass(frozen=True, slots=True)
class Delivery:
    """Which message shows a session, and what the chat has been shown so far."""

    results: int = 0  # how many have been posted
    reposts: int = 0  # how many of those asked for have been made
    message_id: int | None = None
    picture: str | None = None
    keep: str | None = None  # what the message is a lasting record of, if anything
    has_buttons: bool = True
    posted_at: float = 0
    shown_at: float = 0  # when it was last edited
    on_result: bool = False
    buried: bool = False  # under a result posted since
    turns: tuple[ShownTurn, ...] = ()  # the latest of this hand
    copies: tuple[int, ...] = ()  # its earlier messages, to which someone may be typing a reply
    blocked_by: tuple[int, ...] = ()  # who removed or muted the bot, or closed the topic
    lost_for: float = 0  # seconds out of reach in this hand, so that muting cannot hold it for ever

    @property
    def messages(self) -> list[int]:
        """Those to which a reply is a reply to the game."""
        return [*filter(None, [self.message_id]), *self.copies]

    @property
    def turn(self) -> str | None:
        return self.turns[-1].name if self.turns else None


DELIVERY = Codec(Delivery)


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


def next_snapshot(tx: Transaction, session_id: int, username: str) -> Snapshot | None:
    """Results come first and in order, so a quick next deal cannot swallow one."""
    session = sessions.by_id(tx.db, session_id)
    if session is None:
        return None
    kind, delivery = KINDS[session.kind], DELIVERY.load(session.delivery)
    if session.shown >= session.version and session.reposts <= delivery.reposts:
        return None
    state = kind.load(session)
    owed = state.played - delivery.results
    # Between hands the last result stands for the game, until a new message is asked for.
    rests_on_result = (
        session.open
        and state.turn is None
        and session.reposts == delivery.reposts
        and (owed > 0 or delivery.on_result)
    )
    live = owed <= rests_on_result
    result = (state.played if rests_on_result else None) if live else delivery.results + 1
    return Snapshot(
        session=session.id,
        kind=session.kind,
        version=session.version,
        place=session.place,
        style=state.style,
        view=kind.view(tx, session, state, result),
        result=result,
        open=session.open,
        live=live,
        turn=state.turn if live else None,
        circle=kind.circle(state),
        timer=session.timer,
        deadline=timing.deadline(session, tx.now),
        reminded=session.reminded,
        reminder_due=session.reminded and session.due_at is None,
        reposts=session.reposts,
        notice=session.notice,
        delivery=delivery,
        now=tx.now,
        username=username,
    )
