"""Runs each action as one transaction, and only then tells delivery."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from games.sessions.chance import Chance
from games.sessions.clock import Clock
from games.sessions.work import House, Redraw, Refused, Work
from storage import seen
from storage.database import Database, Unavailable, savepoint

P = ParamSpec("P")
T = TypeVar("T")


class Repeated(Exception):
    """This very update has been acted on before."""


class Manager:
    def __init__(
        self,
        database: Database,
        house: House,
        clock: Clock,
        chance: Chance,
        wake: Callable[[Redraw], None],
    ) -> None:
        self.database, self.house, self.clock = database, house, clock
        self._chance, self._wake = chance, wake
        self.faltered = False  # a write has failed, so someone may have been unable to move

    async def act(
        self, action: Callable[Concatenate[Work, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job(db: Connection) -> tuple[T, list[Redraw]]:
            work = self._work(db)
            return action(work, *args, **kwargs), work.redraws

        try:
            result, redraws = await self.database.write(job)
        except Unavailable:
            self.faltered = True
            raise
        for redraw in redraws:
            self._wake(redraw)
        return result

    async def insist(
        self, action: Callable[Concatenate[Work, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Act as soon as the database allows. For news that will not be sent again."""
        while True:
            try:
                return await self.act(action, *args, **kwargs)
            except Unavailable:
                await self.clock.sleep(1)

    async def once(
        self,
        key: str,
        action: Callable[Concatenate[Work, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Act, unless the update named by `key` has had its turn."""

        def guarded(work: Work) -> T | Refused:
            if not seen.first_time(work.db, key, work.now):
                raise Repeated
            try:
                with savepoint(work.db):
                    return action(work, *args, **kwargs)
            except Refused as refusal:
                return refusal  # with the key kept: what was refused must not succeed later

        outcome = await self.act(guarded)
        if isinstance(outcome, Refused):
            raise outcome
        return outcome

    async def look(
        self, query: Callable[Concatenate[Work, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.database.read(lambda db: query(self._work(db), *args, **kwargs))

    async def look_back(
        self, query: Callable[Concatenate[Work, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `look`, for the records, which may take longer."""
        return await self.database.read_aside(lambda db: query(self._work(db), *args, **kwargs))

    def _work(self, db: Connection) -> Work:
        return Work(db, self.clock.now(), self.house, self._chance)
