"""Runs each action as one transaction, and only then tells delivery."""

import logging
from collections.abc import Callable
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from games.sessions.core.clock import Clock
from games.sessions.core.randomness import Randomness
from games.sessions.core.transaction import Limits, Redraw, Refused, Transaction
from storage import seen
from storage.database import Database, Unavailable, savepoint

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Repeated(Exception):
    """This very update has been acted on before."""


class Manager:
    def __init__(
        self, database: Database, limits: Limits, clock: Clock, randomness: Randomness
    ) -> None:
        self.database, self.limits, self.clock = database, limits, clock
        self._randomness, self._started = randomness, clock.ticks()
        self.on_redraw: Callable[[Redraw], None] = lambda redraw: None
        self.on_write_failed: Callable[[], None] = lambda: None
        self.write_failed = False  # so someone may have been unable to move
        self.writable = True  # as far as the last write showed

    async def write(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job(db: Connection) -> tuple[T, list[Redraw]]:
            tx = self._transaction(db)
            return action(tx, *args, **kwargs), tx.redraws

        try:
            result, redraws = await self.database.write(job)
        except Unavailable:
            self.write_failed, self.writable = True, False
            self.on_write_failed()
            raise
        self.writable = True
        for redraw in redraws:
            self.on_redraw(redraw)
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

    async def write_once(
        self,
        key: str,
        action: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Write, unless the update named by `key` has had its turn."""

        def guarded(tx: Transaction) -> T | Refused:
            if not seen.first_time(tx.db, key, tx.now):
                raise Repeated
            try:
                with savepoint(tx.db):
                    return action(tx, *args, **kwargs)
            except Refused as refusal:
                return refusal  # with the key kept: what was refused must not succeed later

        outcome = await self.write(guarded)
        if isinstance(outcome, Refused):
            raise outcome
        return outcome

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
        running_for = self.clock.ticks() - self._started
        return Transaction(db, self.clock.now(), self.limits, self._randomness, running_for)
