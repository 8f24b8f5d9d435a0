"""What a display has put in its chat so far."""

from dataclasses import dataclass

from games.sessions.core.codec import Codec


@dataclass(frozen=True, slots=True)
class ShownTurn:
    """When the chat first saw a turn."""

    name: str
    date: int  # by Telegram's clock


@dataclass(frozen=True, slots=True)
class Delivery:
    """Which message shows a session, and what the chat has been shown so far."""

    results: int = 0  # how many have been posted
    left_after: int | None = None  # that many hands, if its viewer left while the game went on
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
