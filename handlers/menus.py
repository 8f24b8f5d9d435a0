"""The command menus that Telegram shows beside the text box."""

import asyncio

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from handlers.text.translator import FALLBACK, app_languages, translator

MENUS = {
    "private": "bura yurdon balance daily rules stats top history verify settings forget help",
    "group": "yurdon bet leave close balance daily top stats rules bura settings help",
}
_SCOPES = {"private": BotCommandScopeAllPrivateChats(), "group": BotCommandScopeAllGroupChats()}


async def register_menus(bot: Bot, default_language: str | None) -> None:
    """One menu for each kind of chat and language, and one for every other language."""
    await asyncio.gather(
        *(
            bot.set_my_commands(_commands(kind, language), scope, code)
            for code, language in (*app_languages().items(), (None, default_language or FALLBACK))
            for kind, scope in _SCOPES.items()
        )
    )


def _commands(kind: str, language: str) -> list[BotCommand]:
    tr = translator(language)
    return [BotCommand(name, tr.plain(f"menu.{kind}.{name}")) for name in MENUS[kind].split()]
