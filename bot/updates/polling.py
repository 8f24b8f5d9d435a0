"""Long polling that confirms an update only once it has been stored or refused."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.constants import PollingLimit
from telegram.error import Conflict, TelegramError

from bot.updates.health import POLL_SECONDS, Health
from bot.updates.intake import Intake
from games.sessions.core.clock import Clock
from handlers.delivery.errors import backoff, pause_after, says
from handlers.registry import UPDATE_TYPES

log = logging.getLogger(__name__)

LONGEST_PAUSE = 5.0  # taps are only worth answering for a few seconds
# Telegram gives just one update to a poll that repeats its offset within half a second.
POLL_AGAIN_SECONDS = 0.6
EMPTY_POLL_SECONDS = 0.25  # at least, as some servers answer one at once


class Poller:
    def __init__(
        self, bot: Bot, intake: Intake, health: Health, clock: Clock, on_jam: Callable[[], None]
    ) -> None:
        """`on_jam` is called when a slow update keeps newer ones out of reach."""
        self._bot, self._intake, self._health, self._clock = bot, intake, health, clock
        self._on_jam = on_jam
        self._offset: int | None = None
        self._confirmed: int | None = None  # the offset of the last poll
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}  # by id, oldest first

    async def run(self) -> None:
        failures, busy_for = 0, 0.0
        while True:
            # After a failure there is no waiting, so that the timers soon hear that all is well.
            asked_at, timeout = self._clock.ticks(), 0 if failures else POLL_SECONDS
            try:
                updates = await self._fetch(timeout=timeout)
            except TelegramError as error:
                failures, self._confirmed = failures + 1, None
                self._health.poll_failed(error)
                if isinstance(error, Conflict) and says(error, "webhook"):
                    await self._take_back_from_webhook()
                pause = min(max(backoff(failures), POLL_AGAIN_SECONDS), LONGEST_PAUSE)
                await self._clock.sleep(pause_after(error, pause))
                continue
            failures, heard_at = 0, self._clock.ticks()
            self._health.heard(everything=len(updates) < PollingLimit.MAX_LIMIT)
            for raw in updates:
                if raw["update_id"] not in self._unconfirmed:
                    self._unconfirmed[raw["update_id"]] = self._intake.submit(raw, busy_for)
            await self._wait_for_handlers()
            busy_for = self._clock.ticks() - heard_at
            self._advance()
            if len(self._unconfirmed) >= PollingLimit.MAX_LIMIT:
                self._on_jam()
            if not updates and timeout and heard_at - asked_at < EMPTY_POLL_SECONDS:
                await self._clock.sleep(EMPTY_POLL_SECONDS)

    async def confirm(self) -> None:
        """Only a poll confirms, so without a last one the last batch would come again."""
        self._advance()
        if self._offset == self._confirmed:
            return
        try:
            async with asyncio.timeout(1):
                await self._fetch(limit=1)
        except (TelegramError, TimeoutError) as error:
            log.info("The last updates are not confirmed, and will come again: %r", error)

    async def _take_back_from_webhook(self) -> None:
        log.warning("Another program has set a webhook for this token. Removing it")
        try:
            await self._health.connect()
        except TelegramError as error:
            log.warning("The webhook cannot be removed: %s", error)

    async def _fetch(self, **parameters: int) -> Any:
        # `get_updates` parses a whole batch or none of it, so one bad update would block the rest.
        parameters = parameters | ({} if self._offset is None else {"offset": self._offset})
        self._confirmed = self._offset
        return await self._bot.do_api_request(
            "getUpdates", {"allowed_updates": UPDATE_TYPES, **parameters}
        )

    async def _wait_for_handlers(self) -> None:
        """A slow one is left running. The next poll brings it again, with whatever is new."""
        if running := [task for task in self._unconfirmed.values() if task and not task.done()]:
            with suppress(TimeoutError):
                async with self._clock.timeout(POLL_AGAIN_SECONDS):
                    await asyncio.wait(running)

    def _advance(self) -> None:
        for update_id, task in list(self._unconfirmed.items()):
            if task and (not task.done() or task.cancelled()):
                return
            del self._unconfirmed[update_id]
            self._offset = update_id + 1
