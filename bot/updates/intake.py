"""Hands updates to the application: each chat's in the order sent, and chats side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import Update
from telegram.ext import Application

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, application: Application[Any, Any, Any, Any, Any, Any]) -> None:
        self._application = application
        self._latest: dict[int | None, asyncio.Task[None]] = {}  # by chat
        self._running: set[asyncio.Task[None]] = set()
        self._updates: set[asyncio.Task[None]] = set()

    @property
    def in_hand(self) -> int:
        return len(self._updates)

    def submit(self, raw: Any) -> asyncio.Task[None] | None:
        """The task ends once the update is stored or refused. Only then may it be confirmed.

        None for an update that cannot be read, which is skipped.
        """
        try:
            update = Update.de_json(_without_formatting(raw), self._application.bot)
            chat = update.effective_chat.id if update.effective_chat else None
        except Exception:
            log.exception("An update cannot be read, and was skipped")
            return None
        task = self.in_turn(chat, partial(self._process, update))
        self._updates.add(task)
        return task

    def in_turn(self, chat: int | None, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Do something after all that the chat has in hand."""
        earlier = self._latest.get(chat)

        async def wait_and_work() -> None:
            if earlier:
                await asyncio.wait([earlier])
            await work()

        def forget(task: asyncio.Task[None]) -> None:
            self._running.discard(task)
            self._updates.discard(task)
            if self._latest.get(chat) is task:
                del self._latest[chat]

        task = self._latest[chat] = asyncio.create_task(wait_and_work())
        self._running.add(task)
        task.add_done_callback(forget)
        return task

    async def finish(self, seconds: float) -> None:
        if self._running:
            _, late = await asyncio.wait(self._running, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _process(self, update: Update) -> None:
        try:
            await self._application.process_update(update)
        except Exception:  # from a handler's filter; the error handler gets the rest
            log.exception("An update was skipped")


def _without_formatting(raw: Any) -> Any:
    """A tap comes with our own message, whose formatting is dear to parse and never read."""
    message = raw.get("callback_query", {}).get("message", {})
    for field in ("entities", "caption_entities"):
        message.pop(field, None)
    return raw
