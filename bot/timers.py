"""Acts on the deadlines of sessions and booked nights, never for time in which nobody could act."""

import logging
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from bot.updates.health import Health
from bot.updates.intake import Intake
from games.sessions.core import deadlines
from games.sessions.core.manager import Manager
from handlers import night_news
from handlers.delivery.outbox import Outbox
from storage import nights, sessions
from storage.database import Unavailable

log = logging.getLogger(__name__)

TICK = 0.25
OUTAGE_SECONDS = 5.0  # a shorter gap only delays the timers
JUMP_SECONDS = 2.0
MOST_AT_ONCE = 200
LONGEST_WAIT = 15  # for a chat's updates to let up


class Timed(NamedTuple):
    what: str
    id: int  # a night goes by its chat's


SESSION, NIGHT = "Session", "Night"


class Timers:
    def __init__(self, manager: Manager, outbox: Outbox, health: Health, intake: Intake) -> None:
        self._manager, self._outbox, self._health = manager, outbox, health
        self._clock, self._intake = manager.clock, intake
        self._well_at = 0.0  # when all was last well, so a start counts as an outage
        self._offset = self._clock.now() - self._clock.ticks()
        self._taken: set[Timed] = set()  # whose deadline waits its turn, or has met a bug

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
        found = await self._manager.database.read(lambda db: _due(db, now, most))
        due = [(chat, timed, at) for chat, timed, at in found if timed not in self._taken]
        if (lag := await self._health.lag(matters=bool(due))) is None:
            return
        # A sleeping machine, a dead link and a failing database all show as a gap.
        if self._manager.write_failed or self._clock.now() - self._well_at > OUTAGE_SECONDS:
            await self._restart_clocks()
        else:
            for chat, timed, at in due:
                behind = self._intake.may_be_behind(chat) and now - at < LONGEST_WAIT
                if at <= now - lag and not behind:  # after every move that was made in time
                    self._taken.add(timed)
                    self._intake.in_turn(chat, partial(self._on_deadline, timed))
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

    async def _on_deadline(self, timed: Timed) -> None:
        try:
            if timed.what == NIGHT:
                await night_news.on_deadline(self._manager, self._outbox, timed.id)
            else:
                await self._manager.write(deadlines.on_deadline, timed.id)
        except Unavailable as error:  # the manager has noted it, so the clocks will start afresh
            log.debug("%s %d: its timer waits for the database: %s", *timed, error)
        except Exception:
            log.exception("%s %d: its timer failed, and is off until a restart", *timed)
            return
        self._taken.discard(timed)


def _due(db: Connection, now: float, most: int) -> list[tuple[int, Timed, float]]:
    """Each with its chat and its due time."""
    return [
        *((chat, Timed(SESSION, session), at) for chat, session, at in sessions.due(db, now, most)),
        *((chat, Timed(NIGHT, chat), at) for chat, at in nights.due(db, now, most)),
    ]
