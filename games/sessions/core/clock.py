"""Time, as one thing that a test can replace."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> object: ...


class Clock:
    def now(self) -> float:
        """Calendar time, for whatever is stored or shown."""
        return time.time()

    def ticks(self) -> float:
        """Seconds that never jump, for pacing."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        rung = unless or asyncio.Event()
        alarm = self.call_later(seconds, rung.set)
        try:
            await rung.wait()
        finally:
            alarm.cancel()

    @asynccontextmanager
    async def timeout(self, seconds: float) -> AsyncIterator[asyncio.Timeout]:
        async with asyncio.timeout(None) as limit:
            alarm = self.call_later(seconds, lambda: expire(limit))
            try:
                yield limit
            finally:
                alarm.cancel()


def expire(limit: asyncio.Timeout) -> None:
    if not limit.expired():
        limit.reschedule(0)
