"""Runs each action as one transaction, and only then tells delivery."""

import logging
from collections.abc import Callable
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from games.sessions.core.clock import Clock
from games.sessions.core.randomness import Randomness
from games.sessions.core.transaction import Limits, Redraw, Transaction
from storage.database import Database, Unavailable

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Manager:
    def __init__(
        self, database: Database, limits: Limits, clock: Clock, randomness: Randomness
    ) -> None:
        self.database, self.limits, self.clock = database, limits, clock
        self._randomness, self._outage_at = randomness, clock.ticks()
        self.on_redraw: Callable[[Redraw], None] = lambda redraw: None
        self.on_write_failed: Callable[[], None] = lambda: None
        self.write_failed = False  # so someone may have been unable to move

    def note_outage(self, seconds_ago: float) -> None:
        self._outage_at = max(self._outage_at, self.clock.ticks() - seconds_ago)

    async def write(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job(db: Connection) -> tuple[T, Transaction]:
            tx = self._transaction(db)
            return action(tx, *args, **kwargs), tx

        try:
            result, tx = await self.database.write(job)
        except Unavailable:
            self.write_failed = True
            self.on_write_failed()
            raise
        for redraw in tx.redraws:
            self.on_redraw(redraw)
        for call in tx.after_commit:
            call()
        return result

    async def write_retrying(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Write as soon as the database allows. For news that will not be sent again."""
        failures = 0
        while True:
            try:
                return await self.write(action, *args, **kwargs)
            except Unavailable as error:
                failures += 1
                if failures == 1:
                    log.warning("A write is waiting for the database: %s", error)
                await self.clock.sleep(1)

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.database.read(lambda db: query(self._transaction(db), *args, **kwargs))

    async def read_history(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `read`, for the history, which may take longer."""
        return await self.database.read_aside(
            lambda db: query(self._transaction(db), *args, **kwargs)
        )

    def _transaction(self, db: Connection) -> Transaction:
        since_outage = self.clock.ticks() - self._outage_at
        return Transaction(db, self.clock.now(), self.limits, self._randomness, since_outage)
