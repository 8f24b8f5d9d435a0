"""The queue of updates the bot has not confirmed, and the long poll that reads it."""

import json
import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import NoReturn

from bot.sandbox.changes import Changes
from bot.sandbox.errors import ApiError, Json, conflict
from bot.sandbox.timer import Sleep, Timer

TAP_RETENTION = 150
RETENTION = 24 * 60 * 60
MAX_BYTES = 512 * 1024
# How Telegram slows a bot that polls in a loop, or against another copy of itself.
REPEAT_SECONDS = 3
QUICK_REPEAT_SECONDS = 0.5
CONFLICT_SECONDS = 3
_OPT_IN = {"chat_member", "message_reaction", "message_reaction_count"}


@dataclass(frozen=True, slots=True)
class Update:
    id: int
    body: Json
    expires: float


@dataclass(slots=True)
class _Poll:
    timer: Timer
    error: ApiError | None = None


class Updates:
    def __init__(self, now: Callable[[], float], sleep: Sleep, changes: Changes) -> None:
        self._now = now
        self._sleep = sleep
        self._changes = changes
        self._poll: _Poll | None = None
        self._last_offset = 0
        self._last_polled_at = -math.inf
        self._last_conflict_at = -math.inf
        self.delayed_conflicts = 0
        self.answers_at_once = False
        self.pending: OrderedDict[int, Update] = OrderedDict()
        self.last_id = 0
        self.allowed: list[str] = []

    @property
    def polling(self) -> bool:
        return self._poll is not None

    def add(self, payload: Json) -> Update | None:
        kind = next((key for key in payload if key != "update_id"), "")
        if kind not in self.allowed if self.allowed else kind in _OPT_IN:
            return None
        # Taps are spared the check: they are small, and a load run sends little else.
        if kind != "callback_query" and len(json.dumps(payload)) > MAX_BYTES:
            return None
        self.last_id += 1
        expires = self._now() + (TAP_RETENTION if kind == "callback_query" else RETENTION)
        update = Update(self.last_id, payload | {"update_id": self.last_id}, expires)
        self.pending[update.id] = update
        self.end_poll()
        return update

    def end_poll(self, error: ApiError | None = None) -> None:
        poll, self._poll = self._poll, None
        if poll:
            poll.error = error
            poll.timer.end()

    async def get(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        limit, seconds = self._throttle(offset, limit, seconds)
        self._confirm(offset)
        if (batch := self._batch(limit)) or seconds <= 0:
            self._changes.notify()
            return batch
        poll = self._poll = _Poll(Timer(self._sleep))
        self._changes.notify()
        try:
            await poll.timer.wait(seconds)
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.error:
            await self.refuse(poll.error)
        return self._batch(limit)

    async def refuse(self, error: ApiError) -> NoReturn:
        """Fail a poll. A conflict that follows another closely is answered late."""
        if error.status != 409:
            raise error
        if self._now() >= self._last_conflict_at + CONFLICT_SECONDS:
            self._last_conflict_at = self._now()
            raise error
        self.delayed_conflicts += 1
        self._changes.notify()
        try:
            await self._sleep(CONFLICT_SECONDS)
        finally:
            self.delayed_conflicts -= 1
        raise error

    def _throttle(self, offset: int, limit: int, seconds: float) -> tuple[int, float]:
        """The limit and the timeout that this poll really gets."""
        if self.answers_at_once:
            return limit, 0
        now = self._now()
        since = now - self._last_polled_at if offset == self._last_offset else math.inf
        self._last_offset, self._last_polled_at = offset, now
        return (
            1 if since < QUICK_REPEAT_SECONDS else limit,
            max(seconds, REPEAT_SECONDS) if since < REPEAT_SECONDS else seconds,
        )

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            offset += self.last_id + 1
        # An offset beyond the queue is ignored, and the queue is served from its head.
        if offset <= self.last_id + 1:
            while self.pending and next(iter(self.pending)) < offset:
                self.pending.popitem(last=False)

    def _batch(self, limit: int) -> list[Json]:
        now = self._now()
        while True:
            batch = list(islice(self.pending.values(), limit))
            if not (expired := [update for update in batch if update.expires < now]):
                return [update.body for update in batch]
            for update in expired:
                del self.pending[update.id]
