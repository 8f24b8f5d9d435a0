"""Stores who has just tapped, so that a double tap is still known if a restart splits it.

A tap carries no time. One that has waited at Telegram looks like any other.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from games.sessions.manager import Manager
from handlers.arrival import TAP_KEPT_SECONDS, Cooldown
from storage import taps
from storage.database import Unavailable

log = logging.getLogger(__name__)

ARRIVES_WITHIN = 0.5  # seconds, from a tap to our having confirmed it


class RecentTaps:
    def __init__(self, manager: Manager, double_taps: Cooldown) -> None:
        self._database, self._clock = manager.database, manager.clock
        self._double_taps = double_taps
        self._stored = asyncio.Event()

    def note(self, chat: int, person: int) -> None:
        """It is on disk no later than what the tap does, and so before any new button is shown."""
        if self._double_taps.seconds:
            now = self._clock.now()
            self._database.write_with_next(partial(taps.note, chat=chat, person=person, at=now))
            self._stored.set()

    async def load(self, backlog_seconds: float) -> None:
        """`backlog_seconds` is how long the updates that are waiting may take to come in."""
        since = self._clock.now() - TAP_KEPT_SECONDS
        for chat, person, at in await self._database.read(taps.noted):
            self._stored.set()
            if at > since:
                self._double_taps.start(("tap", chat, person), longer=backlog_seconds)

    async def run(self, hearing: Callable[[], bool]) -> None:
        """Forgets each tap once a second one would have arrived."""
        while await self._stored.wait():
            self._stored.clear()
            until = self._clock.now()
            await self._clock.sleep(self._double_taps.seconds + ARRIVES_WITHIN)
            try:
                if hearing():
                    await self._database.write(partial(taps.forget, until=until))
                    continue
            except Unavailable as error:
                log.debug("Old taps cannot be forgotten yet: %s", error)
            self._stored.set()
