"""Takes updates as they arrive, by poll or by webhook, and handles them side by side."""

import asyncio
import logging
from typing import Any

from telegram import Update

from games.sessions.manager import Manager
from handlers.api import Api
from handlers.router import Router

log = logging.getLogger(__name__)

MOST_AT_ONCE = 2000
_TAPPED_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Intake:
    def __init__(self, api: Api, router: Router, manager: Manager) -> None:
        self._api, self._router, self._manager = api, router, manager
        self.heard_at = 0.0
        self._room = asyncio.Semaphore(MOST_AT_ONCE)
        self._handling: set[asyncio.Task[None]] = set()

    async def accept(self, updates: list[Any]) -> None:
        """Returns once their moves are on disk, so that Telegram resends what a crash cuts off."""
        for raw in updates:
            await self._room.acquire()
            self.heard_at = self._manager.clock.now()
            task = asyncio.create_task(self._handle(raw))
            self._handling.add(task)
            task.add_done_callback(self._handling.discard)
        await asyncio.sleep(0)  # each handler runs up to its write, in order
        await self._manager.database.drain()

    async def finish(self, seconds: float) -> None:
        if self._handling:
            _, late = await asyncio.wait(self._handling, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _handle(self, raw: Any) -> None:
        try:
            await self._router.handle(Update.de_json(_slimmed(raw), self._api))
        except Exception:
            log.exception("An update was skipped")
        finally:
            self._room.release()


def _slimmed(raw: Any) -> Any:
    """A tap carries its whole message. Parsing that would take longer than making the move."""
    query = raw.get("callback_query", {})
    if message := query.get("message"):
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        tapped = [b for row in rows for b in row if b.get("callback_data") == query.get("data")]
        query["message"] = {name: message[name] for name in _TAPPED_FIELDS if name in message}
        query["message"]["reply_markup"] = {"inline_keyboard": [tapped]}
    return raw
