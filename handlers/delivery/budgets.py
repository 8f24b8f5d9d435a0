"""How fast one chat, and the whole bot, may be written to."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from math import inf
from typing import Protocol

from games.sessions.core.clock import Alarm, Clock

log = logging.getLogger(__name__)

# 5 calls at once and 15 more make Telegram's 20 a minute, and none has to wait 4 seconds.
GROUP_CALLS, GROUP_BURST, GROUP_EVERY = 20, 5, 3.79
# What one table may take of that. The rest, four calls a minute, is for replies and tidying.
TABLE_BURST, TABLE_EVERY = 2, 4.0
# Each window has some room for calls that arrive closer together than they left.
MINUTE, SECOND = 60.5, 1.04
SATURATED_SECONDS = 4  # of waiting for the overall budget
WARN_EVERY = 60


class Budget(Protocol):
    def free_at(self, leaving: int = 0) -> float:
        """When a call can be made with `leaving` more still in hand."""

    def full_at(self) -> float:
        """When there is nothing left to remember."""

    def spend(self, now: float) -> None: ...


class Bucket:
    """A burst, and then one call every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._burst, self._every, self._full_at = burst, every, -inf

    def free_at(self, leaving: int = 0) -> float:
        return self._full_at - (self._burst - 1 - leaving) * self._every

    def full_at(self) -> float:
        return self._full_at

    def spend(self, now: float) -> None:
        """A call made early empties it, and leaves no debt."""
        self._full_at = min(max(self._full_at, now) + self._every, now + self._burst * self._every)


class GroupBudget:
    """A bucket that forgets each call after a minute, so that all 20 can be used."""

    def __init__(self) -> None:
        self._made: deque[float] = deque(maxlen=GROUP_CALLS)

    def free_at(self, leaving: int = 0) -> float:
        beyond_burst = enumerate(reversed(self._made), 2 + leaving - GROUP_BURST)
        waits = (at + min(MINUTE, calls * GROUP_EVERY) for calls, at in beyond_burst if calls > 0)
        return max(waits, default=-inf)

    def full_at(self) -> float:
        return self._made[-1] + MINUTE if self._made else -inf

    def spend(self, now: float) -> None:
        self._made.append(now)


def private_budget() -> Bucket:
    return Bucket(burst=4, every=1.0)


def table_budget() -> Bucket:
    return Bucket(burst=TABLE_BURST, every=TABLE_EVERY)


def unlimited() -> Bucket:
    return Bucket(burst=1, every=0)


class OverallBudget:
    """So many calls a second. The chat whose work is due soonest goes next."""

    def __init__(self, clock: Clock, per_second: int) -> None:
        self._clock, self._per_second = clock, per_second
        self._made: deque[float] = deque()  # in the last second
        self._last_minute: deque[float] = deque()
        self._reserved = 0
        self._waiting: dict[asyncio.Future[None], tuple[float, Callable[[], float]]] = {}
        self._alarm: Alarm | None = None
        self._warned_at = -inf
        self.on_saturated: Callable[[], None] = lambda: None

    @property
    def busy(self) -> bool:
        """Whether calls are being kept waiting."""
        return bool(self._waiting)

    @property
    def has_room(self) -> bool:
        _forget_before(self._made, self._clock.ticks() - SECOND)
        return len(self._made) + self._reserved < self._per_second

    @property
    def share_used(self) -> float:
        """Over the last minute."""
        _forget_before(self._last_minute, self._clock.ticks() - 60)
        return len(self._last_minute) / (60 * self._per_second)

    async def reserve(self, due_at: Callable[[], float]) -> None:
        """Wait for the right to one call. It must then be given to `spend` or `release`."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = self._clock.ticks(), due_at
        self._let_through()
        await turn

    def spend(self) -> None:
        now = self._clock.ticks()
        self._made.append(now)
        self._last_minute.append(now)
        _forget_before(self._last_minute, now - 60)
        self.release()

    def release(self) -> None:
        self._reserved -= 1
        self._let_through()

    def _let_through(self) -> None:
        now = self._clock.ticks()
        while self.has_room and self._waiting:
            turn = min(self._waiting, key=lambda turn: self._waiting[turn][1]())
            since, due_at = self._waiting.pop(turn)
            if not turn.cancelled():
                self._reserved += 1
                turn.set_result(None)
                self._warn_if_saturated(now, now - max(since, due_at()))
        if self._waiting and self._made and self._alarm is None:
            self._alarm = self._clock.call_later(self._made[0] + SECOND - now, self._wake)

    def _wake(self) -> None:
        self._alarm = None
        self._let_through()

    def _warn_if_saturated(self, now: float, late: float) -> None:
        if late > SATURATED_SECONDS and now - self._warned_at > WARN_EVERY:
            self._warned_at = now
            log.warning(
                "The bot is saturated: %d chats are waiting for its %d messages a second",
                len(self._waiting) + 1,
                self._per_second,
            )
            self.on_saturated()


def _forget_before(times: deque[float], moment: float) -> None:
    while times and times[0] <= moment:
        times.popleft()
