"""When the update being handled reached the bot, and a short memory of what came before it."""

from collections.abc import Hashable
from contextvars import ContextVar
from typing import NamedTuple

from games.sessions.core.clock import Clock

TAP_KEPT_SECONDS = 150  # for which Telegram may deliver one, or deliver it again


class Arrival(NamedTuple):
    at: float  # calendar time
    earliest: float  # the tick from which it may have been waiting for the bot to ask


ARRIVAL: ContextVar[Arrival] = ContextVar("arrival")


class Cooldown:
    """Remembers for a short time that something has happened."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self.seconds = clock, seconds
        self._until: dict[Hashable, float] = {}  # oldest first

    def covers(self, key: Hashable, moment: float | None = None) -> bool:
        moment = self._clock.ticks() if moment is None else moment
        return key in self._until and moment < self._until[key]

    def start(self, key: Hashable) -> None:
        self.end(key)
        now = self._clock.ticks()
        if self.seconds:
            self._until[key] = now + self.seconds
        # Kept a while longer, as an update may be asked about well after it arrived.
        kept_from = now - TAP_KEPT_SECONDS
        while self._until and self._until[oldest := next(iter(self._until))] < kept_from:
            del self._until[oldest]

    def end(self, key: Hashable) -> None:
        self._until.pop(key, None)
