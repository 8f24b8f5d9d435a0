"""/settings and /forget."""

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.core.transaction import Refused
from games.sessions.players import chat_settings
from handlers import buttons
from handlers.commands import BOTH, PRIVATE, Command
from handlers.middleware.context import Context, Handlers
from handlers.text.markup import Html, paragraphs
from handlers.text.translator import languages
from handlers.views import settings as view
from handlers.views.screen import Screen


async def show_settings(update: Update, context: Context) -> None:
    await context.reply(view.screen(await _menu(context, context.sender.language)))


async def tap_page(update: Update, context: Context) -> None:
    tap = buttons.SettingsPage.of(update)
    context.turn_page(view.screen(await _menu(context, tap.language), tap.name))
    context.answer()


async def tap_setting(update: Update, context: Context) -> None:
    tap, place = buttons.Setting.of(update), context.place
    spoken = context.sender.language if place.private else tap.language or context.tr.language
    menu = await _menu(context, spoken)
    offered = {view.value_name(value): value for value in menu.choices.get(tap.name, ())}
    if tap.value not in offered:  # it was drawn by an earlier release, or under other limits
        context.turn_page(view.screen(menu))
        raise Refused("outdated")
    if not await context.is_admin():
        raise Refused("not_admin")
    await context.write_once(chat_settings.choose, place, {tap.name: offered[tap.value]})
    context.turn_page(view.screen(await _menu(context, spoken), tap.name))
    await context.load_profile()
    context.update_menu()
    await context.tell("settings.saved")


async def forget(update: Update, context: Context) -> None:
    tr = context.tr
    yes = buttons.Forget(True).button(tr.plain("button.forget"), "danger")
    no = buttons.Forget(False).button(tr.plain("button.cancel"))
    await context.reply(Screen(tr("forget.ask", remains=_remains(context)), [[yes, no]]))


async def tap_forget(update: Update, context: Context) -> None:
    person, database, key = context.private_person.id, context.manager.database, "forget.cancelled"
    if buttons.Forget.of(update).confirmed:
        wiped = await context.write_once(chat_settings.forget, person)
        await database.empty_log()
        key = "forget.done" if wiped and not database.log_needs_emptying else "forget.soon"
    context.turn_page(Screen(context.tr(key, remains=_remains(context))))
    context.answer()


def _remains(context: Context) -> Html:
    days = context.manager.limits.backups
    backups = context.tr("forget.backups", days=days) if days else None
    return paragraphs(context.tr("forget.remains"), backups)


async def _menu(context: Context, spoken: str) -> chat_settings.Menu:
    return await context.manager.read(chat_settings.menu, context.place, spoken, languages())


HANDLERS: Handlers = [
    Command("settings", show_settings, menus=BOTH),
    Command("forget", forget, ChatType.PRIVATE, menus=PRIVATE, open_to_banned=True),
    CallbackQueryHandler(tap_page, buttons.SettingsPage.pattern()),
    CallbackQueryHandler(tap_setting, buttons.Setting.pattern()),
    CallbackQueryHandler(tap_forget, buttons.Forget.pattern()),
]
