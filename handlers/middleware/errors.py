"""The error handler: whatever a handler raises, its sender gets an answer."""

import logging

from telegram import Update
from telegram.error import TelegramError
from telegram.ext import ApplicationHandlerStop

from games.sessions.core import delivery_state
from games.sessions.core.manager import Repeated
from games.sessions.core.transaction import Refused, Stale
from games.sessions.players import refused_amounts
from games.sessions.players.wallet import Short
from games.sessions.yurdon.typed_moves import NeedsAmount, prompted
from handlers import buttons
from handlers.middleware import answered
from handlers.middleware.context import Context
from handlers.text.typed import read_command
from handlers.views.screen import Screen
from storage.database import Unavailable

log = logging.getLogger(__name__)

_POPUPS = {"needs_two", "needs_computer", "try_again"}  # short, but they say what to do next
_OF_AMOUNTS = {"bura_stakes", "bura_short", "yurdon_ante"}


async def answer_error(update: object, context: Context) -> None:
    assert isinstance(update, Update)
    refusal = _refusal(context.error)
    await context.load_profile()
    if update.callback_query:
        shortage = refusal.shortage if isinstance(refusal, Short) else None
        popup = refusal.reason in _POPUPS
        await context.tell(f"refused.{refusal.reason}", popup, shortage, **refusal.details)
        if isinstance(refusal, Stale):
            await _bring_up_to_date(update, context)
    elif update.message and context.text:
        if not isinstance(context.error, Repeated):
            await _reply(context, refusal)
        elif await answered.is_owed(context):
            await _reply(context, Refused("cut_short"))
        await answered.make_sure(update, context)
    raise ApplicationHandlerStop


def _refusal(error: Exception | None) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Repeated):
        return Refused("repeated")
    cause = (
        "failed" if isinstance(error, Unavailable | TelegramError | TimeoutError) else "met a bug"
    )
    log.error("An update %s", cause, exc_info=error)
    return Refused("try_again")


async def _reply(context: Context, refusal: Refused) -> None:
    key, command = f"refused.{refusal.reason}", read_command(context.text)
    if refusal.reason in _OF_AMOUNTS and context.place.private and command and command.slash:
        chat = context.place.chat
        try:
            await context.manager.write(refused_amounts.note, chat, command.name, context.key)
        except Unavailable as error:
            log.warning("Chat %d: a refused amount cannot be noted: %s", chat, error)
    text = context.tr(key, **refusal.details, **await context.table_labels(key))
    if isinstance(refusal, NeedsAmount):
        context.reply(
            Screen(text, asks=not context.place.private),
            then=lambda sent: context.manager.write(prompted, refusal.session, refusal.turn, sent),
            outlives_restart=False,  # their turn is shown afresh
        )
    else:
        context.reply(text)


async def _bring_up_to_date(update: Update, context: Context) -> None:
    """The chat is behind if Telegram's own copy still has the stale button, or is gone."""
    assert update.callback_query
    tapped, message = buttons.parse(update.callback_query.data), context.message
    gone = not message.is_accessible
    if not (isinstance(tapped, buttons.GameButton) and (gone or tapped in buttons.on(message))):
        return
    chat, write = context.place.chat, context.manager.write
    try:
        if await write(delivery_state.refresh, chat, tapped.session, message.id, gone) and not gone:
            context.services.outbox.take_buttons(chat, message.id)
    except Unavailable as error:
        log.warning("Chat %d cannot be brought up to date: %s", chat, error)
