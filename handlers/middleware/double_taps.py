"""Tells the second half of a double tap from a tap that is meant.

A tap carries no time, and one that waited at Telegram looks like any other. So the last second's
taps are stored, in case a restart or a failed delivery comes between the halves.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf

from games.sessions.core.manager import Manager
from handlers.middleware.arrival import ARRIVAL, TAP_KEPT_SECONDS, Cooldown
from storage import taps
from storage.database import Unavailable

log = logging.getLogger(__name__)

ARRIVES_WITHIN = 0.5  # seconds, from a tap to our having confirmed it


class DoubleTaps:
    def __init__(self, manager: Manager, seconds: float) -> None:
        self._database, self._clock, self._seconds = manager.database, manager.clock, seconds
        self._answered = Cooldown(self._clock, seconds)  # by chat and person
        self._refused = Cooldown(self._clock, TAP_KEPT_SECONDS)  # by the tap's id
        self._held_up = Cooldown(self._clock, TAP_KEPT_SECONDS)  # whose next tap is refused
        self._doubted = Cooldown(self._clock, TAP_KEPT_SECONDS)  # who has been in `_held_up`
        self._cut_off: set[tuple[int, int]] = set()  # who had just tapped when the bot stopped
        self._backlog_until = inf
        self._stored = asyncio.Event()

    def admit(self, chat: int, person: int, tap_id: str) -> bool:
        """Whether a tap that would change something counts."""
        if not self._seconds:
            return True
        # On disk no later than what the tap does, and so before any new button is shown.
        note = partial(taps.note, chat=chat, person=person, at=self._clock.now())
        self._database.write_with_next(note)
        self._stored.set()
        who, earliest = (chat, person), ARRIVAL.get().earliest
        in_backlog = who in self._cut_off and earliest <= self._backlog_until
        split = in_backlog or self._held_up.covers(who)
        self._held_up.end(who)
        if split or self._answered.covers(who, earliest) or self._refused.covers(tap_id):
            self._refused.start(tap_id)  # or it would count if it were delivered again
            return False
        return True

    def answered(self, chat: int, person: int) -> None:
        self._answered.start((chat, person))

    async def load(self) -> None:
        if noted := await self._database.read(taps.noted):
            since = self._clock.now() - TAP_KEPT_SECONDS
            self._cut_off = {(chat, person) for chat, person, at in noted if at > since}
            self._stored.set()

    def expect_backlog(self, seconds: float) -> None:
        """Taps that waited while the bot was down will all have come in that time."""
        self._backlog_until = self._clock.ticks() + seconds

    async def run(
        self, up_to_date: Callable[[], bool], delivery_failed: Callable[[float], Awaitable[bool]]
    ) -> None:
        """Forgets each stored tap once a second one would have been dealt with."""
        while await self._stored.wait():
            self._stored.clear()
            until, wait = self._clock.now(), self._seconds + ARRIVES_WITHIN
            await self._clock.sleep(wait)
            try:
                if await delivery_failed(wait):
                    await self._doubt_next_taps(since=until - wait)
                if up_to_date():
                    await self._database.write(partial(taps.forget, until=until))
                    continue
            except Unavailable as error:
                log.debug("Old taps cannot be forgotten yet: %s", error)
            self._stored.set()

    async def _doubt_next_taps(self, since: float) -> None:
        """Only once each, as the failures may be someone else's and go on for minutes."""
        for chat, person, at in await self._database.read(taps.noted):
            if at >= since and not self._doubted.covers(who := (chat, person)):
                self._doubted.start(who)
                self._held_up.start(who)
