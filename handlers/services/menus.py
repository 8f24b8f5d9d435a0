"""The command menus that Telegram shows beside the text box."""

import asyncio
import logging
from collections.abc import Collection
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)
from telegram.error import TelegramError

from games.sessions.core.clock import Clock
from handlers.delivery.errors import retried
from handlers.delivery.outbox import Outbox
from handlers.text.translator import FALLBACK, app_languages, translator
from storage.sessions import Place

log = logging.getLogger(__name__)

_SCOPES = {"private": BotCommandScopeAllPrivateChats(), "group": BotCommandScopeAllGroupChats()}


class Menus:
    def __init__(
        self,
        bot: Bot,
        clock: Clock,
        outbox: Outbox,
        owner_ids: frozenset[int],
        listed: Collection[str],
    ) -> None:
        """`listed` has a catalogue key for each entry. They go in the catalogue's order."""
        self._keys = [key for key in translator(FALLBACK).messages if key in listed]
        self._bot, self._clock, self._outbox, self._owner_ids = bot, clock, outbox, owner_ids
        # Set once in each run, so that a new release's commands reach these chats too.
        self._own: dict[int, str | None] = {}

    async def register(self, default_language: str | None) -> None:
        """One menu for each kind of chat and language, and one for every other language."""
        languages = (*app_languages().items(), (None, default_language or FALLBACK))
        await asyncio.gather(
            *(
                self._bot.set_my_commands(self._commands(kind, language), scope, code)
                for code, language in languages
                for kind, scope in _SCOPES.items()
            )
        )

    def follow(self, place: Place, language: str | None) -> None:
        """Give a chat a menu in the language that it chose. None goes back to the app's."""
        if self._own.get(place.chat) != language:
            self.set_own(place, language)

    def set_own(self, place: Place, language: str | None) -> None:
        self._own[place.chat] = language
        self._outbox.call(self._keep_sending(place))

    async def _keep_sending(self, place: Place) -> None:
        try:
            await retried(self._clock, partial(self._send, place))
        except TelegramError as error:
            log.info("Chat %d keeps its old menu: %s", place.chat, error)
            self._own[place.chat] = ""  # which is no language, so the next update tries again

    async def _send(self, place: Place) -> None:
        scope, kind = BotCommandScopeChat(place.chat), "private" if place.private else "group"
        if language := self._own[place.chat]:
            extra = self._commands("owner", language) if place.chat in self._owner_ids else []
            await self._bot.set_my_commands(self._commands(kind, language) + extra, scope)
        else:
            await self._bot.delete_my_commands(scope)

    def _commands(self, menu: str, language: str) -> list[BotCommand]:
        tr, prefix = translator(language), f"menu.{menu}."
        keys = (key for key in self._keys if key.startswith(prefix))
        return [BotCommand(key.removeprefix(prefix), tr.plain(key)) for key in keys]
