"""/balance and /daily."""

from telegram import Update
from telegram.ext import CommandHandler

from games.sessions import wallet
from handlers.context import Context, Handlers
from handlers.text.markup import lines


async def balance(update: Update, context: Context) -> None:
    free, in_play, daily_ready = await context.manager.write(wallet.wallet, context.person.id)
    tr, more = context.tr, None
    if daily_ready:
        more = tr("chips.daily_ready", chips=wallet.DAILY_CHIPS)
    elif free + in_play < wallet.TOP_UP_TO:
        more = tr("chips.low", floor=wallet.TOP_UP_TO)
    where = tr("chips.in_play") if in_play else None
    context.reply(lines(tr("chips.balance", free=free, in_play=in_play), where, more))


async def daily(update: Update, context: Context) -> None:
    chips, free, top_up = await context.write_once(wallet.claim, context.person.id)
    context.reply(context.tr("chips.top_up" if top_up else "chips.daily", chips=chips, free=free))


HANDLERS: Handlers = [CommandHandler("balance", balance), CommandHandler("daily", daily)]
