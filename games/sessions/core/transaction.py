"""What every action is given, and how it says no."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from games.sessions.core.delivery import DELIVERY
from games.sessions.core.randomness import Randomness
from storage import chats, displays, preferences, sessions
from storage.displays import Display
from storage.sessions import Place, Session

DEFAULT_ANTE = 10
DAY = 86400
CALLED_OFF = "called_off"  # a notice: the hand was in a backup that has been restored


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


class Stale(Refused):
    """The button belongs to a moment that has passed."""


class Redraw(NamedTuple):
    chat: int
    session: int
    urgent: bool
    in_hand: bool = False  # as opposed to a table that waits for its players
    by: frozenset[int] = frozenset([0])  # whose changes it shows. 0 is a timer, or the bot


@dataclass(slots=True)
class Transaction:
    db: Connection
    now: float
    limits: Limits
    randomness: Randomness
    since_outage: float = inf  # seconds since a start, or since updates were last held up
    chat: int | None = None  # the one that the action came from, if any
    person: int = 0  # and who it came from
    redraws: list[Redraw] = field(default_factory=list)
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    @property
    def today(self) -> int:
        """Days since the epoch, UTC."""
        return int(self.now // DAY)

    def create(self, kind: str, place: Place, state: str) -> Session:
        """A session that belongs to one chat, and is on display there."""
        session = sessions.create(self.db, kind, place.chat, state)
        displays.create(self.db, Display(session.id, place, kind))
        return session

    def save(self, session: Session, notice: str | None = None, urgent: bool = True) -> None:
        """Store a change that the session's chats should see."""
        for display in displays.open_of(self.db, session.id):
            self.redraw_display(session, display._replace(notice=notice), urgent)
        sessions.save(self.db, session)

    def repost(self, session: Session, notice: str | None = None, urgent: bool = True) -> None:
        """Like `save`, but in a new message: in the chat that asked, or else in all of them."""
        showing = displays.open_of(self.db, session.id)
        asked = [display for display in showing if display.place.chat == self.chat] or showing
        for display in showing:
            shown = display.reposted(notice) if display in asked else display._replace(notice=None)
            self.redraw_display(session, shown, urgent)
        sessions.save(self.db, session)

    def bring_down(
        self, session: Session, place: Place, notice: str | None = None, urgent: bool = True
    ) -> None:
        """Show it as it is, in a new message there. It may be another topic of the same chat."""
        moved = displays.move(self.db, self.display(session, place.chat), place)
        self.redraw_display(session, moved.reposted(notice), urgent)

    def bury(self, session: Session, chat: int) -> Display:
        """Its message there is out of sight, so whatever it shows next needs a new one."""
        display = self.display(session, chat)
        buried = replace(DELIVERY.load(display.delivery), buried=True)
        displays.save(self.db, display := display._replace(delivery=DELIVERY.dump(buried)))
        return display

    def redraw_display(self, session: Session, display: Display, urgent: bool = True) -> None:
        place, own = display.place, display.place.chat == self.chat
        active_at = self.now if own else display.active_at
        displays.save(self.db, display._replace(version=display.version + 1, active_at=active_at))
        in_hand = bool(session.timer and session.timer.on_show)
        self.redraws.append(
            Redraw(place.chat, session.id, urgent, in_hand, frozenset([self.person]))
        )

    def display(self, session: Session, chat: int) -> Display:
        """One that is known to exist."""
        display = displays.find(self.db, session.id, chat)
        assert display
        return display

    def tapped(self, kind: str, chat: int, session_id: int) -> Session:
        """The session that a button names, if it is on display in the button's chat."""
        display = displays.find(self.db, session_id, chat)
        if not (display and display.open and display.kind == kind):
            raise Stale("game_gone")
        return sessions.get(self.db, session_id)

    def style(self, place: Place, spoken: str) -> Style:
        chosen = preferences.load(self.db, place.chat)
        return Style(
            self.language(place, chosen.language, spoken),
            self.limits.pictures and chosen.pictures is not False,
            chosen.turn_seconds or self.limits.turn_seconds,
        )

    def language(self, place: Place, chosen: str | None, spoken: str) -> str:
        return chosen or (None if place.private else self.limits.default_language) or spoken

    def most_spoken(self, people: Iterable[int], usual: str) -> str:
        """`usual` wins a tie, and stands in for anyone whose app has never said."""
        spoken = Counter({usual: 0})
        for person in people:
            spoken[
                self.style(Place(person), chats.language(self.db, person) or usual).language
            ] += 1
        return spoken.most_common(1)[0][0]

    def own_language(self, person: Person) -> str:
        return self.style(Place(person.id), person.language).language
