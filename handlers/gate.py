"""Runs before every other handler, and stops the updates that none of them should see."""

import logging

from telegram import Chat, Update
from telegram.ext import ApplicationHandlerStop

from games.sessions import profiles
from games.sessions.transaction import Refused, Stale
from handlers import buttons
from handlers.context import Context
from storage.database import Unavailable

log = logging.getLogger(__name__)


async def admit(update: Update, context: Context) -> None:
    if not _is_for_us(update):
        if update.callback_query:
            context.services.outbox.answer(update.callback_query.id, None, popup=False)
        raise ApplicationHandlerStop
    await context.load_profile()
    if context.profile.outdated:
        try:
            await context.manager.write(profiles.remember, context.as_heard)
        except Unavailable as error:
            log.warning("A name or a language cannot be stored: %s", error)
    if context.profile.chosen:
        context.services.menus.follow(context.place, context.profile.chat_language)
    if update.callback_query:
        _check_tap(buttons.parse(update.callback_query.data), context)


def _is_for_us(update: Update) -> bool:
    chat = update.effective_chat
    if chat is None or chat.type == Chat.CHANNEL or update.effective_user is None:
        return False
    if message := update.message:
        # A forwarded command is somebody else's, or one from the past.
        return not (message.forward_origin or message.is_automatic_forward)
    return bool(update.callback_query or update.my_chat_member)  # never an edited command


def _check_tap(tapped: buttons.ButtonData | None, context: Context) -> None:
    if tapped is None:
        raise Refused("unknown_button")
    if context.is_double("tap") and not tapped.changes_nothing:
        raise Refused("double_tap")
    # Anyone can send any data, so it counts only if Telegram's copy of the message has it.
    if not any(tapped.stands_for(drawn) for drawn in buttons.on(context.message)):
        raise Stale("outdated")
