"""Takes updates as they arrive, by poll or by webhook, and handles them side by side."""

import asyncio
import logging
from typing import Any

from bot.link import Link
from handlers.router import Router
from storage.database import Database

log = logging.getLogger(__name__)

MOST_AT_ONCE = 2000


class Intake:
    def __init__(self, router: Router, database: Database, link: Link) -> None:
        self._router, self._database, self._link = router, database, link
        self._room = asyncio.Semaphore(MOST_AT_ONCE)
        self._handling: set[asyncio.Task[None]] = set()

    async def accept(self, updates: list[Any]) -> None:
        """Returns once their moves are on disk, so that Telegram resends what a crash cuts off."""
        for raw in updates:
            await self._room.acquire()
            task = asyncio.create_task(self._handle(raw))
            self._handling.add(task)
            task.add_done_callback(self._handling.discard)
        await asyncio.sleep(0)  # each handler runs up to its write, in order
        self._link.heard()
        await self._database.drain()

    async def finish(self, seconds: float) -> None:
        if self._handling:
            _, late = await asyncio.wait(self._handling, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _handle(self, raw: Any) -> None:
        try:
            await self._router.handle(raw)
        except Exception:
            log.exception("An update was skipped")
        finally:
            self._room.release()
