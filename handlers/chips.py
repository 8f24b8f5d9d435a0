"""/balance and /daily, and the buttons that help someone who is short."""

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.core import delivery_state
from games.sessions.core.transaction import Transaction
from games.sessions.players import wallet
from handlers import buttons
from handlers.commands import BOTH, Command, one_transaction
from handlers.middleware.context import Context, Handlers
from handlers.views import chips as view


@one_transaction
def balance(tx: Transaction, context: Context) -> None:
    person = context.person.id
    holders = wallet.holders(tx, person) if context.place.private else ()
    context.reply_in(tx, view.balance(context.tr, wallet.wallet(tx, person), holders))


@one_transaction
def daily(tx: Transaction, context: Context) -> None:
    key, values = view.claimed(wallet.claim(tx, context.person.id))
    context.reply_in(tx, context.tr(key, **values))


async def tap_daily(update: Update, context: Context) -> None:
    key, values = view.claimed(await context.write_once(wallet.claim, context.person.id))
    context.answer(context.own_tr.unmarked(key, **values), popup=True)


async def tap_resume(update: Update, context: Context) -> None:
    session = buttons.Resume.of(update).session
    await context.write_once(delivery_state.bring_down, context.place.chat, session)
    context.answer()


HANDLERS: Handlers = [
    Command("balance", balance, menus=BOTH),
    Command("daily", daily, menus=BOTH),
    CallbackQueryHandler(tap_daily, buttons.Daily.pattern()),
    CallbackQueryHandler(tap_resume, buttons.Resume.pattern()),
]
