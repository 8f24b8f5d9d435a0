"""A sandbox that notes when each turn first stood in its chat. The crash test uses it too."""

import html
import re
import sys
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.sandbox import Sandbox
from bot.sandbox.model import Chat, Content, Message, User
from handlers import buttons
from handlers.text.translator import translator

OVER = sys.maxsize  # the step after a hand's last

_parse = lru_cache(10_000)(buttons.parse)  # a chat's buttons are read at its every change


class Turn(NamedTuple):
    """Within a session, the later is the greater."""

    session: int
    hand: int
    step: int


class Showing(NamedTuple):
    at: float
    under: int  # how many newer messages the chat held


class RecordingSandbox(Sandbox):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.shown: dict[Turn, Showing] = {}
        self.reminded: dict[Turn, float] = {}
        self.posted: list[Message] = []  # by the bot, deleted or not

    def post(self, chat: Chat, sender: User, content: Content, **fields: Any) -> Message:
        message = super().post(chat, sender, content, **fields)
        if message.by_bot and not message.service:
            self.posted.append(message)
            self._note(message)
        return message

    def mark_edited(self, message: Message) -> None:
        super().mark_edited(message)
        self._note(message)

    def _note(self, message: Message) -> None:
        if turn := turn_of(message):
            under = sum(id > message.id for id in message.chat.by_id)
            self.shown.setdefault(turn, Showing(self.now(), under))
            if wording("table.reminder") in message.text:
                self.reminded.setdefault(turn, self.now())


def turn_of(message: Message) -> Turn | None:
    """The decision that its buttons ask for."""
    for data in offered(message):
        match data:
            case buttons.Move(session, hand, step, chips) if chips:  # Pass is there out of turn too
                return Turn(session, hand, step)
            case buttons.Choice(session, hand):
                return Turn(session, hand, 0)
            case buttons.Deal(session, played) | buttons.BuraDeal(session, played):
                return Turn(session, played, OVER)
    return None


def offered(message: Message) -> list[buttons.ButtonData | None]:
    return [_parse(button.data) for row in message.buttons for button in row]


def game_message(chat: Chat, thread: int | None = None) -> Message | None:
    """The newest with a game's buttons."""
    for message in reversed(chat.by_id.values()):
        if message.thread == thread and any(
            isinstance(data, buttons.GameButton) for data in offered(message)
        ):
            return message
    return None


@cache
def wording(key: str) -> str:
    """The longest run of fixed words in a catalogue's entry, as a chat shows it."""
    text = html.unescape(re.sub("<[^>]*>", "", translator("en").messages[key]))
    return max(re.split(r"\{[^}]*\}|\n", text), key=len).strip()
