"""Hands updates to the application: each chat's in the order sent, and chats side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import Update
from telegram.ext import Application

from games.sessions.core.clock import Clock
from handlers import buttons
from handlers.services.cooldown import Cooldown
from handlers.services.double_taps import ARRIVAL, Arrival

log = logging.getLogger(__name__)

NEXT_COMES_WITHIN = 0.5  # seconds


class Intake:
    def __init__(
        self, application: Application[Any, Any, Any, Any, Any, Any], clock: Clock
    ) -> None:
        self._application, self._clock = application, clock
        self._was_slow = Cooldown(clock, NEXT_COMES_WITHIN)  # by chat
        self._latest: dict[int | None, asyncio.Task[None]] = {}  # by chat
        self._running: set[asyncio.Task[None]] = set()
        self._updates: set[asyncio.Task[None]] = set()

    @property
    def in_hand(self) -> int:
        return len(self._updates)

    def may_be_behind(self, chat: int) -> bool:
        """Telegram keeps a chat's next message from a webhook until the last is dealt with."""
        return chat in self._latest or self._was_slow.left(chat) > 0

    def submit(self, raw: Any, busy_for: float = 0) -> asyncio.Task[None] | None:
        """The task ends once the update is stored or refused. Only then may it be confirmed.

        None for an update that cannot be read, which is skipped. `busy_for` is how long
        the bot had not been asking for updates.
        """
        try:
            update = Update.de_json(_trimmed(raw), self._application.bot)
            chat = update.effective_chat.id if update.effective_chat else None
        except Exception:
            log.exception("An update cannot be read, and was skipped")
            return None
        now = self._clock.ticks()
        ARRIVAL.set(Arrival(now, now - busy_for))
        task = self.in_turn(chat, partial(self._process, update, chat))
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

    async def _process(self, update: Update, chat: int | None) -> None:
        try:
            await self._application.process_update(update)
        except Exception:  # from a handler's filter; the error handler gets the rest
            log.exception("An update was skipped")
        if self._clock.ticks() - ARRIVAL.get().waiting_since > NEXT_COMES_WITHIN:
            self._was_slow.start(chat)


def _trimmed(raw: Any) -> Any:
    """A tap comes with our own message, most of which is dear to parse and never read."""
    tap = raw.get("callback_query", {})
    message, tapped = tap.get("message", {}), buttons.parse(tap.get("data"))
    for field in ("from", "photo", "entities", "caption_entities"):
        message.pop(field, None)
    if tapped and (markup := message.get("reply_markup")):
        drawn = (button for row in markup["inline_keyboard"] for button in row)
        meant = (b for b in drawn if tapped.stands_for(buttons.parse(b.get("callback_data"))))
        markup["inline_keyboard"] = [[button] for button in meant]
    return raw
