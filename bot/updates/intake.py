"""Hands updates to the application: each chat's in the order sent, and chats side by side."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from telegram import Update
from telegram.ext import Application

from games.sessions.core.clock import Clock
from handlers.middleware.arrival import ARRIVAL, Arrival

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self, application: Application[Any, Any, Any, Any, Any, Any], clock: Clock
    ) -> None:
        self._application, self._clock = application, clock
        self._latest: dict[int | None, asyncio.Task[None]] = {}  # by chat
        self._handling: set[asyncio.Task[None]] = set()

    @property
    def in_hand(self) -> int:
        return len(self._handling)

    def submit(self, raw: Any, unheard_for: float = 0) -> asyncio.Task[None] | None:
        """The task ends once the update is stored or refused. Only then may it be confirmed.

        None for an update that cannot be read, which is skipped. `unheard_for` is how many
        seconds it may have waited at Telegram while the bot was busy or cut off.
        """
        try:
            update = Update.de_json(_without_formatting(raw), self._application.bot)
            chat = update.effective_chat.id if update.effective_chat else None
        except Exception:
            log.exception("An update cannot be read, and was skipped")
            return None
        ARRIVAL.set(Arrival(self._clock.now(), self._clock.ticks() - unheard_for))
        task = asyncio.create_task(self._process(update, self._latest.get(chat)))
        self._latest[chat] = task
        self._handling.add(task)
        task.add_done_callback(self._forgetting(chat))
        return task

    async def finish(self, seconds: float) -> None:
        if self._handling:
            _, late = await asyncio.wait(self._handling, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _process(self, update: Update, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        try:
            await self._application.process_update(update)
        except Exception:  # from a handler's filter; the error handler gets the rest
            log.exception("An update was skipped")

    def _forgetting(self, chat: int | None) -> Callable[[asyncio.Task[None]], None]:
        def forget(task: asyncio.Task[None]) -> None:
            self._handling.discard(task)
            if self._latest.get(chat) is task:
                del self._latest[chat]

        return forget


def _without_formatting(raw: Any) -> Any:
    """A tap comes with our own message, whose formatting is dear to parse and never read."""
    message = raw.get("callback_query", {}).get("message", {})
    for field in ("entities", "caption_entities"):
        message.pop(field, None)
    return raw
