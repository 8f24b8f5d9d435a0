"""Keeps a group's table pinned, where the bot has been given that right."""

import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from telegram import Bot, ChatMember, ChatMemberAdministrator
from telegram.error import TelegramError

from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import PERMANENT

log = logging.getLogger(__name__)


class Pins:
    def __init__(
        self,
        bot: Bot,
        queue_of: Callable[[int], ChatQueue],
        call: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._bot, self._queue_of, self._call = bot, queue_of, call
        self._allowed: dict[int, bool] = {}

    def note_rights(self, chat: int, bot: ChatMember) -> None:
        admin = isinstance(bot, ChatMemberAdministrator)
        self._allowed[chat] = admin and bool(getattr(bot, "can_pin_messages", False))

    def move(self, chat: int, session: int, pin: int | None, unpin: int | None) -> None:
        """A message that is deleted needs no unpinning."""
        if chat not in self._allowed:
            self._allowed[chat] = False
            self._call(self._ask_first(chat, session, pin, unpin))
        elif self._allowed[chat]:
            queue = self._queue_of(chat)
            queue.jobs.pop(("pin", session), None)
            if pin:
                queue.add(("pin", session), Job(partial(self._pin, pin), Priority.TIDY))
            if unpin:
                queue.add(("unpin", unpin), Job(partial(self._unpin, unpin), Priority.TIDY))

    async def _ask_first(self, chat: int, session: int, pin: int | None, unpin: int | None) -> None:
        try:
            self.note_rights(chat, await self._bot.get_chat_member(chat, self._bot.id))
        except TelegramError as error:
            log.debug("Chat %d would not say what the bot may do: %s", chat, error)
            if not isinstance(error, PERMANENT):
                self._allowed.pop(chat, None)
        else:
            self.move(chat, session, pin, unpin)

    async def _pin(self, message_id: int, queue: ChatQueue) -> None:
        await queue.spend()
        await self._bot.pin_chat_message(queue.chat, message_id, disable_notification=True)

    async def _unpin(self, message_id: int, queue: ChatQueue) -> None:
        await queue.spend()
        await self._bot.unpin_chat_message(queue.chat, message_id)
