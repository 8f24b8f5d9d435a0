"""Rings the tables' timers, but never for time in which players could not act."""

import asyncio
import logging

from telegram.error import InvalidToken, TelegramError

from bot.intake import Intake
from games.sessions import showing, turns
from games.sessions.manager import Manager
from handlers.api import PERMANENT, Api
from handlers.delivery.courier import Courier
from storage import seen, sessions
from storage.database import Unavailable

log = logging.getLogger(__name__)

TICK = 0.25
OUTAGE_SECONDS = 5.0  # a shorter gap only delays the timers
SILENCE_SECONDS = 1.0
ROUTINE_SECONDS = 60
MOST_AT_ONCE = 200


class Watch:
    def __init__(self, api: Api, manager: Manager, courier: Courier, intake: Intake) -> None:
        self._api, self._manager, self._courier, self._intake = api, manager, courier, intake
        self._clock = manager.clock
        self.deaf = False  # updates are not arriving
        self._sound_at = 0.0  # when all was last well, so a start counts as an outage
        self._routine_at = self._clock.now()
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
        routine = now - self._routine_at > ROUTINE_SECONDS  # or an idle webhook would hear nothing
        if (due or routine) and await self._moves_may_be_stuck():
            return
        # A sleeping machine, a dead link and a failing database all show as a gap.
        if self._manager.faltered or self._clock.now() - self._sound_at > OUTAGE_SECONDS:
            await self._restart_clocks()
            return
        await asyncio.gather(*map(self._ring, due))
        if routine:
            self._routine_at = now
            await self._manager.database.write(lambda db: seen.prune(db, now))
        self._sound_at = self._clock.now()

    async def _moves_may_be_stuck(self) -> bool:
        """A dead link, a hung poll and a broken webhook all look like players keeping quiet."""
        try:
            info = await self._api.call("getWebhookInfo")
        except (InvalidToken, *PERMANENT):
            return False  # a server that will not say has still answered
        match info:
            case {"pending_update_count": waiting} if waiting:
                return self._clock.now() - self._intake.heard_at > SILENCE_SECONDS
        return False

    async def _ring(self, session: int) -> None:
        try:
            await self._manager.act(turns.ring, session)
        except Unavailable:
            pass  # the manager has noted it
        except Exception:
            self._broken.add(session)
            log.exception("Session %d: its timer failed, and is off until a restart", session)
