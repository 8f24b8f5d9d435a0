"""A tap on a button, and the bot's answer to it."""

import time
from dataclasses import dataclass, field

from bot.sandbox.changes import DEFAULT_TIMEOUT, Changes
from bot.sandbox.errors import Json
from bot.sandbox.model import Message, User


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    show_alert: bool
    url: str | None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: User
    message: Message
    data: str
    expires: float
    update: Json = field(repr=False)
    answer: Answer | None = None
    tapped_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    _changes: Changes = field(default_factory=Changes, repr=False)

    @property
    def latency(self) -> float | None:
        return None if self.answered_at is None else self.answered_at - self.tapped_at

    async def answered(self, timeout: float | None = DEFAULT_TIMEOUT) -> Answer:  # noqa: ASYNC109
        return await self._changes.until(lambda: self.answer, timeout)

    def record_answer(self, answer: Answer) -> None:
        self.answer, self.answered_at = answer, time.monotonic()
        self._changes.notify()
