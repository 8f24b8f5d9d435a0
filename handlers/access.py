"""Leaves the groups that may not play, once their hands are over."""

import asyncio
import logging

from telegram import Bot
from telegram.error import ChatMigrated, TelegramError

from games.sessions import delivery_state, owner, profiles
from games.sessions.manager import Manager
from games.sessions.yurdon import tables
from handlers.delivery.errors import PERMANENT
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.screen import Screen
from handlers.text.translator import language_for, translator
from storage.sessions import Place

log = logging.getLogger(__name__)

FIRST_SUPERGROUP = -(10**12)  # an ordinary group's id is above this
ASK_WITHIN = 5  # seconds
CHECK_EVERY = 2
FAREWELL_WITHIN = 30


class Access:
    def __init__(self, bot: Bot, manager: Manager, outbox: Outbox) -> None:
        self._bot, self._manager, self._outbox = bot, manager, outbox
        self._leaving: dict[int, asyncio.Task[None]] = {}

    async def may_play(self, chat: int) -> bool:
        """A strange supergroup may be an allowed group under a new id, whose news is late."""
        if chat <= FIRST_SUPERGROUP and chat not in self._leaving:
            allowed = self._manager.limits.allowed_chats
            async with self._manager.clock.timeout(ASK_WITHIN):
                await asyncio.gather(*(self._follow(g) for g in allowed if g > FIRST_SUPERGROUP))
        return await self._manager.read(owner.may_play, chat)

    async def resume(self) -> None:
        """At start-up: a group may have been shut out while it was playing."""
        for chat in await self._manager.read(owner.shut_groups_in_play):
            self.leave(chat)

    def leave(self, chat: int, place: Place | None = None, language: str | None = None) -> None:
        if chat not in self._leaving:
            self._leaving[chat] = asyncio.create_task(self._leave(place or Place(chat), language))

    async def close(self) -> None:
        for task in self._leaving.values():
            task.cancel()
        await asyncio.gather(*self._leaving.values(), return_exceptions=True)

    async def _follow(self, group: int) -> None:
        try:
            await self._bot.get_chat_member(group, self._bot.id)
        except ChatMigrated as error:
            await self._manager.write_retrying(delivery_state.migrate, group, error.new_chat_id)
        except PERMANENT as error:
            log.debug("Chat %d is allowed, but the bot is not in it: %s", group, error)

    async def _leave(self, place: Place, language: str | None) -> None:
        manager, chat = self._manager, place.chat
        try:
            await manager.write_retrying(tables.close_all, chat)
            while await manager.read(owner.has_games, chat):
                await manager.clock.sleep(CHECK_EVERY)
                if await manager.read(owner.may_play, chat):
                    return
            await self._say_why(place, language)
            await self._bot.leave_chat(chat)
            log.info("Left chat %d, which may not play", chat)
        except TelegramError as error:
            log.info("Chat %d cannot be left now: %s", chat, error)
        except Exception:
            log.exception("Chat %d cannot be left", chat)
        finally:
            del self._leaving[chat]

    async def _say_why(self, place: Place, language: str | None) -> None:
        manager, said = self._manager, asyncio.Event()
        otherwise = language_for(None, manager.limits.default_language)
        language = language or await manager.read(profiles.chat_language, place, otherwise)
        text = translator(language)("access.not_allowed", chat=place.chat)

        async def then(message_id: int) -> None:
            said.set()

        self._outbox.reply(Reply(place, 0, text, Screen(text), then=then))
        await manager.clock.sleep(FAREWELL_WITHIN, unless=said)
