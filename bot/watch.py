"""Rings the tables' timers, but never for time in which players could not act."""

import asyncio
import logging

from telegram.error import TelegramError

from games.sessions import showing, turns
from games.sessions.manager import Manager
from handlers.api import Api
from handlers.delivery.courier import Courier
from storage import seen, sessions
from storage.database import Unavailable

log = logging.getLogger(__name__)

TICK = 0.25
OUTAGE_SECONDS = 5.0  # a shorter gap only delays the timers
PRUNE_EVERY = 3600
MOST_AT_ONCE = 200


class Watch:
    def __init__(self, api: Api, manager: Manager, courier: Courier) -> None:
        self._api, self._manager, self._courier = api, manager, courier
        self._clock = manager.clock
        self.deaf = False  # updates are not arriving
        self._sound_at = 0.0  # when all was last well, so a start counts as an outage
        self._pruned_at = 0.0
        self._broken: set[int] = set()

    async def _restart_clocks(self) -> None:
        behind = await self._manager.act(showing.restart_clocks)
        self._manager.faltered, self._sound_at = False, self._clock.now()
        self._courier.catch_up(behind)
        if behind:
            log.info("Clocks start afresh; %d games to redraw", len(behind))

    async def run(self) -> None:
        while True:
            try:
                if not self.deaf:
                    await self._sweep()
            except (TelegramError, Unavailable) as error:
                log.warning("The timers are on hold: %s", error)
                await self._clock.sleep(1)
            await self._clock.sleep(TICK)

    async def _sweep(self) -> None:
        now, most = self._clock.now(), MOST_AT_ONCE + len(self._broken)
        found = await self._manager.database.read(lambda db: sessions.due(db, now, most))
        due = [session for session in found if session not in self._broken]
        if due:
            await self._api.call("getMe")  # a dead link can look like a quiet poll
        # A sleeping machine, a dead link and a failing database all show as a gap.
        if self._manager.faltered or self._clock.now() - self._sound_at > OUTAGE_SECONDS:
            await self._restart_clocks()
            return
        await asyncio.gather(*map(self._ring, due))
        if now - self._pruned_at > PRUNE_EVERY:
            self._pruned_at = now
            await self._manager.database.write(lambda db: seen.prune(db, now))
        self._sound_at = self._clock.now()

    async def _ring(self, session: int) -> None:
        try:
            await self._manager.act(turns.ring, session)
        except Unavailable:
            pass  # the manager has noted it
        except Exception:
            self._broken.add(session)
            log.exception("Session %d: its timer failed, and is off until a restart", session)
