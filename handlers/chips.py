"""/balance and /daily, and the buttons that help someone who is short."""

from telegram import Update
from telegram.ext import CallbackQueryHandler, CommandHandler

from games.sessions.core import delivery_state
from games.sessions.players import wallet
from handlers import buttons
from handlers.middleware.context import Context, Handlers
from handlers.views import chips as view


async def balance(update: Update, context: Context) -> None:
    held = await context.manager.write(wallet.wallet, context.person.id)
    context.reply(view.balance(context.tr, held))


async def daily(update: Update, context: Context) -> None:
    key, values = view.claimed(await context.write_once(wallet.claim, context.person.id))
    context.reply(context.tr(key, **values))


async def tap_daily(update: Update, context: Context) -> None:
    key, values = view.claimed(await context.write_once(wallet.claim, context.person.id))
    context.answer(context.own_tr.unmarked(key, **values), popup=True)


async def tap_resume(update: Update, context: Context) -> None:
    session = buttons.Resume.of(update).session
    await context.write_once(delivery_state.bring_down, context.place.chat, session)
    context.answer()


HANDLERS: Handlers = [
    CommandHandler("balance", balance),
    CommandHandler("daily", daily),
    CallbackQueryHandler(tap_daily, buttons.Daily.pattern()),
    CallbackQueryHandler(tap_resume, buttons.Resume.pattern()),
]
