"""Everything that the bot sends starts here. Each chat with something on its way has a queue."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, TelegramError

from games.sessions.manager import Manager
from games.sessions.transaction import Redraw
from handlers.delivery import budgets
from handlers.delivery.chat_queue import ChatQueue, Job
from handlers.delivery.errors import PERMANENT, backoff, pause_after, says
from handlers.delivery.photo_cache import PhotoCache
from handlers.delivery.redraws import Redraws
from handlers.delivery.sender import Sender
from handlers.screen import Screen
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

REPLY_WITHIN = 90  # seconds, after which nobody is waiting for it
CATCH_UP_BATCH = 20  # chats a second, so that tables in play keep a share of the budget
ANSWER_ATTEMPTS = 3
LONGEST_ANSWER_WAIT = 5  # a tap can only be answered for some 15 seconds


class Outbox:
    def __init__(self, bot: Bot, manager: Manager, per_second: int | None) -> None:
        """`per_second` is the bot's overall budget. None turns all pacing off."""
        self._bot, self._clock = bot, manager.clock
        self._overall = budgets.OverallBudget(self._clock, per_second) if per_second else None
        self.photos = PhotoCache()
        self._sender = Sender(bot, self._clock, self.photos)
        self._redraws = Redraws(bot, manager, self._sender)
        self._queues: dict[int, tuple[ChatQueue, asyncio.Task[None]]] = {}
        self._calls: set[asyncio.Task[None]] = set()  # those that draw on no budget
        self._catching_up: asyncio.Task[None] | None = None

    def redraw(self, redraw: Redraw) -> None:
        self._redraws.add(self._queue(redraw.chat), redraw.session, redraw.urgent)

    def take_buttons(self, chat: int, message_id: int, by: int) -> None:
        self._redraws.clear_away(self._queue(chat), message_id, delete=False, by=by)

    def answer(self, query_id: str, text: str | None, popup: bool) -> None:
        """Answers to taps skip the queues, and hold up no update."""
        self._start(self._answer(query_id, text, popup))

    def reply(
        self,
        place: Place,
        person: int,
        screen: Screen,
        reply_to: int | None = None,
        then: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        """Answer someone. It is not stored, and is dropped if the chat is too busy."""

        async def send(queue: ChatQueue) -> None:
            try:
                await self._sender.send_text(queue, place, screen, reply_to)
                if then:
                    await then()
            except (ChatMigrated, Unavailable) as error:
                log.info("Chat %d: a reply was cut short: %s", place.chat, error)

        self._queue(place.chat).add(send, self._job(send, person))

    def turn_page(self, chat: int, person: int, message_id: int, screen: Screen) -> None:
        async def edit(queue: ChatQueue) -> None:
            try:
                await self._sender.edit_text(queue, message_id, screen)
            except (BadRequest, ChatMigrated) as error:
                if isinstance(error, BadRequest) and not says(error, "not modified"):
                    raise

        self._queue(chat).add(("page", message_id), self._job(edit, person))

    def catch_up(self, behind: list[tuple[int, int]]) -> None:
        """Redraw whatever an outage left behind, given by chat and session."""
        if self._catching_up:
            self._catching_up.cancel()
        self._catching_up = asyncio.create_task(self._redraw_gradually(behind)) if behind else None

    async def close(self, seconds: float) -> None:
        """Let calls that are under way land. Whatever else is owed is sent at the next start."""
        self.catch_up([])
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._calls or any(q.busy for q, _ in self._queues.values()):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        tasks = [*self._calls, *(task for _, task in self._queues.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.photos.close()

    async def _answer(self, query_id: str, text: str | None, popup: bool) -> None:
        for attempt in range(ANSWER_ATTEMPTS):
            try:
                await self._bot.answer_callback_query(query_id, text, popup or None)
            except TelegramError as error:
                log.info("A tap could not be answered: %s", error)
                if not isinstance(error, PERMANENT):
                    wait = pause_after(error, backoff(attempt))
                    await self._clock.sleep(min(wait, LONGEST_ANSWER_WAIT))
                    continue
            return

    def _start(self, call: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(call)
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def _redraw_gradually(self, behind: list[tuple[int, int]]) -> None:
        for count, (chat, session) in enumerate(behind, 1):
            self.redraw(Redraw(chat, session, urgent=True))
            if count % CATCH_UP_BATCH == 0:
                await self._clock.sleep(1)

    def _job(self, run: Callable[[ChatQueue], Awaitable[object]], person: int) -> Job:
        return Job(run, person, self._clock.ticks() + REPLY_WITHIN)

    def _queue(self, chat: int) -> ChatQueue:
        if chat not in self._queues:
            paced = budgets.PRIVATE if Place(chat).private else budgets.GROUP
            pace = paced if self._overall else budgets.UNPACED
            queue = ChatQueue(chat, self._clock, pace, self._overall)
            self._queues[chat] = queue, asyncio.create_task(self._serve(queue))
        return self._queues[chat][0]

    async def _serve(self, queue: ChatQueue) -> None:
        try:
            await queue.run()
        finally:
            del self._queues[queue.chat]
