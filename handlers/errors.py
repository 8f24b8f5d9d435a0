"""The error handler: whatever a handler raises, its sender gets an answer."""

import logging

from telegram import Update
from telegram.error import TelegramError
from telegram.ext import ApplicationHandlerStop

from games.sessions import delivery_state
from games.sessions.manager import Repeated
from games.sessions.transaction import Refused, Stale
from handlers import buttons
from handlers.context import Context
from storage.database import Unavailable

log = logging.getLogger(__name__)

# Refusals that take some reading, or that say what to do next.
_POPUPS = {"bura_short", "bura_stakes", "short_seat", "short_table", "needs_two", "try_again"}


async def answer_error(update: object, context: Context) -> None:
    assert isinstance(update, Update)
    refusal = _refusal(context.error)
    key = f"refused.{refusal.reason}"
    await context.load_languages()
    if update.callback_query:
        context.answer(context.own_tr.plain(key, **refusal.details), refusal.reason in _POPUPS)
        if isinstance(refusal, Stale):
            await _bring_up_to_date(update, context)
    elif update.message and update.message.text and not isinstance(context.error, Repeated):
        context.reply(context.tr(key, **refusal.details))
    raise ApplicationHandlerStop


def _refusal(error: Exception | None) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Repeated):
        return Refused("repeated")
    cause = "failed" if isinstance(error, Unavailable | TelegramError) else "met a bug"
    log.error("An update %s", cause, exc_info=error)
    return Refused("try_again")


async def _bring_up_to_date(update: Update, context: Context) -> None:
    """If Telegram's own copy still has the stale button, the chat is behind."""
    assert update.callback_query
    tapped, message = buttons.parse(update.callback_query.data), context.message
    if not (isinstance(tapped, buttons.GameButton) and tapped in buttons.on(message)):
        return
    chat = context.place.chat
    try:
        if await context.manager.write(delivery_state.refresh, chat, tapped.session, message.id):
            context.services.outbox.take_buttons(chat, message.id, context.sender.id)
    except Unavailable as error:
        log.warning("Chat %d cannot be brought up to date: %s", chat, error)
