"""One chat's outgoing calls, one at a time, so that its troubles are its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from math import inf
from operator import itemgetter
from typing import NamedTuple

from telegram.error import RetryAfter, TelegramError

from games.sessions.clock import Clock
from handlers.delivery.budgets import ChatBudget, OverallBudget, Pace
from handlers.delivery.errors import PERMANENT, backoff, is_bug, is_revoked, retry_seconds
from storage.database import Unavailable

log = logging.getLogger(__name__)

MOST_REPLIES = 100
MOST_TIDYING = 20
LITTERED = 2  # old messages waiting to be cleared away


class Job(NamedTuple):
    run: Callable[["ChatQueue"], Awaitable[object]]
    person: int | None = None  # who is waiting for it
    expires: float = inf

    @property
    def tidying(self) -> bool:
        return self.person is None and self.expires < inf


Jobs = dict[Hashable, Job]


class ChatQueue:
    """Redraws go first. Other jobs wait until they would leave a call in hand for one."""

    def __init__(self, chat: int, clock: Clock, pace: Pace, overall: OverallBudget | None) -> None:
        self.chat = chat
        self.failures = 0  # in a row
        self._clock, self._pace, self._overall = clock, pace, overall
        self._budget = ChatBudget(clock, pace)
        self._urgent: Jobs = {}
        self._minor: Jobs = {}
        self._running: Jobs | None = None  # the queue being served
        self._urgent_from = self._minor_from = 0.0  # after a failure
        self._changed = asyncio.Event()

    @property
    def busy(self) -> bool:
        """Whether a call is being made, or could be at once."""
        wait, queue = self._next()
        return self._running is not None or (bool(queue) and wait <= 0)

    @property
    def littered(self) -> bool:
        return sum(job.tidying for job in self._minor.values()) >= LITTERED

    def add(self, key: Hashable, job: Job, urgent: bool = False) -> None:
        """A job takes the place of a waiting one with the same key."""
        if urgent or key in self._urgent:
            self._minor.pop(key, None)
            self._urgent[key] = job
        elif key in self._minor or self._make_room(job):
            self._minor[key] = job
        self._changed.set()

    async def spend(self) -> None:
        """Wait until the budgets allow one call, and count it."""
        while (wait := self._budget.wait()) > 0:
            await self._clock.sleep(wait)
        if self._overall:
            await self._overall.spend(lambda: self._running is self._urgent or bool(self._urgent))
        self._budget.spend()

    async def run(self) -> None:
        """Returns once nothing is left to do, and nothing to remember of the budget."""
        while True:
            self._changed.clear()
            wait, queue = self._next()
            if wait > 0:
                await self._clock.sleep(wait, unless=self._changed)
            elif queue:
                await self._attempt(queue)
            else:
                return

    def _next(self) -> tuple[float, Jobs]:
        """The queue to serve next, and how long to wait for it."""
        now, ready = self._clock.ticks(), []
        if self._urgent:
            ready.append((max(self._budget.wait(), self._urgent_from - now, 0), self._urgent))
        if self._minor:
            ready.append((max(self._budget.wait(1), self._minor_from - now, 0), self._minor))
        return min(ready, key=itemgetter(0)) if ready else (self._budget.until_full(), {})

    def _make_room(self, job: Job) -> bool:
        now = self._clock.ticks()
        for key in [key for key, waiting in self._minor.items() if waiting.expires < now]:
            del self._minor[key]
        if job.person is None:
            for key in [key for key, old in self._minor.items() if old.tidying][:-MOST_TIDYING]:
                del self._minor[key]
            return True
        askers = [waiting.person for waiting in self._minor.values() if waiting.person]
        return askers.count(job.person) < self._pace.replies and len(askers) < MOST_REPLIES

    async def _attempt(self, queue: Jobs) -> None:
        key = next((key for key, job in queue.items() if not job.tidying), next(iter(queue)))
        job = queue.pop(key)
        if job.expires < self._clock.ticks():
            return
        self._running = queue
        try:
            await job.run(self)
            self.failures = 0
        except RetryAfter as error:
            log.warning("Chat %d must wait %d s", self.chat, retry_seconds(error))
            self._budget.hold(retry_seconds(error))
            self._put_back(queue, key, job)
        except PERMANENT as error:
            if is_bug(error):
                log.exception("Chat %d refused a message. This is a bug", self.chat)
            else:
                log.info("Chat %d refused a message: %s", self.chat, error)
        except TelegramError as error:
            if is_revoked(error):
                return  # the bot is stopping, and says why
            self.failures += 1
            log.warning("Chat %d: attempt %d failed: %s", self.chat, self.failures, error)
            self._minor_from = self._clock.ticks() + backoff(self.failures)
            if queue is self._urgent:
                self._urgent_from = self._minor_from
            self._put_back(queue, key, job)
        except Unavailable as error:
            log.debug("Chat %d waits for the database: %s", self.chat, error)
            # Out of the way of the replies, which have to say that the database is in trouble.
            self._urgent_from = self._clock.ticks() + 1
            self.add(key, job, urgent=True)
        except Exception:
            log.exception("Chat %d: a message could not be made", self.chat)
        finally:
            self._running = None

    def _put_back(self, queue: Jobs, key: Hashable, job: Job) -> None:
        if queue is self._urgent:
            self.add(key, job, urgent=True)
        elif key not in self._urgent:
            self._minor = {key: job} | self._minor  # at the front, so replies keep their order
