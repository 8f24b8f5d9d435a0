"""Waiting for something to change, without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

DEFAULT_TIMEOUT = 10.0


class Changes:
    __slots__ = ("_waiters", "count")

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[None]] = set()
        self.count = 0

    def notify(self) -> None:
        self.count += 1
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def next(self) -> None:
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            await waiter
        finally:
            self._waiters.remove(waiter)

    async def until(self, predicate: Callable[[], T | None], seconds: float | None) -> T:
        """The predicate's first truthy value. It is tried now and after each change."""
        async with asyncio.timeout(seconds):
            while not (value := predicate()):
                await self.next()
        return value
