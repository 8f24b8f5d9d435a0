"""Chores beside the games: the heartbeat, daily backups, and small ones on the database."""

import logging
import sqlite3
from functools import partial

from bot import VERSION
from bot.settings import Settings
from bot.updates.health import Health
from games.sessions.core.transaction import DAY
from games.sessions.owner import bans, status
from handlers.middleware.context import Services
from storage import backup, outbox, schema, seen
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

ROUND_SECONDS = 5
PRUNE_SECONDS = 60  # little and often, so that no move waits for it
RETRY_BACKUP_SECONDS = 3600


class Housekeeping:
    def __init__(self, settings: Settings, services: Services, health: Health) -> None:
        self._settings, self._services, self._health = settings, services, health
        self._database, self._clock = services.manager.database, services.manager.clock
        self._backed_up_at: float | None = None
        self._started = self._pruned = self._clock.ticks()

    async def run_chores(self) -> None:
        for person in await self._services.manager.write_retrying(bans.former_owners):
            self._services.menus.set_own(Place(person), None)  # Telegram would keep it for ever
        failures = 0
        while True:
            try:
                await self._do_chores()
                failures = 0
            except Unavailable as error:
                failures += 1
                self._services.alerts.tell("write")
                if failures.bit_count() == 1:  # ever more rarely
                    log.warning("Housekeeping waits for the database: %s", error)
            await self._clock.sleep(ROUND_SECONDS)

    async def run_backups(self) -> None:
        """The folder says when the last was taken, so restarts neither skip nor add any."""
        path, keep, wait = self._settings.database_path, self._settings.backups, ROUND_SECONDS
        while keep:
            await self._clock.sleep(wait)
            now, wait = self._clock.now(), PRUNE_SECONDS
            try:
                last = backup.last_regular(path, now)
                if last is None or now - last >= DAY:
                    made = await self._database.run_aside(
                        partial(backup.take_regular, path, now, keep)
                    )
                    log.info("Backed up to %s", made)
                    last = now
                if last != self._backed_up_at:
                    await self._database.write(partial(status.backed_up, at=last))
                    self._backed_up_at = last
            except Unavailable as error:  # the chores tell of that
                log.debug("The backup is taken, but cannot be noted yet: %s", error)
            except (OSError, sqlite3.Error, schema.Unusable) as error:
                log.warning("The backup failed, and is tried again in an hour", exc_info=error)
                self._services.alerts.tell("backup")
                wait = RETRY_BACKUP_SECONDS

    async def _do_chores(self) -> None:
        now, ticks, budget = self._clock.now(), self._clock.ticks(), self._services.outbox.budget
        started_at, used = now - (ticks - self._started), budget.share_used if budget else None
        heartbeat = status.Heartbeat(VERSION, started_at, now, self._health.hearing, used)
        await self._database.write(partial(status.beat, heartbeat=heartbeat))
        wiped = await self._database.write(partial(outbox.tidy, now=now))
        if wiped or self._database.log_needs_emptying:
            await self._database.empty_log()
        if ticks - self._pruned > PRUNE_SECONDS:
            self._pruned = ticks
            await self._database.write(partial(seen.prune, now=now))
