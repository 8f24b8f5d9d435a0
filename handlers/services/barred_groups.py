"""Leaves the groups that may not play, once their hands are over."""

import asyncio
import logging

from telegram import Bot
from telegram.error import ChatMigrated, TelegramError

from games.sessions.core import delivery_state
from games.sessions.core.manager import Manager
from games.sessions.owner import bans
from games.sessions.players import profiles
from handlers.delivery.errors import PERMANENT, pause_after
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import NOBODY, Reply
from handlers.text.translator import language_for, translator
from handlers.views.screen import Screen
from storage.sessions import Place

log = logging.getLogger(__name__)

ASK_WITHIN = 5  # seconds
CHECK_EVERY = 2
FAREWELL_WITHIN = 30
RETRY_AFTER = 30


class BarredGroups:
    def __init__(self, bot: Bot, manager: Manager, outbox: Outbox) -> None:
        self._bot, self._manager, self._outbox = bot, manager, outbox
        self._leaving: dict[int, asyncio.Task[None]] = {}

    async def admits(self, place: Place, language: str | None = None) -> bool:
        """Whether the group may play. If not, the bot sets about leaving it."""
        sure = place.chat in self._leaving or await self._ask_about_upgrades(place.chat)
        admitted = await self._manager.read(bans.may_play, place.chat)
        if sure and not admitted:
            self.leave(place, language)
        return admitted

    async def resume(self) -> None:
        """At start-up: a group may have been shut out while it was playing."""
        for chat in await self._manager.read(bans.groups_to_leave):
            await self.admits(Place(chat))

    def leave(self, place: Place, language: str | None = None) -> None:
        if place.chat not in self._leaving:
            self._leaving[place.chat] = asyncio.create_task(self._leave(place, language))

    async def close(self) -> None:
        for task in self._leaving.values():
            task.cancel()
        await asyncio.gather(*self._leaving.values(), return_exceptions=True)

    async def _ask_about_upgrades(self, chat: int) -> bool:
        """The news of one can be late or lost. Returns whether Telegram has answered."""
        groups = await self._manager.read(bans.groups_to_ask_about, chat)
        try:
            async with self._manager.clock.timeout(ASK_WITHIN):
                await asyncio.gather(*map(self._find, groups))
        except (TelegramError, TimeoutError) as error:
            log.warning("Chat %d may be a known group under a new id: %r", chat, error)
            return False
        return True

    async def _find(self, group: int) -> int | None:
        """The id that it has now. None if the bot is not in it."""
        try:
            await self._bot.get_chat_administrators(group)
        except ChatMigrated as error:
            await self._manager.write_retrying(delivery_state.migrate, group, error.new_chat_id)
            return error.new_chat_id
        except PERMANENT as error:
            log.debug("The bot is not in chat %d: %s", group, error)
            return None
        return group

    async def _leave(self, place: Place, language: str | None) -> None:
        manager, chat, said = self._manager, place.chat, False
        try:
            while not await manager.read(bans.may_play, chat):
                try:
                    if await manager.write_retrying(bans.close_games, chat):
                        await manager.clock.sleep(CHECK_EVERY)
                    elif (found := await self._find(chat)) != chat:
                        if found:
                            self.leave(Place(found), language)
                        return
                    elif not said:
                        await self._say_why(place, language)
                        said = True
                    else:
                        await self._bot.leave_chat(chat)
                        log.info("Left chat %d, which may not play", chat)
                        return
                except TelegramError as error:
                    log.info("Chat %d cannot be left yet: %s", chat, error)
                    await manager.clock.sleep(pause_after(error, RETRY_AFTER))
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

        self._outbox.reply(Reply(place, NOBODY, text, Screen(text), then=then))
        await manager.clock.sleep(FAREWELL_WITHIN, unless=said)
