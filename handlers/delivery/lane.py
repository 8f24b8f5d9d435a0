"""One chat's outgoing calls, one at a time, so that its troubles are its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from telegram.error import RetryAfter, TelegramError

from games.sessions.clock import Clock
from handlers.api import PERMANENT, Api
from handlers.delivery.budgets import ChatBudget, OverallBudget, Pace
from handlers.retries import backoff, retry_seconds
from storage.database import Unavailable

log = logging.getLogger(__name__)

MOST_REPLIES = 100
MOST_TIDYING = 20
LITTERED = 2  # old messages waiting to be cleared away


class Errand(NamedTuple):
    run: Callable[["Lane"], Awaitable[object]]
    person: int | None = None  # who is waiting for it
    expires: float = inf

    @property
    def tidying(self) -> bool:
        return self.person is None and self.expires < inf


Queue = dict[Hashable, Errand]


class Lane:
    """Redraws go first. Other errands wait until they would leave a call in hand for one."""

    def __init__(
        self, chat: int, api: Api, clock: Clock, pace: Pace, overall: OverallBudget | None
    ) -> None:
        self.chat = chat
        self.failures = 0  # in a row
        self._api, self._clock, self._pace, self._overall = api, clock, pace, overall
        self._budget = ChatBudget(clock, pace)
        self._urgent: Queue = {}
        self._minor: Queue = {}
        self._running: Queue | None = None  # the queue being served
        self._urgent_from = self._minor_from = 0.0  # after a failure
        self._stirred = asyncio.Event()

    @property
    def busy(self) -> bool:
        """Whether a call is being made, or could be at once."""
        wait, queue = self._next()
        return self._running is not None or (bool(queue) and wait <= 0)

    @property
    def littered(self) -> bool:
        return sum(errand.tidying for errand in self._minor.values()) >= LITTERED

    def add(self, key: Hashable, errand: Errand, urgent: bool = False) -> None:
        """An errand takes the place of a waiting one with the same key."""
        if urgent or key in self._urgent:
            self._minor.pop(key, None)
            self._urgent[key] = errand
        elif key in self._minor or self._make_room(errand):
            self._minor[key] = errand
        self._stirred.set()

    async def call(self, method: str, /, **parameters: Any) -> Any:
        while (wait := self._budget.wait()) > 0:
            await self._clock.sleep(wait)
        if self._overall:
            await self._overall.spend(lambda: self._running is self._urgent or bool(self._urgent))
        self._budget.spend()
        return await self._api.call(method, chat_id=self.chat, **parameters)

    async def run(self) -> None:
        """Returns once nothing is left to do, and nothing to remember of the budget."""
        while True:
            self._stirred.clear()
            wait, queue = self._next()
            if wait > 0:
                await self._clock.sleep(wait, unless=self._stirred)
            elif queue:
                await self._attempt(queue)
            else:
                return

    def _next(self) -> tuple[float, Queue]:
        """The queue to serve next, and how long to wait for it."""
        now, ready = self._clock.ticks(), []
        if self._urgent:
            ready.append((max(self._budget.wait(), self._urgent_from - now, 0), self._urgent))
        if self._minor:
            ready.append((max(self._budget.wait(1), self._minor_from - now, 0), self._minor))
        return min(ready, key=itemgetter(0)) if ready else (self._budget.until_full(), {})

    def _make_room(self, errand: Errand) -> bool:
        now = self._clock.ticks()
        for key in [key for key, waiting in self._minor.items() if waiting.expires < now]:
            del self._minor[key]
        if errand.person is None:
            for key in [key for key, old in self._minor.items() if old.tidying][:-MOST_TIDYING]:
                del self._minor[key]
            return True
        askers = [waiting.person for waiting in self._minor.values() if waiting.person]
        return askers.count(errand.person) < self._pace.replies and len(askers) < MOST_REPLIES

    async def _attempt(self, queue: Queue) -> None:
        key = next((key for key, errand in queue.items() if not errand.tidying), next(iter(queue)))
        errand = queue.pop(key)
        if errand.expires < self._clock.ticks():
            return
        self._running = queue
        try:
            await errand.run(self)
            self.failures = 0
        except RetryAfter as error:
            log.warning("Chat %d must wait %d s", self.chat, retry_seconds(error))
            self._budget.hold(retry_seconds(error))
            self._put_back(queue, key, errand)
        except PERMANENT as error:
            log.info("Chat %d refused a message: %s", self.chat, error)
        except TelegramError as error:
            if self._api.revoked.is_set():
                return  # the bot is stopping, and says why
            self.failures += 1
            log.warning("Chat %d: attempt %d failed: %s", self.chat, self.failures, error)
            self._minor_from = self._clock.ticks() + backoff(self.failures)
            if queue is self._urgent:
                self._urgent_from = self._minor_from
            self._put_back(queue, key, errand)
        except Unavailable:
            # Out of the way of the replies, which have to say that the database is in trouble.
            self._urgent_from = self._clock.ticks() + 1
            self.add(key, errand, urgent=True)
        except Exception:
            log.exception("Chat %d: a message could not be made", self.chat)
        finally:
            self._running = None

    def _put_back(self, queue: Queue, key: Hashable, errand: Errand) -> None:
        if queue is self._urgent:
            self.add(key, errand, urgent=True)
        elif key not in self._urgent:
            self._minor = {key: errand} | self._minor  # at the front, so replies keep their order
