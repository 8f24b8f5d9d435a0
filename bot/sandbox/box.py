"""The sandbox as a running server."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Self, TypeVar

from aiohttp import web

from bot.sandbox.calls import Call
from bot.sandbox.changes import DEFAULT_TIMEOUT
from bot.sandbox.endpoint import Endpoint
from bot.sandbox.events import Events
from bot.sandbox.faults import Faults
from bot.sandbox.flood import FloodLimits
from bot.sandbox.page.routes import Page
from bot.sandbox.timer import Sleep

T = TypeVar("T")

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 50 * 1024 * 1024


class Sandbox(Events):
    """Use as `async with Sandbox() as box`, and point the bot at `box.url`."""

    url: str

    def __init__(
        self,
        token: str = "4242424242:sandbox-token-not-valid-on-Telegram",
        now: Callable[[], float] = time.time,
        flood_limits: bool = False,
        port: int = 0,
        *,
        sleep: Sleep = asyncio.sleep,
        username: str = "sandbox_bot",
        privacy: bool = True,
        edit_delay: float = 0,
        keep_calls: int = 100_000,
        keep_messages: int = 1000,
        keep_photos: bool = True,
    ) -> None:
        super().__init__(token, username, now, sleep, privacy, keep_messages, keep_photos)
        self.edit_delay = edit_delay
        self.faults = Faults()
        self._port = port
        self._log: deque[Call] = deque(maxlen=keep_calls)
        limits = FloodLimits(now) if flood_limits else None
        self._endpoint = Endpoint(self, self.faults, limits, self._log)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._endpoint.handle)
        app.add_routes(Page(self).routes())
        # Cancellation ends the long poll of a bot that was killed. The access log would
        # print the token.
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self._port, backlog=1024).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.url = f"http://{HOST}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        self.faults.clear()
        self.updates.end_poll()
        await self._runner.cleanup()
        await self._endpoint.stop()
        await self.webhook.stop()

    @property
    def calls(self) -> list[Call]:
        """The bot's latest calls in order of arrival, `getUpdates` apart."""
        return list(self._log)

    def clear_calls(self) -> None:
        self._log.clear()

    @property
    def listening(self) -> bool:
        """Whether the bot is waiting in a long poll or has set a webhook."""
        return self.updates.polling or bool(self.webhook.url)

    @property
    def quiet(self) -> bool:
        """No update awaits the bot, and no call is in flight but a poll or an injected hang."""
        return not self.updates.pending and self._endpoint.idle

    @property
    def held(self) -> int:
        """How many calls, `getUpdates` apart, are parked on an injected hang or a delay."""
        return self._endpoint.held

    @property
    def polling(self) -> bool:
        """Whether a `getUpdates` is parked: waiting for updates, delayed or hung."""
        updates = self.updates
        return updates.polling or updates.delayed_conflicts > 0 or self._endpoint.holds_poll

    @property
    def answers_polls_at_once(self) -> bool:
        """Set it to act as the servers that never keep an empty poll waiting."""
        return self.updates.answers_at_once

    @answers_polls_at_once.setter
    def answers_polls_at_once(self, at_once: bool) -> None:
        self.updates.answers_at_once = at_once
        if at_once:
            self.updates.end_poll()

    @property
    def polls(self) -> int:
        """How many `getUpdates` calls have come."""
        return self._endpoint.polls

    @property
    def webhook_busy(self) -> bool:
        """Whether a delivery is in flight or about to be. One that is backing off is not."""
        return self.webhook.busy

    async def until(
        self,
        predicate: Callable[[], T | None],
        timeout: float | None = DEFAULT_TIMEOUT,  # noqa: ASYNC109
    ) -> T:
        """The predicate's first truthy value. It is tried whenever anything here changes."""
        try:
            return await self.changes.until(predicate, timeout)
        except TimeoutError as error:
            error.add_note("\n".join(["The bot's last calls:", *map(repr, self.calls[-5:])]))
            raise
