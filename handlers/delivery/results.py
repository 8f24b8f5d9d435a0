"""Clears a result away once it has been seen and replaced.

What is worth keeping of a table's results gathers in one message. Like all tidying this is not
stored, so a restart leaves one result whole.
"""

from typing import NamedTuple

from telegram import Bot

from games.sessions.core.clock import Clock
from games.sessions.core.delivery_state import Posted
from handlers.delivery import tidying
from handlers.delivery.chat_queue import ChatQueue
from handlers.text.markup import Html, lines
from handlers.views.screen import Screen

SEEN_AFTER = 8  # seconds
REMEMBERED = 20_000  # tables, as a private one never closes


class _Result(NamedTuple):
    posted: Posted
    trace: Html
    seen_at: float


class Results:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._showing: dict[tuple[int, int], _Result] = {}  # by chat and session
        self._kept: dict[tuple[int, int], _Result] = {}

    def note(self, queue: ChatQueue, session: int, posted: Posted, screen: Screen) -> None:
        if screen.trace is not None:
            result = _Result(posted, screen.trace, self._clock.ticks() + SEEN_AFTER)
            _remember(self._showing, (queue.chat, session), result)

    def clear_away(self, queue: ChatQueue, session: int, keep: str | None) -> int | None:
        """A hand is up, or the record `keep`. Returns the id of an earlier result that will go."""
        result = self._showing.pop((queue.chat, session), None)
        if result is None or result.posted.keep == keep:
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
        _remember(self._kept, table, result)
        is_photo = result.posted.picture is not None
        tidying.shrink(self._bot, queue, message_id, result.trace, is_photo, result.seen_at)


def _remember(
    by_table: dict[tuple[int, int], _Result], table: tuple[int, int], result: _Result
) -> None:
    by_table.pop(table, None)
    by_table[table] = result
    if len(by_table) > REMEMBERED:
        del by_table[next(iter(by_table))]
