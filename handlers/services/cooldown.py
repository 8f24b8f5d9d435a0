"""A short memory that something has happened."""

from collections.abc import Hashable

from games.sessions.core.clock import Clock


class Cooldown:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._until: dict[Hashable, float] = {}  # oldest first

    def left(self, key: Hashable) -> float:
        return max(0, self._until[key] - self._clock.ticks()) if key in self._until else 0

    def start(self, key: Hashable) -> None:
        self.end(key)
        self._until[key] = self._clock.ticks() + self._seconds
        while self._until and not self.left(oldest := next(iter(self._until))):
            del self._until[oldest]

    def end(self, key: Hashable) -> None:
        self._until.pop(key, None)
