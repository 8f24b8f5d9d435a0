"""What every kind of session offers, so that shared code never asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Style, Transaction
from games.sessions.core.typed import Typed
from storage.sessions import Session


class State(Protocol):
    @property
    def style(self) -> Style: ...

    @property
    def played(self) -> int:
        """How many finished hands the history holds. Each is shown once, in order."""

    @property
    def turn(self) -> str | None:
        """Names the decision that the game is waiting for. None between hands."""


class Held(NamedTuple):
    """The chips in a session's account, and what of them counts as in play for whom."""

    chips: int = 0
    in_play: Mapping[int, int] = {}


class Past(NamedTuple):
    """A stored record as one person may see it, and the people it names."""

    record: Any
    people: Iterable[int] = ()
    net: int | None = None  # if it may not be what their wallet made


S = TypeVar("S", bound=State)


class Kind(ABC, Generic[S]):
    TYPED_MOVES = False  # whether a typed number can cost chips

    @abstractmethod
    def load(self, session: Session) -> S: ...

    @abstractmethod
    def view(
        self, tx: Transaction, session: Session, state: S, result: int | None, viewer: int | None
    ) -> object:
        """What the viewer, or else a group, may see: that hand's result, or else the present."""

    @abstractmethod
    def held(self, session: Session, state: S) -> Held: ...

    async def completed(self, manager: Manager, view: Any) -> object:
        """The view, with whatever takes too long to work out on the event loop."""
        return view

    def circle(self, state: S) -> int:
        """How many take turns, and may type their move in reply to the game."""
        return 0

    def awaits_deal(self, state: S) -> bool:
        """Whether nothing will happen until somebody taps the last result."""
        return False

    def calls_back(self, view: Any) -> bool:
        """Whether that result is worth a sound to its viewer, if they have gone quiet."""
        return False

    def outwaits_clock(self, view: Any) -> bool:
        """Whether a turn goes on waiting when its time is up."""
        return False

    def waits_for(self, state: S, person: int) -> bool:
        """Whether a hand needs this person's move."""
        return False

    def takes(self, state: S, typed: Typed) -> bool:
        """Whether the message makes sense here and now. It may still be refused."""
        return False

    @abstractmethod
    def play_typed(self, tx: Transaction, session: Session, state: S, typed: Typed) -> str | None:
        """Make the move, or refuse. Returns a message to answer with, if no screen will tell."""

    def faults(self, db: Connection, session: Session, state: S) -> Iterator[str]:
        """For the audit: whatever is wrong with the state, beyond the chips that it holds."""
        return iter(())

    def on_deadline(self, tx: Transaction, session: Session, state: S) -> None:
        """The session's timer has run out."""
        raise NotImplementedError("this kind of session sets no timer")

    def abandon(self, tx: Transaction, session: Session, state: S, by: Collection[int]) -> None:
        """The session cannot go on in its chat, where those people shut the bot out."""
        raise NotImplementedError("this kind of session waits for ever")

    def call_off(self, tx: Transaction, session: Session, state: S) -> None:
        """The database is from a backup. A hand in progress may have been shown since."""

    def on_shown(self, tx: Transaction, session: Session, view: Any) -> None:
        """The chat now shows that view."""

    def on_shown_late(self, tx: Transaction, session: Session, turn: str | None) -> None:
        """That turn has reached its player only after its time was up."""
