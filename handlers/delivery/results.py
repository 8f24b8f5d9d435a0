"""Clears a result away once it has been seen and replaced.

What is worth keeping of a table's results gathers in one message. Like all tidying this is not
stored, so a restart leaves one result whole.
"""

from math import inf
from typing import NamedTuple

from telegram import Bot

from games.sessions.core.clock import Clock
from games.sessions.core.delivery_state import Posted
from handlers.delivery import tidying
from handlers.delivery.chat_queue import ChatQueue
from handlers.delivery.recent import Recent
from handlers.text.markup import Html, lines
from handlers.views.screen import Screen

SEEN_AFTER, GLANCED_AFTER = 8, 3  # seconds


class _Result(NamedTuple):
    posted: Posted
    trace: Html
    seen_at: float
    reusable_at: float


class Results:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._showing: Recent[tuple[int, int], _Result] = Recent()  # by chat and session
        self._kept: Recent[tuple[int, int], _Result] = Recent()

    def note(self, queue: ChatQueue, session: int, posted: Posted, screen: Screen) -> None:
        if screen.trace is not None:
            now = self._clock.ticks()
            reusable_at = now + GLANCED_AFTER if screen.reusable else inf
            result = _Result(posted, screen.trace, now + SEEN_AFTER, reusable_at)
            self._showing.put((queue.chat, session), result)

    def may_reuse(self, queue: ChatQueue, session: int, dismissed: bool) -> bool:
        """Whether the next hand may take the result's message."""
        result = self._showing.get((queue.chat, session))
        if result is None or result.reusable_at == inf:
            return False
        return dismissed or result.reusable_at <= self._clock.ticks()

    def clear_away(self, queue: ChatQueue, session: int, posted: Posted) -> int | None:
        """A hand or a result has been posted. Returns the id of an earlier result that will go."""
        result = self._showing.pop((queue.chat, session), None)
        if (
            result is None
            or result.posted.keep == posted.keep
            or result.posted.message_id == posted.message_id
        ):
            return None
        self._clear(queue, session, result)
        return result.posted.message_id

    def _clear(self, queue: ChatQueue, session: int, result: _Result) -> None:
        table, message_id = (queue.chat, session), result.posted.message_id
        if not result.trace:
            tidying.delete(self._bot, queue, [message_id], result.seen_at)
            return
        earlier = self._kept.get(table)
        if earlier and Screen(both := lines(earlier.trace, result.trace)).fits_caption:
            result = result._replace(trace=both)
            tidying.delete(self._bot, queue, [earlier.posted.message_id], result.seen_at)
        self._kept.put(table, result)
        is_photo = result.posted.picture is not None
        tidying.shrink(self._bot, queue, message_id, result.trace, is_photo, result.seen_at)
