"""Runs after every message's handler, so that no crash leaves a command without an answer."""

import logging

from telegram import Update

from handlers.middleware.arrival import ARRIVAL
from handlers.middleware.context import Context
from storage import seen
from storage.database import Unavailable

log = logging.getLogger(__name__)

SENT_WITHIN = 0.25  # seconds from arrival, so that a burst of commands waits no longer than one


async def make_sure(update: Update, context: Context) -> None:
    """The message is confirmed to Telegram only after this."""
    waited = abs(context.manager.clock.now() - ARRIVAL.get().at)
    await context.services.outbox.sent_or_stored(context.place.chat, SENT_WITHIN - waited)
    try:
        if await is_owed(context):
            await context.manager.write(lambda tx: seen.answer(tx.db, context.key, tx.now))
    except Unavailable as error:
        log.warning("Chat %d: an answer cannot be noted: %s", context.place.chat, error)


async def is_owed(context: Context) -> bool:
    """Whether the message has been acted on, and is not yet known to have been answered."""
    return await context.manager.read(lambda tx: seen.is_unanswered(tx.db, context.key))
