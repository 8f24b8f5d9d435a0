"""One chat's outgoing calls, one at a time, so that its troubles are its own.

Redraws go first. Replies and then tidying go when they would leave a call in hand for a redraw,
and a reply asks for less and less as it waits. None makes a group's only table late.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import count
from math import inf
from typing import NamedTuple

from telegram.error import RetryAfter

from games.sessions.core.clock import Clock
from handlers.delivery import budgets
from handlers.delivery.budgets import Budget, OverallBudget
from handlers.delivery.errors import backoff, is_bug, may_pass, retry_seconds
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

LAST_CALL_AFTER = 6  # seconds, after which a reply may take the chat's last call
OVERTAKE_AFTER = 10  # and after which it may go before a redraw, if no reply has gone for as long
LONGEST_PUT_OFF = 3  # for one screen, or someone drumming would hold a group's table up
CLEAR_OF_REDRAW = 0.5  # nothing else starts this close to one
# A brisk table leaves four calls a minute. Spread out, one is never far off when a reply needs it.
PLENTY, SPREAD_SECONDS = 3, 16


class Priority(IntEnum):
    REDRAW = 0
    REPLY = 1
    TIDY = 2


# Among chats, each kind of job counts as if it had been asked for this much later.
_HANDICAP = {Priority.REDRAW: 0, Priority.REPLY: 5, Priority.TIDY: inf}


class Delay(NamedTuple):
    """How a job has been put off."""

    subject: Hashable = None
    until: float = -inf
    seconds: float = 0  # in all


@dataclass(slots=True)
class Job:
    run: Callable[["ChatQueue"], Awaitable[object]]
    priority: Priority
    can_ride: bool = False  # on a table's redraw, so it may need no call of its own
    is_recorded: bool = False  # what it shows is written down, and a typed move depends on that
    by: frozenset[int] = frozenset()  # whose changes, or whose command, it answers
    queued_at: float = 0
    expires_at: float = inf
    delay: Delay = field(default_factory=Delay)
    not_before: float = -inf  # a job that takes over from it looks afresh
    order: int = field(default_factory=count().__next__)


class PutOff(Exception):
    """The job under way goes back in the queue, having made no call."""


class _Start(NamedTuple):
    """When a job could go. Of two that could go at once, the lower rank and then the older does."""

    at: float
    rank: float
    order: int
    key: Hashable = None


class ChatQueue:
    def __init__(self, chat: int, clock: Clock, overall: OverallBudget | None) -> None:
        """With no overall budget, nothing is paced."""
        self.chat = chat
        self._jobs: dict[Hashable, Job] = {}
        self.failures = 0  # in a row
        self.drawn_in: set[Place] = set()  # where a game has been shown
        self.recording: asyncio.Future[None] | None = None  # until the present job is recorded
        self._under_way: Job | None = None
        self._hands: set[Hashable] = set()  # the redraws of tables where a hand is running
        self._clock, self._overall = clock, overall
        self._budget: Budget = budgets.unlimited()
        self._tables: dict[Hashable, Budget] = defaultdict(budgets.unlimited)
        if overall and chat < 0:
            self._budget, self._tables = budgets.GroupBudget(), defaultdict(budgets.table_budget)
        elif overall:
            self._budget = budgets.private_budget()
        self._not_before = dict.fromkeys(Priority, -inf)  # after a failure
        self._asked_at = self._replied_at = self._tidied_at = self._waiting_table_at = -inf
        self._reserved = False
        self._changed = asyncio.Event()

    @property
    def busy(self) -> bool:
        """Whether a call is being made, or could be at once."""
        return self._under_way is not None or self._next()[0] <= self._clock.ticks()

    @property
    def by(self) -> frozenset[int]:
        """Of the job under way."""
        assert self._under_way
        return self._under_way.by

    @property
    def caused_by(self) -> tuple[frozenset[int], float]:
        """Who caused the job under way, and when."""
        assert self._under_way
        return self._under_way.by, self._under_way.queued_at

    @property
    def keys(self) -> list[Hashable]:
        return list(self._jobs)

    def has_room(self, calls: int) -> bool:
        """Whether that many calls could be made now, and still leave one for a redraw."""
        if self._overall and self._overall.busy:
            return False
        return self._budget.free_at(leaving=calls) <= self._clock.ticks()

    def waiting(self, priority: Priority) -> list[Hashable]:
        """The keys of those jobs that wait for nothing but a call."""
        return [key for key, job in self._of(priority) if job.not_before <= self._clock.ticks()]

    def is_due(self, key: Hashable) -> bool:
        return key in self._jobs and self._jobs[key].not_before <= self._clock.ticks()

    def drop(self, key: Hashable) -> None:
        self._jobs.pop(key, None)

    def add(self, key: Hashable, job: Job) -> None:
        """A job takes over from a waiting one with the same key, and keeps its turn."""
        job.queued_at = self._clock.ticks()
        if job.priority is Priority.REPLY and not (job.can_ride or job.is_recorded):
            self._asked_at = job.queued_at
        self._put(key, job)

    def note_hand(self, redraw: Hashable, running: bool) -> None:
        if running:
            self._hands.add(redraw)
        elif redraw not in self._jobs:
            self._hands.discard(redraw)

    def put_off(self, seconds: float, subject: Hashable = None) -> None:
        """Have the job under way tried again that much later. `subject` is what it would show."""
        job, now = self._under_way, self._clock.ticks()
        assert job
        so_far = job.delay if job.delay.subject == subject else Delay()
        if seconds and (self.chat > 0 or so_far.seconds < LONGEST_PUT_OFF):
            added = now + seconds - max(now, so_far.until)
            job.not_before = now + seconds
            job.delay = Delay(subject, job.not_before, so_far.seconds + added)
            raise PutOff

    def lag(self, since: float) -> None:
        """Keep the job under way to a group's pace, unless the chat's own person caused it."""
        if self._overall and self.chat not in self.by and since >= 0:
            self.put_off(max(0, round(budgets.GROUP_EVERY - since, 3)))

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
            ready_at = self._next()[0] if self._jobs else self._budget.full_at()
            if (wait := ready_at - self._clock.ticks()) > 0:
                await self._clock.sleep(wait, unless=self._changed)
            elif self._jobs:
                await self._take_turn()
            else:
                return

    async def _take_turn(self) -> None:
        await self._reserve(self._due_at)
        try:
            ready_at, key = self._next()  # something more pressing may have come meanwhile
            if ready_at <= self._clock.ticks():
                await self._attempt(key, self._jobs.pop(key))
        finally:
            if self._reserved and self._overall:
                self._overall.release()
            self._reserved = False

    async def _reserve(self, due_at: Callable[[], float]) -> None:
        if self._overall:
            await self._overall.reserve(due_at)
        self._reserved = True

    def _due_at(self) -> float:
        """A redraw that has to wait anyway does not lend its place to the chat's other jobs."""
        now = self._clock.ticks()
        dues = (
            job.queued_at + _HANDICAP[job.priority]
            for key, job in self._jobs.items()
            if job.priority is not Priority.REDRAW or self._share_at(key, job) <= now
        )
        return min(dues, default=inf)

    def _next(self) -> tuple[float, Hashable]:
        """When the next job can start, and its key."""
        now, free_at = self._clock.ticks(), self._budget.free_at
        starts = list(self._redraw_starts(now, free_at))
        if any(job.priority is not Priority.REDRAW for job in self._jobs.values()):
            starts += self._other_starts(now, cache(free_at), starts)
        first = min(starts, key=lambda start: start[:3], default=_Start(inf, 0, 0))
        return first.at, first.key

    def _other_starts(
        self, now: float, free_at: Callable[[int], float], redraws: list[_Start]
    ) -> list[_Start]:
        tables = self._tables_in_play()
        redraw_at = min((start.at for start in redraws), default=inf)
        plenty_at = free_at(PLENTY if tables and self.chat < 0 else 1)
        spread_at = max(free_at(1), max(self._replied_at, self._tidied_at) + SPREAD_SECONDS)

        def fits(at: float, leaving: int, before: float) -> bool:
            """Whether a call then leaves that many in hand, and the next redraw on time."""
            clear = max(at, now) < before - CLEAR_OF_REDRAW
            return clear and free_at(leaving + 1) <= before

        def tidying_waits_for_a_lull(job: Job) -> Iterator[tuple[float, float]]:
            calm_at = max([plenty_at, *(table.free_at() for table in self._tables.values())])
            lull_at = max(spread_at, self._asked_at + SPREAD_SECONDS)
            if fits(at := min(calm_at, lull_at), 1, redraw_at):
                yield at, job.priority

        def a_reply_takes_a_spare_call(job: Job) -> Iterator[tuple[float, float]]:
            at = free_at(1)
            if job.can_ride:  # so it leaves a scarce call to tidying
                at = plenty_at if self.waiting(Priority.TIDY) else min(plenty_at, spread_at)
            if fits(at, 1, redraw_at):
                yield at, job.priority

        def a_late_reply_takes_the_last_call(job: Job) -> Iterator[tuple[float, float]]:
            if fits(at := max(free_at(0), job.queued_at + LAST_CALL_AFTER), 0, redraw_at):
                yield at, job.priority

        def a_later_reply_overtakes_redraws(job: Job) -> Iterator[tuple[float, float]]:
            at = max(free_at(0), max(job.queued_at, self._replied_at) + OVERTAKE_AFTER)
            late_at = min((_late_at(self._jobs[start.key]) for start in redraws), default=inf)
            if redraws and (fits(at, 0, late_at) or tables > 1):  # they can take every call
                yield at, -1

        rules = (
            (Priority.TIDY, tidying_waits_for_a_lull),
            (Priority.REPLY, a_reply_takes_a_spare_call),
            (Priority.REPLY, a_late_reply_takes_the_last_call),
            (Priority.REPLY, a_later_reply_overtakes_redraws),
        )
        return [
            self._start(key, job, max(at, now), rank)
            for priority, rule in rules
            for key, job in self._of(priority)
            for at, rank in rule(job)
        ]

    def _redraw_starts(self, now: float, free_at: Callable[[int], float]) -> Iterator[_Start]:
        """Running hands come first. Other tables leave them a call, but are not kept out."""
        for key, job in self._of(Priority.REDRAW):
            at = max(now, free_at(0), self._share_at(key, job))
            if self._hands and key not in self._hands:
                yield self._start(key, job, max(at, free_at(1)), Priority.REDRAW + 0.5)
                at = max(at, max(job.queued_at, self._waiting_table_at) + SPREAD_SECONDS)
            yield self._start(key, job, at, Priority.REDRAW)

    def _of(self, priority: Priority) -> list[tuple[Hashable, Job]]:
        return [(key, job) for key, job in self._jobs.items() if job.priority is priority]

    def _start(self, key: Hashable, job: Job, at: float, rank: float) -> _Start:
        at = max(at, job.not_before, self._not_before[job.priority])
        return _Start(at, rank, job.order, key)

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
        self._under_way = job
        if job.is_recorded:
            self.recording = asyncio.get_running_loop().create_future()
        try:
            await job.run(self)
        except PutOff:
            self._put(key, job, retry=True)
        except Exception as error:
            if self._worth_retrying(job, error):
                self._put(key, job, retry=True)
        else:
            if not self._reserved:  # it has made a call
                self._note_success(key, job, started)
        finally:
            if self.recording:
                self.recording.set_result(None)
            self._under_way = self.recording = None

    def _note_success(self, key: Hashable, job: Job, started: float) -> None:
        self.failures = 0
        if job.priority is Priority.REPLY:
            self._replied_at = started
        elif job.priority is Priority.TIDY:
            self._tidied_at = started
            for table in self._tables.values():
                if table.full_at() > started:  # it has just moved, so this is from its share
                    table.spend(started)
        else:
            self._tables[key].spend(started)
            if key not in self._hands:
                self._waiting_table_at = started

    def _worth_retrying(self, job: Job, error: Exception) -> bool:
        if isinstance(error, RetryAfter):
            log.warning("Chat %d must wait %d s", self.chat, retry_seconds(error))
            self._hold(retry_seconds(error), *Priority)
        elif isinstance(error, Unavailable):
            log.debug("Chat %d waits for the database: %s", self.chat, error)
            # Out of the way of the replies, which have to say that the database is in trouble.
            job.priority = Priority.REDRAW
            self._hold(1, Priority.REDRAW)
        elif is_bug(error):
            log.error("Chat %d: a message was not sent. This is a bug", self.chat, exc_info=error)
            return False
        elif not may_pass(error):
            log.info("Chat %d refused a message: %s", self.chat, error)
            return False
        else:
            self.failures += 1
            log.warning("Chat %d: attempt %d failed: %s", self.chat, self.failures, error)
            self._hold(backoff(self.failures), *(each for each in Priority if each >= job.priority))
        return True

    def _hold(self, seconds: float, *priorities: Priority) -> None:
        self._not_before |= dict.fromkeys(priorities, self._clock.ticks() + seconds)

    def _put(self, key: Hashable, job: Job, retry: bool = False) -> None:
        if other := self._jobs.get(key):
            older, job = (job, other) if retry else (other, job)
            job.priority = min(job.priority, older.priority)
            job.queued_at, job.order = older.queued_at, older.order
            job.delay, job.by = older.delay, job.by | older.by
        self._jobs[key] = job
        self._changed.set()


def _late_at(redraw: Job) -> float:
    return redraw.queued_at + budgets.GROUP_EVERY
