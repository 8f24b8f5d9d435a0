"""Keeps a group's table pinned, where the bot may pin and can delete the notice of it."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from telegram import Bot, ChatMember, ChatMemberAdministrator
from telegram.error import TelegramError

from games.sessions.core.clock import Clock
from games.sessions.owner.bans import FIRST_SUPERGROUP
from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import retried

log = logging.getLogger(__name__)


class Pins:
    def __init__(
        self,
        bot: Bot,
        clock: Clock,
        queue_of: Callable[[int], ChatQueue],
        call: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._bot, self._clock, self._queue_of, self._call = bot, clock, queue_of, call
        self._allowed: dict[int, bool] = {}
        self.notices_stay: set[int] = set()  # chats where the bot cannot delete its pins' notices
        self._waiting: dict[int, list[Callable[[], None]]] = {}  # for a chat to say what is allowed

    def note_rights(self, chat: int, bot: ChatMember) -> None:
        admin = isinstance(bot, ChatMemberAdministrator)
        self._allowed[chat] = admin and bool(getattr(bot, "can_pin_messages", False))
        if chat > FIRST_SUPERGROUP or getattr(bot, "can_delete_messages", False):
            self.notices_stay.discard(chat)
        else:
            self.notices_stay.add(chat)

    def move(self, chat: int, session: int, pin: int | None, unpin: int | None) -> None:
        """A message that is deleted needs no unpinning."""
        if chat in self._allowed and chat not in self._waiting:
            self._move(chat, session, pin, unpin)
            return
        if chat not in self._waiting:
            self._call(self._ask(chat))
        self._waiting.setdefault(chat, []).append(partial(self._move, chat, session, pin, unpin))

    def _move(self, chat: int, session: int, pin: int | None, unpin: int | None) -> None:
        if not self._allowed.get(chat):
            return
        queue = self._queue_of(chat)
        queue.drop(("pin", session))
        if pin and chat not in self.notices_stay:
            call = partial(self._bot.pin_chat_message, chat, pin, disable_notification=True)
            queue.add(("pin", session), Job(partial(_make, call), Priority.TIDY))
        if unpin:
            call = partial(self._bot.unpin_chat_message, chat, unpin)
            queue.add(("unpin", unpin), Job(partial(_make, call), Priority.TIDY))

    async def _ask(self, chat: int) -> None:
        ask = partial(self._bot.get_chat_member, chat, self._bot.id)
        try:
            self.note_rights(chat, await retried(self._clock, ask))
        except TelegramError as error:
            log.debug("Chat %d would not say what the bot may do: %s", chat, error)
            self._allowed.setdefault(chat, False)
        for move in self._waiting.pop(chat):
            move()


async def _make(call: Callable[[], Awaitable[bool]], queue: ChatQueue) -> None:
    await queue.spend()
    await call()
