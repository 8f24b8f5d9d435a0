"""How fast one chat, and the whole bot, may be written to."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from games.sessions.clock import Alarm, Clock


class Pace(NamedTuple):
    burst: int
    every: float  # seconds a call, once the burst is spent
    replies: int  # that one person may have waiting


# 5 at once and 15 more within a minute make 20, and no redraw waits as long as 4 seconds.
GROUP = Pace(burst=5, every=3.9, replies=3)
PRIVATE = Pace(burst=4, every=1.0, replies=10)
UNPACED = Pace(burst=2, every=0.0, replies=100)

WINDOW = 1.05  # a second, and some room for calls that arrive closer than they left


class ChatBudget:
    def __init__(self, clock: Clock, pace: Pace) -> None:
        self._clock, self._pace = clock, pace
        self._full_at = self._held_until = 0.0

    def wait(self, leaving: int = 0) -> float:
        """Seconds until a call can be made with `leaving` more still in hand."""
        ready = self._full_at - (self._pace.burst - 1 - leaving) * self._pace.every
        return max(ready, self._held_until) - self._clock.ticks()

    def until_full(self) -> float:
        return self.wait(leaving=self._pace.burst - 1)

    def spend(self) -> None:
        self._full_at = max(self._full_at, self._clock.ticks()) + self._pace.every

    def hold(self, seconds: float) -> None:
        self._held_until = self._clock.ticks() + seconds


class OverallBudget:
    """So many calls a second, first come first served, redraws before the rest."""

    def __init__(self, clock: Clock, per_second: int) -> None:
        self._clock = clock
        self._made: deque[float] = deque(maxlen=per_second)
        self._waiting: dict[asyncio.Future[None], Callable[[], bool]] = {}
        self._alarm: Alarm | None = None

    async def spend(self, urgent: Callable[[], bool]) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = urgent
        if self._alarm is None:
            self._let_through()
        await turn

    def _let_through(self) -> None:
        self._alarm = None
        while self._waiting:
            now = self._clock.ticks()
            if len(self._made) == self._made.maxlen and (wait := self._made[0] + WINDOW - now) > 0:
                self._alarm = self._clock.call_later(wait, self._let_through)
                return
            first = next(iter(self._waiting))
            turn = next((turn for turn, urgent in self._waiting.items() if urgent()), first)
            del self._waiting[turn]
            if not turn.cancelled():
                self._made.append(now)
                turn.set_result(None)
