"""Acts on the sessions' deadlines, but never for time in which players could not act."""

import logging
from functools import partial

from bot.updates.health import Health
from bot.updates.intake import Intake
from games.sessions.core import deadlines
from games.sessions.core.manager import Manager
from handlers.delivery.outbox import Outbox
from storage import sessions
from storage.database import Unavailable

log = logging.getLogger(__name__)

TICK = 0.25
OUTAGE_SECONDS = 5.0  # a shorter gap only delays the timers
JUMP_SECONDS = 2.0
MOST_AT_ONCE = 200
LONGEST_WAIT = 15  # for a chat's updates to let up


class Timers:
    def __init__(self, manager: Manager, outbox: Outbox, health: Health, intake: Intake) -> None:
        self._manager, self._outbox, self._health = manager, outbox, health
        self._clock, self._intake = manager.clock, intake
        self._well_at = 0.0  # when all was last well, so a start counts as an outage
        self._offset = self._clock.now() - self._clock.ticks()
        self._taken: set[int] = set()  # sessions whose deadline waits its turn, or has met a bug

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
        await self._follow_clock()
        now, most = self._clock.now(), MOST_AT_ONCE + len(self._taken)
        found = await self._manager.database.read(lambda db: sessions.due(db, now, most))
        due = [(chat, session, at) for chat, session, at in found if session not in self._taken]
        if (lag := await self._health.lag(matters=bool(due))) is None:
            return
        # A sleeping machine, a dead link and a failing database all show as a gap.
        if self._manager.write_failed or self._clock.now() - self._well_at > OUTAGE_SECONDS:
            await self._restart_clocks()
        else:
            for chat, session, at in due:
                behind = self._intake.may_be_behind(chat) and now - at < LONGEST_WAIT
                if at <= now - lag and not behind:  # after every move that was made in time
                    self._taken.add(session)
                    self._intake.in_turn(chat, partial(self._on_deadline, session))
        self._well_at = self._clock.now()

    async def _follow_clock(self) -> None:
        """A jump forward shows as an outage. A jump back would stretch every timer."""
        offset = self._clock.now() - self._clock.ticks()
        if (back := self._offset - offset) > JUMP_SECONDS:
            log.warning("The system clock has gone back by %.0f s", back)
            await self._manager.write(deadlines.set_back, back)
            self._well_at -= back
        self._offset = offset

    async def _restart_clocks(self) -> None:
        behind = await self._manager.write(deadlines.restart_timers)
        self._manager.write_failed = False
        self._outbox.catch_up(behind)
        if behind:
            log.info("Clocks start afresh; %d games to redraw", len(behind))

    async def _on_deadline(self, session: int) -> None:
        try:
            await self._manager.write(deadlines.on_deadline, session)
        except Unavailable as error:  # the manager has noted it, so the clocks will start afresh
            log.debug("Session %d: its timer waits for the database: %s", session, error)
        except Exception:
            log.exception("Session %d: its timer failed, and is off until a restart", session)
            return
        self._taken.discard(session)
