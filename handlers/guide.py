"""/start, /help and /rules, and the way to the private chat."""

from telegram import Update
from telegram.ext import CallbackQueryHandler, CommandHandler
from telegram.ext.filters import ChatType

from games.sessions.bura import hands
from games.sessions.bura.state import BURA
from games.sessions.core.transaction import Refused
from games.sessions.yurdon.state import YURDON
from games.sessions.yurdon.transitions import house_rules
from games.yurdon.tournament import Length
from handlers import buttons, tournament, yurdon
from handlers.middleware.context import Context, Handlers
from handlers.stray import run_as
from handlers.text.translator import Translator, translator
from handlers.views import guide
from handlers.views.screen import Screen

PRIVATE_COMMANDS = ("bura", "verify", "seed", "history", "forget")


async def start(update: Update, context: Context) -> None:
    """A link to the bot arrives as /start with the link's payload."""
    payload = context.argument
    if context.place.private and payload in (*PRIVATE_COMMANDS, "challenge"):
        await run_as(update, context, payload)
    elif payload == guide.ADD_TO_GROUP and not context.place.private:
        greet_once(context)
    else:
        _greet(context)


def greet_once(context: Context) -> None:
    """The link that adds the bot to a group also sends /start."""
    if not context.services.greeted.covers(context.place.chat):
        context.services.greeted.start(context.place.chat)
        _greet(context)


async def list_commands(update: Update, context: Context) -> None:
    key = "help.private" if context.place.private else "help.group"
    context.reply(context.tr(key, bot=context.bot.username))


async def rules(update: Update, context: Context) -> None:
    context.reply(await _rules(context, context.tr, 0))


async def link_to_private(update: Update, context: Context) -> None:
    typed = context.message.parse_entity(context.message.entities[0])
    command = typed[1:].partition("@")[0].lower()
    context.reply(guide.to_private(context.tr, context.bot.username, command))


async def tap_rules(update: Update, context: Context) -> None:
    tap = buttons.Rules.of(update)
    if tap.page >= len(guide.PAGES):
        raise Refused("unknown_button")
    if tap.new_message:
        context.reply(await _rules(context, context.tr, tap.page))
    else:
        tr = translator(tap.language) if tap.language else context.tr
        context.turn_page(await _rules(context, tr, tap.page))
    context.answer()


async def tap_play(update: Update, context: Context) -> None:
    game = buttons.Play.of(update).game
    if game == BURA:
        await context.write_once(hands.start, context.place, context.private_person, None)
    elif game == YURDON:
        await yurdon.open_at(context, None)
    else:
        await tournament.open_with(context, 0, Length.NORMAL, enter=True)
    context.answer()


async def _rules(context: Context, tr: Translator, page: int) -> Screen:
    facts = guide.Facts(
        context.manager.limits, await context.manager.read(house_rules, context.place)
    )
    return guide.rules(tr, facts, page, context.bot.username, context.place)


def _greet(context: Context) -> None:
    limits, username = context.manager.limits, context.bot.username
    context.reply(guide.welcome(context.tr, limits, username, context.place.private))


HANDLERS: Handlers = [
    CommandHandler("start", start),
    CommandHandler("help", list_commands),
    CommandHandler("rules", rules),
    CommandHandler(PRIVATE_COMMANDS, link_to_private, ChatType.GROUPS),
    CallbackQueryHandler(tap_rules, buttons.Rules.pattern()),
    CallbackQueryHandler(tap_play, buttons.Play.pattern()),
]
