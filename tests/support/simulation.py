"""The real bot in this process, on simulated time: real SQLite, and real HTTP to the sandbox.

The benchmark and the whole-bot tests both stand on it.
"""

import asyncio
import heapq
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from math import inf
from pathlib import Path
from typing import Any

from bot.app import App
from bot.sandbox import Sandbox
from bot.sandbox.model import Message, User
from bot.settings import Settings
from bot.transport import Transport
from games.sessions.core.clock import Alarm, Clock
from games.sessions.core.randomness import Randomness
from handlers import buttons

START = datetime(2030, 1, 9, 12, tzinfo=UTC).timestamp()  # a Wednesday
# Turns of the event loop in which nothing new may start. The bot's longest silent run is three.
CALM_TURNS = 8
# While an update is unconfirmed: it may be waiting for the clock, or still on its way to a handler.
CALM_TURNS_WITH_UPDATES = 100
PATIENCE = 60  # real seconds


class FakeClock(Clock):
    """Stands still until it is told to move."""

    def __init__(self) -> None:
        self._elapsed = 1000.0
        self._alarms: list[tuple[float, int, asyncio.Future[None], Callable[[], object]]] = []
        self._order = count()
        self.error = 0.0  # of the calendar, as when someone sets the system clock

    def now(self) -> float:
        return self.true_time() + self.error

    def true_time(self) -> float:
        """As Telegram's servers have it."""
        return START + self._elapsed - 1000

    def ticks(self) -> float:
        return self._elapsed

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        alarm = asyncio.get_running_loop().create_future()  # only its cancel() is used
        # A little late, as a real timer is; exactly on time, rounding could stop the clock.
        heapq.heappush(
            self._alarms, (self._elapsed + seconds + 1e-6, next(self._order), alarm, callback)
        )
        return alarm

    def until_next_alarm(self) -> float:
        while self._alarms and self._alarms[0][2].cancelled():
            heapq.heappop(self._alarms)
        return self._alarms[0][0] - self._elapsed if self._alarms else inf

    def jump(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._alarms and self._alarms[0][0] <= self._elapsed + 1e-9:
            *_, alarm, callback = heapq.heappop(self._alarms)
            if not alarm.cancelled():
                callback()


class CountingTransport(Transport):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.in_flight: Counter[str] = Counter()

    async def do_request(self, url: str, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        kind = "polls" if url.endswith("/getUpdates") else "calls"
        self.in_flight[kind] += 1
        try:
            return await super().do_request(url, *args, **kwargs)
        finally:
            self.in_flight[kind] -= 1


class Simulation:
    """The sandbox must be on the same clock: `Sandbox(now=clock.true_time, sleep=clock.sleep)`."""

    app: App
    transport: CountingTransport

    def __init__(self, box: Sandbox, clock: FakeClock, randomness: Randomness, path: Path) -> None:
        self.box, self.clock, self.randomness, self.path = box, clock, randomness, path
        self.task: asyncio.Task[None] | None = None

    def settings(self, **given: Any) -> Settings:
        """The settings that ship, but for those given. None comes from the environment."""
        defaults = {name: field.default for name, field in Settings.model_fields.items()}
        fixed = {"bot_token": self.box.token, "bot_api_url": self.box.url}
        values: dict[str, Any] = defaults | fixed | {"database_path": self.path} | given
        return Settings(_env_file=None, **values)

    async def start(self, **settings: Any) -> None:
        chosen = self.settings(**settings)
        self.transport = CountingTransport(chosen.proxy)
        self.app = App(chosen, self.clock, self.randomness, self.transport)
        self.task = asyncio.create_task(self.app.run())
        started = asyncio.create_task(self.app.started.wait())
        async with asyncio.timeout(PATIENCE):
            await asyncio.wait([self.task, started], return_when=asyncio.FIRST_COMPLETED)
        started.cancel()
        if self.task.done():
            await self.task
        await self.settle()

    async def stop(self) -> None:
        task, self.task = self.task, None
        if task and not task.done():
            task.cancel()
            # The last poll repeats its offset, and would be kept waiting on a clock that stands.
            before, self.box.answers_polls_at_once = self.box.answers_polls_at_once, True
            with suppress(asyncio.CancelledError):
                await task
            self.box.answers_polls_at_once = before

    async def settle(self) -> None:
        """Returns once the bot has done all that it can do without time passing."""
        box, calm = self.box, 0
        async with asyncio.timeout(PATIENCE):
            while calm < (CALM_TURNS_WITH_UPDATES if box.updates.pending else CALM_TURNS):
                progress = self._progress()
                await asyncio.sleep(0)
                if self.task is None or self.task.done():
                    return
                services = self.app.services
                database, photos = services.manager.database, services.outbox.photos
                # Spinning while a thread works would keep the interpreter's lock from it.
                if database.busy:
                    await database.drain()
                elif photos.drawing:
                    await asyncio.wait(photos.drawing)
                elif progress == self._progress() and self._only_parked_calls():
                    calm += 1
                    continue
                calm = 0

    async def wait(self, seconds: float) -> None:
        """Let time pass, alarm by alarm."""
        end = self.clock.ticks() + seconds
        while (left := end - self.clock.ticks()) > 1e-9:
            await self.settle()
            self.clock.jump(min(self.clock.until_next_alarm(), left))
        await self.settle()

    def reading_time(self, user: User, message: Message, data: str | None) -> float:
        """As long as a person takes over a button that somebody else has just brought."""
        if not (self.task and (tap := buttons.parse(data))):
            return 0
        guard, now = self.app.services.double_taps, self.clock.ticks()
        left = guard.unread_for(message.chat.id, message.id, user.id, tap, now)
        return left and left + 0.01

    def _progress(self) -> tuple[int, int]:
        """An update that gets no answer changes nothing in the sandbox."""
        return self.box.changes.count, self.app.intake.in_hand

    def _only_parked_calls(self) -> bool:
        """The sandbox runs on this loop, so the turns spent waiting for a call are its work."""
        in_flight = self.transport.in_flight
        return (self.box.polling or not in_flight["polls"]) and in_flight["calls"] == self.box.held
