"""/start, /help and /rules, and the way to the private chat."""

from telegram import Update
from telegram.ext import CallbackQueryHandler, CommandHandler
from telegram.ext.filters import ChatType

from games.sessions.transaction import Refused
from handlers import buttons
from handlers.context import Context, Handlers
from handlers.stray import run_as
from handlers.views import guide

PRIVATE_COMMANDS = ("bura", "verify", "seed", "history", "forget")


async def start(update: Update, context: Context) -> None:
    """A link to the bot arrives as /start with the link's payload."""
    payload = context.argument
    if context.place.private and payload in PRIVATE_COMMANDS:
        await run_as(update, context, payload)
    elif context.place.private or not payload:  # a group is greeted as the bot joins
        await welcome(update, context)


async def welcome(update: Update, context: Context) -> None:
    limits, username = context.manager.limits, context.bot.username
    context.reply(guide.welcome(context.tr, limits, username, context.place.private))


async def list_commands(update: Update, context: Context) -> None:
    context.reply(context.tr("help.private" if context.place.private else "help.group"))


async def rules(update: Update, context: Context) -> None:
    context.reply(guide.rules(context.tr, context.manager.limits, 0))


async def link_to_private(update: Update, context: Context) -> None:
    typed = context.message.parse_entity(context.message.entities[0])
    command = typed[1:].partition("@")[0].lower()
    context.reply(guide.to_private(context.tr, context.bot.username, command))


async def tap_rules(update: Update, context: Context) -> None:
    tap = buttons.Rules.of(update)
    if tap.page >= len(guide.PAGES):
        raise Refused("unknown_button")
    screen = guide.rules(context.tr, context.manager.limits, tap.page)
    if tap.new_message:
        context.reply(screen)
    else:
        context.turn_page(screen)
    context.answer()


HANDLERS: Handlers = [
    CommandHandler("start", start),
    CommandHandler("help", list_commands),
    CommandHandler("rules", rules),
    CommandHandler(PRIVATE_COMMANDS, link_to_private, ChatType.GROUPS),
    CallbackQueryHandler(tap_rules, buttons.Rules.pattern()),
]
