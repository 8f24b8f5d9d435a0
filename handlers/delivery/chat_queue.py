"""One chat's outgoing calls, one at a time, so that its troubles are its own.

Redraws go first. Replies and then tidying go when they would leave a call in hand for a redraw,
and a reply asks for less and less as it waits. None makes a group's only table late.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import count
from math import inf
from operator import itemgetter

from telegram.error import RetryAfter, TelegramError

from games.sessions.core.clock import Clock
from handlers.delivery import budgets
from handlers.delivery.budgets import Budget, OverallBudget
from handlers.delivery.errors import PERMANENT, backoff, is_bug, is_revoked, retry_seconds
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

LAST_CALL_AFTER = 6  # seconds, after which a reply may take the chat's last call
OVERTAKE_AFTER = 10  # and after which it may go before a redraw, if no reply has gone for as long
REPLY_EXPIRES_AFTER = 600
CLEAR_OF_REDRAW = 0.5  # nothing else starts this close to one
# A brisk table leaves four calls a minute. Spread out, one is never far off when a reply needs it.
PLENTY, SPREAD_SECONDS = 3, 16


class Priority(IntEnum):
    REDRAW = 0
    REPLY = 1
    TIDY = 2


# Among chats, each kind of job counts as if it had been asked for this much later.
_HANDICAP = {Priority.REDRAW: 0, Priority.REPLY: 5, Priority.TIDY: inf}
_EXPIRES_AFTER = {Priority.REDRAW: inf, Priority.REPLY: REPLY_EXPIRES_AFTER, Priority.TIDY: 3600}


@dataclass(slots=True)
class Job:
    run: Callable[["ChatQueue"], Awaitable[object]]
    priority: Priority
    can_ride: bool = False  # on a table's redraw, so it may need no call of its own
    is_recorded: bool = False  # what it shows is written down, and a typed move depends on that
    queued_at: float = 0
    expires_at: float = inf
    order: int = field(default_factory=count().__next__)


class ChatQueue:
    def __init__(self, chat: int, clock: Clock, overall: OverallBudget | None) -> None:
        """With no overall budget, nothing is paced."""
        self.chat = chat
        self.jobs: dict[Hashable, Job] = {}
        self.failures = 0  # in a row
        self.drawn_in: set[Place] = set()  # where a game has been shown
        self.last_reply: dict[Place, int] = {}  # its message's id
        self.recording: asyncio.Future[None] | None = None  # until the present job is recorded
        self.under_way: Hashable | None = None  # the key of the present job
        self._clock, self._overall = clock, overall
        self._budget: Budget = budgets.unlimited()
        self._tables: dict[Hashable, Budget] = defaultdict(budgets.unlimited)
        if overall and chat < 0:
            self._budget, self._tables = budgets.GroupBudget(), defaultdict(budgets.table_budget)
        elif overall:
            self._budget = budgets.private_budget()
        self._not_before = dict.fromkeys(Priority, -inf)  # after a failure
        self._asked_at = self._replied_at = self._tidied_at = -inf
        self._reserved = False
        self._changed, self._attempted = asyncio.Event(), asyncio.Event()

    @property
    def busy(self) -> bool:
        """Whether a call is being made, or could be at once."""
        return self.under_way is not None or self._next()[0] <= self._clock.ticks()

    @property
    def going(self) -> Hashable | None:
        """The key of the job that is under way, or of the one that will be at once."""
        if self.under_way is not None or (self._overall and self._overall.busy):
            return self.under_way
        ready_at, key = self._next()
        return key if ready_at <= self._clock.ticks() else None

    async def attempted(self) -> None:
        """Wait until that job's call is over, or until it finds the overall budget spent."""
        self._attempted.clear()
        await self._attempted.wait()

    def has_room(self, calls: int) -> bool:
        """Whether that many calls could be made now, and still leave one for a redraw."""
        if self._overall and self._overall.busy:
            return False
        return self._budget.free_at(leaving=calls) <= self._clock.ticks()

    def add(self, key: Hashable, job: Job) -> None:
        """A job takes over from a waiting one with the same key, and keeps its turn."""
        job.queued_at = self._clock.ticks()
        job.expires_at = job.queued_at + _EXPIRES_AFTER[job.priority]
        if job.priority is Priority.REPLY and not (job.can_ride or job.is_recorded):
            self._asked_at = job.queued_at
        self._put(key, job)

    async def spend(self) -> None:
        """Call this just before each call to Telegram."""
        if not self._reserved:  # the job needs more than one
            while (wait := self._budget.free_at() - self._clock.ticks()) > 0:
                await self._clock.sleep(wait)
            await self._reserve(lambda: self._clock.ticks() - budgets.SATURATED_SECONDS)
        self._reserved = False
        self._budget.spend(self._clock.ticks())
        if self._overall:
            self._overall.spend()

    async def run(self) -> None:
        """Returns once nothing is left to do, and nothing to remember of the budget."""
        while True:
            self._changed.clear()
            ready_at = self._next()[0] if self.jobs else self._budget.full_at()
            if (wait := ready_at - self._clock.ticks()) > 0:
                await self._clock.sleep(wait, unless=self._changed)
            elif self.jobs:
                await self._take_turn()
            else:
                return

    async def _take_turn(self) -> None:
        await self._reserve(self._due_at)
        try:
            ready_at, key = self._next()  # something more pressing may have come meanwhile
            if ready_at <= self._clock.ticks():
                await self._attempt(key, self.jobs.pop(key))
        finally:
            if self._reserved and self._overall:
                self._overall.release()
            self._reserved = False

    async def _reserve(self, due_at: Callable[[], float]) -> None:
        if self._overall:
            if not self._overall.has_room:
                self._attempted.set()
            await self._overall.reserve(due_at)
        self._reserved = True

    def _due_at(self) -> float:
        """A redraw that has to wait anyway does not lend its place to the chat's other jobs."""
        now = self._clock.ticks()
        dues = (
            job.queued_at + _HANDICAP[job.priority]
            for key, job in self.jobs.items()
            if job.priority is not Priority.REDRAW or self._share_at(key, job) <= now
        )
        return min(dues, default=inf)

    def _next(self) -> tuple[float, Hashable]:
        """When the next job can start, and its key."""
        now, free_at = self._clock.ticks(), cache(self._budget.free_at)
        starts: list[tuple[float, int, int, Hashable]] = []

        def offer(key: Hashable, job: Job, at: float, rank: int) -> None:
            starts.append((max(at, now, self._not_before[job.priority]), rank, job.order, key))

        def fits(at: float, leaving: int, before: float) -> bool:
            return max(at, now) < before - CLEAR_OF_REDRAW and free_at(leaving + 1) <= before

        redraws = {key: job for key, job in self.jobs.items() if job.priority is Priority.REDRAW}
        for key, job in redraws.items():
            offer(key, job, max(free_at(0), self._share_at(key, job)), job.priority)
        redraw_at = min(starts)[0] if starts else inf
        late_at = min(map(_late_at, redraws.values()), default=inf)
        tables = self._tables_in_play()
        plenty_at = free_at(PLENTY if tables and self.chat < 0 else 1)
        spread_at = max(free_at(1), max(self._replied_at, self._tidied_at) + SPREAD_SECONDS)
        tidying = [(key, job) for key, job in self.jobs.items() if job.priority is Priority.TIDY]
        # Beside a brisk table the replies need every spare call, so tidying waits for a lull.
        calm_at = max([plenty_at, *(table.free_at() for table in self._tables.values())])
        for key, job in tidying:
            lull_at = max(spread_at, max(job.queued_at, self._asked_at) + SPREAD_SECONDS)
            if fits(at := min(calm_at, lull_at), 1, redraw_at):
                offer(key, job, at, job.priority)
        for key, job in self.jobs.items():
            if job.priority is not Priority.REPLY:
                continue
            at = free_at(1)
            if job.can_ride:  # so it leaves a scarce call to tidying
                at = plenty_at if tidying else min(plenty_at, spread_at)
            if fits(at, 1, redraw_at):
                offer(key, job, at, job.priority)
            at = max(free_at(0), job.queued_at + LAST_CALL_AFTER)
            if fits(at, 0, redraw_at):
                offer(key, job, at, job.priority)
            at = max(free_at(0), max(job.queued_at, self._replied_at) + OVERTAKE_AFTER)
            if redraws and (fits(at, 0, late_at) or tables > 1):  # they can take every call
                offer(key, job, at, -1)
        at, _, _, key = min(starts, key=itemgetter(0, 1, 2), default=(inf, 0, 0, None))
        return at, key

    def _share_at(self, key: Hashable, redraw: Job) -> float:
        """A table keeps to its share of the budget, unless that would make it late."""
        return min(self._tables[key].free_at(), _late_at(redraw))

    def _tables_in_play(self) -> int:
        since = self._clock.ticks() - budgets.MINUTE
        return sum(table.full_at() > since for table in self._tables.values())

    async def _attempt(self, key: Hashable, job: Job) -> None:
        started = self._clock.ticks()
        if started > job.expires_at:
            log.info("Chat %d: a %s waited too long", self.chat, job.priority.name.lower())
            return
        self.under_way = key
        if job.is_recorded:
            self.recording = asyncio.get_running_loop().create_future()
        try:
            await job.run(self)
        except Exception as error:
            if self._worth_retrying(job, error):
                self._put(key, job, retry=True)
        else:
            self.failures = 0
            if job.priority is Priority.REPLY:
                self._replied_at = started
            elif job.priority is Priority.TIDY:
                self._tidied_at = started
                for table in self._tables.values():
                    if table.full_at() > started:  # it has just moved, so this is from its share
                        table.spend(started)
            elif not self._reserved:
                self._tables[key].spend(started)
        finally:
            if self.recording:
                self.recording.set_result(None)
            self.under_way = self.recording = None
            self._attempted.set()

    def _worth_retrying(self, job: Job, error: Exception) -> bool:
        if isinstance(error, RetryAfter):
            log.warning("Chat %d must wait %d s", self.chat, retry_seconds(error))
            self._hold(retry_seconds(error), *Priority)
        elif isinstance(error, Unavailable):
            log.debug("Chat %d waits for the database: %s", self.chat, error)
            # Out of the way of the replies, which have to say that the database is in trouble.
            job.priority, job.expires_at = Priority.REDRAW, inf
            self._hold(1, Priority.REDRAW)
        elif is_bug(error):
            log.error("Chat %d: a message was not sent. This is a bug", self.chat, exc_info=error)
            return False
        elif isinstance(error, PERMANENT) or (
            isinstance(error, TelegramError) and is_revoked(error)
        ):
            log.info("Chat %d refused a message: %s", self.chat, error)
            return False
        else:
            self.failures += 1
            log.warning("Chat %d: attempt %d failed: %s", self.chat, self.failures, error)
            self._hold(backoff(self.failures), job.priority, Priority.REPLY, Priority.TIDY)
        return True

    def _hold(self, seconds: float, *priorities: Priority) -> None:
        self._not_before |= dict.fromkeys(priorities, self._clock.ticks() + seconds)

    def _put(self, key: Hashable, job: Job, retry: bool = False) -> None:
        if other := self.jobs.get(key):
            older, job = (job, other) if retry else (other, job)
            job.priority = min(job.priority, older.priority)
            job.expires_at = max(job.expires_at, older.expires_at)
            job.queued_at, job.order = older.queued_at, older.order
        self.jobs[key] = job
        self._changed.set()


def _late_at(redraw: Job) -> float:
    return redraw.queued_at + budgets.GROUP_EVERY
