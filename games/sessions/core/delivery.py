"""What a display has put in its chat so far."""

from dataclasses import dataclass
from typing import NamedTuple

from games.sessions.core.codec import Codec


class Posted(NamedTuple):
    """A message that has just been sent or edited."""

    message_id: int
    picture: str | None
    keep: str | None
    has_buttons: bool
    date: int  # by Telegram's clock
    trace: int | None = None  # the length of what is left of a result. None: it stays whole
    is_own: bool = False  # it shows only what its own chat did


@dataclass(frozen=True, slots=True)
class ShownResult:
    """One that is to be cleared away when the game moves on."""

    hand: int
    message_id: int
    at: float
    is_photo: bool
    trace: int


@dataclass(frozen=True, slots=True)
class Traces:
    """The message that holds what is left of earlier results."""

    message_id: int
    hands: tuple[int, ...]
    length: int


@dataclass(frozen=True, slots=True)
class ShownTurn:
    """When the chat first saw a turn."""

    name: str
    date: int  # by Telegram's clock


@dataclass(frozen=True, slots=True)
class Delivery:
    """Which message shows a session, and what the chat has been shown so far."""

    results: int = 0  # how many have been posted
    left_after: int | None = None  # the last hand that it shows, if its viewer has left the game
    reposts: int = 0  # how many of those asked for have been made
    message_id: int | None = None
    picture: str | None = None
    keep: str | None = None  # what the message is a lasting record of, if anything
    has_buttons: bool = True
    posted_at: float = 0
    shown_at: float = 0  # when it was last edited
    cut_in_at: int = 0  # when it last came down unasked over something, by Telegram's clock
    on_result: bool = False
    buried: bool = False  # so it is no use editing it
    turns: tuple[ShownTurn, ...] = ()  # the latest of this hand
    copies: tuple[int, ...] = ()  # its earlier messages, to which someone may be typing a reply
    answers: tuple[int, ...] = ()  # to this turn's typing, such as "How much?"
    last_result: ShownResult | None = None
    traces: Traces | None = None
    cannot_draw: bool = False  # for a bug of ours, which must not cost its viewer a turn
    blocked_by: tuple[int, ...] = ()  # who removed or muted the bot, or closed the topic
    lost_for: float = 0  # seconds out of reach in this hand, so that muting cannot hold it for ever

    @property
    def messages(self) -> list[int]:
        """Those to which a reply is a reply to the game."""
        return [*filter(None, [self.message_id]), *self.copies, *self.answers]

    @property
    def turn(self) -> str | None:
        return self.turns[-1].name if self.turns else None

    def is_other_record(self, keep: str | None) -> bool:
        """Whether the message is a lasting record of something else."""
        return self.keep not in (None, keep)


DELIVERY = Codec(Delivery)
