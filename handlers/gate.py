"""Runs before every other handler, and stops the updates that none of them should see."""

from telegram import Chat, Update
from telegram.ext import ApplicationHandlerStop

from handlers.context import Context


async def admit(update: Update, context: Context) -> None:
    if not _is_for_us(update):
        if update.callback_query:
            context.answer()
        raise ApplicationHandlerStop
    await context.load_languages()


def _is_for_us(update: Update) -> bool:
    chat = update.effective_chat
    if chat is None or chat.type == Chat.CHANNEL or update.effective_user is None:
        return False
    if message := update.message:
        # A forwarded command is somebody else's, or one from the past.
        return not (message.forward_origin or message.is_automatic_forward)
    return bool(update.callback_query or update.my_chat_member)  # never an edited command
