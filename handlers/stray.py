"""Whatever no feature has taken: commands typed loosely, numbers, talk and unknown buttons."""

from string import digits

from telegram import Message, MessageEntity, Update
from telegram.ext import CallbackQueryHandler, CommandHandler, MessageHandler, filters

from games.sessions.transaction import Refused
from handlers import yurdon
from handlers.context import Context, Handlers
from handlers.text.amounts import is_number


async def hear_command(update: Update, context: Context) -> None:
    """`/bet35` is `/bet 35`."""
    word, *rest = (context.message.text or "").split(maxsplit=1)
    name, _, addressee = word[1:].lower().partition("@")
    if addressee not in ("", context.bot.username.lower()):
        return
    letters = name.rstrip(digits)
    if letters != name and letters in _commands(context):
        await run_as(update, context, letters, " ".join([name.removeprefix(letters), *rest]))
    elif context.place.private or addressee:
        context.reply(context.tr("help.puzzled"))


async def hear_talk(update: Update, context: Context) -> None:
    if is_number(context.message.text or "") and await yurdon.bet_by_number(update, context):
        return
    if context.place.private:
        context.reply(context.tr("help.puzzled"))


async def unknown_button(update: Update, context: Context) -> None:
    raise Refused("unknown_button")


async def run_as(update: Update, context: Context, command: str, argument: str = "") -> None:
    """Handle the message again, as if that command had been typed exactly."""
    typed = context.message
    exact = Message(
        typed.id,
        typed.date,
        typed.chat,
        from_user=typed.from_user,
        sender_chat=typed.sender_chat,
        reply_to_message=typed.reply_to_message,
        message_thread_id=typed.message_thread_id,
        is_topic_message=typed.is_topic_message,
        text=f"/{command} {argument}",
        entities=[MessageEntity(MessageEntity.BOT_COMMAND, 0, 1 + len(command))],
    )
    exact.set_bot(context.bot)
    await context.application.process_update(Update(update.update_id, exact))


def _commands(context: Context) -> set[str]:
    handlers = context.application.handlers[0]
    return {name for h in handlers if isinstance(h, CommandHandler) for name in h.commands}


HANDLERS: Handlers = [
    MessageHandler(filters.Regex("^/"), hear_command),
    MessageHandler(filters.TEXT, hear_talk),
    CallbackQueryHandler(unknown_button),
]
