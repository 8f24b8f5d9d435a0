"""What every action is given, and how it says no."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from games.sessions.core.randomness import Randomness
from storage import preferences, sessions
from storage.sessions import Place, Session

DEFAULT_ANTE = 10
DAY = 86400
CALLED_OFF = "called_off"  # a notice: the hand was in a backup that has been restored
TYPED = "typed"  # another: the answer to a typed move has to be seen below it
BURIED = "buried"  # another: the same screen belongs at the bottom of the chat


@dataclass(frozen=True, slots=True)
class Limits:
    """The owner's settings that bear on play, or that players are told of."""

    starting_chips: int
    turn_seconds: int
    yurdon_max_ante: int
    bura_max_ante: int
    bura_max_bonus: int
    default_language: str | None
    pictures: bool
    owner_ids: frozenset[int] = frozenset()
    allowed_chats: frozenset[int] = frozenset()  # none: any group may play
    backups: int = 0  # how many daily ones are kept


class Person(NamedTuple):
    id: int
    name: str
    language: str  # that of their Telegram app


@dataclass(frozen=True, slots=True)
class Style:
    """A chat's settings, as they stood at the deal."""

    language: str
    pictures: bool
    turn_seconds: int


class Refused(Exception):
    """The action is not allowed, and nothing has changed. `reason` names a message."""

    def __init__(self, reason: str, **details: int) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


class BadAmount(Refused):
    """The command needs another amount, and the person's next number is that."""

    def __init__(self, command: str, reason: str, **details: int) -> None:
        super().__init__(reason, **details)
        self.command = command


class Stale(Refused):
    """The button belongs to a moment that has passed."""


class Redraw(NamedTuple):
    chat: int
    session: int
    urgent: bool
    in_hand: bool = False  # as opposed to a table that waits for its players


@dataclass(slots=True)
class Transaction:
    db: Connection
    now: float
    limits: Limits
    randomness: Randomness
    since_outage: float = inf  # seconds since a start, or since updates were last held up
    redraws: list[Redraw] = field(default_factory=list)
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    @property
    def today(self) -> int:
        """Days since the epoch, UTC."""
        return int(self.now // DAY)

    def save(self, session: Session) -> None:
        """Store a change that the session's chat should see."""
        self.redraw(session._replace(notice=None))

    def repost(self, session: Session, notice: str | None = None, urgent: bool = True) -> None:
        """Store a session, and have it shown in a new message at the bottom of its chat."""
        self.redraw(session._replace(reposts=session.reposts + 1, notice=notice), urgent)

    def redraw(self, session: Session, urgent: bool = True) -> None:
        sessions.save(self.db, session._replace(version=session.version + 1))
        in_hand = bool(session.timer and session.timer.on_show)
        self.redraws.append(Redraw(session.place.chat, session.id, urgent, in_hand))

    def tapped(self, kind: str, chat: int, session_id: int) -> Session:
        """The open session that a button names, if the button is in that session's chat."""
        session = sessions.by_id(self.db, session_id)
        if not (session and session.open and (session.kind, session.place.chat) == (kind, chat)):
            raise Stale("game_gone")
        return session

    def style(self, place: Place, spoken: str) -> Style:
        chosen = preferences.load(self.db, place.chat)
        default = None if place.private else self.limits.default_language
        return Style(
            chosen.language or default or spoken,
            self.limits.pictures and chosen.pictures is not False,
            chosen.turn_seconds or self.limits.turn_seconds,
        )

    def own_language(self, person: Person) -> str:
        return self.style(Place(person.id), person.language).language
