"""Everything that the bot sends starts here. Each chat with something on its way has a queue."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from games.sessions.core import delivery_state, leftovers
from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Redraw
from handlers.delivery import stored_replies
from handlers.delivery.budgets import OverallBudget
from handlers.delivery.chat_queue import ChatQueue
from handlers.delivery.errors import is_about_form, retried
from handlers.delivery.photo_cache import PhotoCache
from handlers.delivery.pins import Pins
from handlers.delivery.redraws import Redraws
from handlers.delivery.replies import Replies, Reply
from handlers.delivery.sender import Sender
from handlers.delivery.tidying import Tidying
from handlers.services.double_taps import DoubleTaps
from handlers.text.labels import utf16_length
from handlers.views.screen import Screen
from storage import old_messages, outbox
from storage.database import Unavailable
from storage.old_messages import Fate
from storage.sessions import Place

log = logging.getLogger(__name__)

CATCH_UP_BATCH = 20  # chats a second, so that tables in play keep a share of the budget
ANSWER_WITHIN = 15  # seconds, after which Telegram takes no answer to a tap
LANDS_WITHIN = 2  # seconds, for a call that is under way


class Outbox:
    def __init__(
        self, bot: Bot, manager: Manager, double_taps: DoubleTaps, per_second: int | None
    ) -> None:
        """`per_second` is the bot's overall budget. None turns all pacing off."""
        self._bot, self._manager, self._clock = bot, manager, manager.clock
        self.budget = OverallBudget(self._clock, per_second) if per_second else None
        self.photos = PhotoCache()
        self.sender = sender = Sender(bot, self._clock, self.photos)
        self._replies = Replies(self._clock, sender, double_taps, self.reply, self._strike_off)
        self.pins = Pins(bot, self._clock, self._queue, self.call)
        self._tidying = Tidying(bot, manager, sender)
        self._redraws = Redraws(
            bot, manager, sender, self._replies, self._tidying, self.pins, double_taps
        )
        self._queues: dict[int, tuple[ChatQueue, asyncio.Task[None]]] = {}
        self._calls: set[asyncio.Task[None]] = set()
        self._catching_up: asyncio.Task[None] | None = None

    def redraw(self, redraw: Redraw) -> None:
        self._redraws.add(self._queue(redraw.chat), redraw)

    def reply(self, reply: Reply) -> None:
        if reply.screen.asks:  # so an answer to it is one to the table
            write, place = self._manager.write, reply.place
            reply = replace(reply, then=lambda sent: write(delivery_state.add_copy, place, sent))
        self._replies.add(self._queue(reply.place.chat), reply)

    def turn_page(self, place: Place, person: int, message_id: int, screen: Screen) -> None:
        self._replies.turn_page(self._queue(place.chat), place, person, message_id, screen)

    def take_buttons(self, chat: int, message_id: int) -> None:
        self.call(self._tidy(chat, message_id, Fate.NO_BUTTONS))

    def delete(self, chat: int, message_id: int) -> None:
        self.call(self._tidy(chat, message_id, Fate.DELETED))

    def answer(self, query_id: str, text: str | None, popup: bool) -> None:
        while text and utf16_length(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            text = f"{text[:-2]}…"
        self.call(self._answer(query_id, text, popup))

    def call(self, call: Coroutine[Any, Any, None]) -> None:
        """Make a call that draws on no budget. It skips the queues, and holds up no update."""
        task = asyncio.create_task(call)
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def landed(self, chat: int) -> None:
        """Wait for a call under way to be recorded. People may have seen it already."""
        if chat in self._queues and (recording := self._queues[chat][0].recording):
            with suppress(TimeoutError):
                async with self._clock.timeout(LANDS_WITHIN):
                    await asyncio.wait([recording])

    def catch_up(self, behind: list[tuple[int, int]]) -> None:
        """Redraw whatever an outage left behind, given by chat and session."""
        if self._catching_up:
            self._catching_up.cancel()
        self._catching_up = asyncio.create_task(self._redraw_gradually(behind)) if behind else None

    async def resume(self) -> None:
        for reply in await self._manager.read(stored_replies.load):
            self.reply(reply)
        for chat, due_at in await self._manager.database.read(old_messages.due_by_chat):
            self._tidying.plan(self._queue(chat), due_at)

    async def close(self, seconds: float) -> None:
        """Let calls that are under way land. What is still owed is sent at the next start."""
        self.catch_up([])
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._busy():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        tasks = [*self._calls, *(task for _, task in self._queues.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.photos.close()

    async def _tidy(self, chat: int, message_id: int, fate: Fate) -> None:
        due_at = await self._manager.write_retrying(leftovers.add, chat, message_id, fate)
        self._tidying.plan(self._queue(chat), due_at)

    def _strike_off(self, reply: Reply) -> None:
        async def remove() -> None:
            try:
                await self._manager.database.write(lambda db: outbox.remove(db, reply.stored))
            except Unavailable as error:
                log.warning("Chat %d: a restart may repeat a reply: %s", reply.place.chat, error)

        if reply.stored:
            self.call(remove())

    def _busy(self) -> bool:
        return bool(self._calls) or any(queue.busy for queue, _ in self._queues.values())

    async def _answer(self, query_id: str, text: str | None, popup: bool) -> None:
        answer = partial(self._bot.answer_callback_query, query_id, text, popup or None)
        try:
            await retried(self._clock, answer, ANSWER_WITHIN)
        except TelegramError as error:
            log.info("A tap could not be answered: %r", error)
            if is_about_form(error):  # it is plain text already
                self.sender.on_form_refused(error.message)

    async def _redraw_gradually(self, behind: list[tuple[int, int]]) -> None:
        for count, (chat, session) in enumerate(behind, 1):
            self.redraw(Redraw(chat, session, urgent=True))
            if count % CATCH_UP_BATCH == 0:
                await self._clock.sleep(1)

    def _queue(self, chat: int) -> ChatQueue:
        if chat not in self._queues:
            queue = ChatQueue(chat, self._clock, self.budget)
            self._queues[chat] = queue, asyncio.create_task(self._serve(queue))
        return self._queues[chat][0]

    async def _serve(self, queue: ChatQueue) -> None:
        try:
            await queue.run()
        finally:
            del self._queues[queue.chat]
