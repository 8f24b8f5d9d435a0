"""The error handler: whatever a handler raises, its sender gets an answer."""

import logging

from telegram import Update
from telegram.error import ChatMigrated, TelegramError
from telegram.ext import ApplicationHandlerStop

from games.sessions.core import delivery_state
from games.sessions.core.transaction import Refused, Stale
from games.sessions.players.wallet import Short
from handlers import buttons
from handlers.middleware.context import Context, Repeated
from storage.database import Unavailable

log = logging.getLogger(__name__)

_POPUPS = {"needs_two", "needs_computer", "try_again"}  # short, but they say what to do next


async def answer_error(update: object, context: Context) -> None:
    assert isinstance(update, Update)
    if isinstance(context.error, ChatMigrated):  # which is how the admin check can learn of it
        old, new = context.place.chat, context.error.new_chat_id
        await context.manager.write_retrying(delivery_state.migrate, old, new)
        await context.application.process_update(update)
        raise ApplicationHandlerStop
    refusal = _refusal(context.error)
    await context.load_profile()
    if update.callback_query:
        shortage = refusal.shortage if isinstance(refusal, Short) else None
        popup = refusal.reason in _POPUPS
        await context.tell(f"refused.{refusal.reason}", popup, shortage, **refusal.details)
        if isinstance(refusal, Stale):
            await _bring_up_to_date(update, context)
    elif update.message and context.text and not isinstance(refusal, Repeated):
        await _reply(context, refusal)
    raise ApplicationHandlerStop


def _refusal(error: Exception | None) -> Refused:
    if isinstance(error, Refused):
        return error
    cause = (
        "failed" if isinstance(error, Unavailable | TelegramError | TimeoutError) else "met a bug"
    )
    log.error("An update %s", cause, exc_info=error)
    return Refused("try_again")


async def _reply(context: Context, refusal: Refused) -> None:
    if not isinstance(context.error, Unavailable):
        try:
            return await context.write_once(context.refuse_in, refusal)
        except Repeated:
            return None
        except Unavailable as error:
            log.warning("Chat %d: a refusal cannot be stored: %s", context.place.chat, error)
    return context.reply_from_memory(context.tr("refused.try_again"))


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
