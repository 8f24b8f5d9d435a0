"""The daily challenge's command and buttons."""

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.challenge import attempts
from games.sessions.core.transaction import Transaction
from handlers import buttons
from handlers.commands import GROUP, PRIVATE, Command
from handlers.middleware.context import Context, Handlers
from handlers.text.labels import inert, labels
from handlers.views import challenge as view


async def start(update: Update, context: Context) -> None:
    await context.write_once(attempts.start, context.place, context.person)


async def invite(update: Update, context: Context) -> None:
    await context.reply(view.invitation(context.tr, context.bot.username))


async def tap_answer(update: Update, context: Context) -> None:
    tap, person = buttons.ChallengeChoice.of(update), context.private_person
    await context.write_once(attempts.answer, person, tap.session, tap.day, tap.hand, tap.index)
    context.answer()


async def tap_next(update: Update, context: Context) -> None:
    tap, person = buttons.NextHand.of(update), context.private_person
    await context.write_once(attempts.go_on, person, tap.session, tap.day, tap.hand)
    context.answer()


async def tap_post(update: Update, context: Context) -> None:
    await context.write_once(_post_score, context)
    context.answer()


def _post_score(tx: Transaction, context: Context) -> None:
    person = context.person
    score, names = attempts.post_score(tx, context.place.chat, person)
    name = inert(labels(context.tr, [person.id], names)[person.id])
    context.reply_in(tx, view.posted(context.tr, name, score))


HANDLERS: Handlers = [
    Command("challenge", start, ChatType.PRIVATE, menus=PRIVATE),
    Command("challenge", invite, ChatType.GROUPS, menus=GROUP),
    CallbackQueryHandler(tap_answer, buttons.ChallengeChoice.pattern()),
    CallbackQueryHandler(tap_next, buttons.NextHand.pattern()),
    CallbackQueryHandler(tap_post, buttons.PostScore.pattern()),
]
