"""What Telegram says of the bot in an empty chat, and in its profile."""

from collections.abc import Awaitable, Callable

from telegram import Bot

from handlers.text.translator import FALLBACK, app_languages, languages, translator


async def describe(bot: Bot, default_language: str | None) -> None:
    async def long(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def short(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    default = default_language or FALLBACK
    await _fill("description.long", long, bot.set_my_description, default)
    await _fill("description.short", short, bot.set_my_short_description, default)


async def _fill(
    key: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
    default: str,
) -> None:
    """Telegram punishes rewriting a profile with waits of hours, so this reads first."""
    ours = {language: translator(language).plain(key) for language in languages()}
    general = await read(None)
    if general in ours.values():
        return
    for code, language in app_languages().items():
        text = await read(code)
        if general and text in ours.values():  # it would hide the owner's own
            await write("", code)
        elif not (general or text):
            await write(ours[language], code)
    if not general:
        await write(ours[default], None)  # last, as it marks the work as done
