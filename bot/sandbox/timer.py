"""A wait on the sandbox's clock that can be ended early."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

Sleep = Callable[[float], Awaitable[object]]


class Timer:
    """It sleeps in the caller's own task, so a fake clock knows of the wait at once."""

    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._loop = asyncio.get_running_loop()
        self._scope: asyncio.Timeout | None = None

    async def wait(self, seconds: float) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._scope:
                    await self._sleep(seconds)
        finally:
            self._scope = None

    def end(self) -> None:
        # Rescheduling needs a running loop, and a synchronous fixture acts between its runs.
        self._loop.call_soon(self._expire)

    def _expire(self) -> None:
        scope, self._scope = self._scope, None
        if scope:
            scope.reschedule(0)
