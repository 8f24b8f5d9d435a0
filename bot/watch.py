"""Rings the tables' timers, but never for time in which players could not act."""

import asyncio
import logging
from contextlib import suppress

from bot.link import Hearing, Link
from games.sessions import showing, turns
from games.sessions.manager import Manager
from handlers.delivery.courier import Courier
from storage import sessions
from storage.database import Unavailable

log = logging.getLogger(__name__)

TICK = 0.25
OUTAGE_SECONDS = 5.0  # a shorter gap only delays the timers
MOST_AT_ONCE = 200


class Watch:
    def __init__(self, manager: Manager, courier: Courier, link: Link) -> None:
        self._manager, self._courier, self._link = manager, courier, link
        self._clock = manager.clock
        self._sound_at = 0.0  # when all was last well, so a start counts as an outage
        self._broken: set[int] = set()

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self._sweep()
                failures = 0
            except Unavailable as error:
                failures += 1
                if failures.bit_count() == 1:  # ever more rarely
                    log.warning("The timers are on hold: %s", error)
            await self._clock.sleep(1 if failures else TICK)

    async def _sweep(self) -> None:
        now, most = self._clock.now(), MOST_AT_ONCE + len(self._broken)
        found = await self._manager.database.read(lambda db: sessions.due(db, now, most))
        due = [session for session in found if session not in self._broken]
        hearing = await self._link.hearing(matters=bool(due))
        if hearing is Hearing.LOST:
            return
        # A sleeping machine, a dead link and a failing database all show as a gap.
        if self._manager.faltered or self._clock.now() - self._sound_at > OUTAGE_SECONDS:
            await self._restart_clocks()
        elif hearing is Hearing.CLEAR:
            await asyncio.gather(*map(self._ring, due))
        self._sound_at = self._clock.now()

    async def _restart_clocks(self) -> None:
        behind = await self._manager.act(showing.restart_clocks)
        self._manager.faltered = False
        self._courier.catch_up(behind)
        if behind:
            log.info("Clocks start afresh; %d games to redraw", len(behind))

    async def _ring(self, session: int) -> None:
        try:
            with suppress(Unavailable):  # the manager has noted it
                await self._manager.act(turns.ring, session)
        except Exception:
            self._broken.add(session)
            log.exception("Session %d: its timer failed, and is off until a restart", session)
