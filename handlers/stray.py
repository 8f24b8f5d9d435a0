"""Whatever no feature has taken: commands and moves typed loosely, and talk."""

import re

from telegram import Message, MessageEntity, Update
from telegram.ext import CommandHandler, MessageHandler, filters

from games.sessions.bura.state import BURA
from games.sessions.core import delivery_state
from games.sessions.yurdon import tables, typed_moves
from games.sessions.yurdon.state import YURDON
from handlers import bura, yurdon
from handlers.middleware.context import Context, Handlers
from handlers.text.amounts import is_number
from handlers.text.typed import TypedCommand, read_command, read_move

# What each kind of game does with a move that is typed under it in private.
_TYPED_MOVES = {YURDON: yurdon.play_typed, BURA: bura.play_typed}


async def hear(update: Update, context: Context) -> None:
    command, private = read_command(context.text), context.place.private
    if command and command.slash and command.addressee not in ("", context.bot.username.lower()):
        return
    quoted = context.message.reply_to_message
    answers_a_game = quoted and quoted.reply_markup
    if context.refused_command and is_number(context.text) and not answers_a_game:
        await run_as(update, context, context.refused_command, context.text)
        return
    if await _hear_move(context):
        return
    if command and _is_command(command, context):
        await run_as(update, context, command.name, command.argument)
        return
    if context.quoted:
        asked = context.place, context.sender.id, context.quoted
        await context.manager.read(typed_moves.refuse_unreadable, *asked)
    if private or (command and command.slash and command.addressee):
        await puzzled(update, context)


async def puzzled(update: Update, context: Context) -> None:
    context.reply(context.tr("help.puzzled"))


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


async def _hear_move(context: Context) -> bool:
    """A number or a move's name. Returns whether it was meant for a game."""
    move = read_move(context.text.removeprefix("/"))
    if move is None:
        return False
    place, quoted, manager = context.place, context.quoted, context.manager
    await context.services.outbox.landed(place.chat)
    kind: str | None
    if context.text.startswith("/"):  # with no table, "/call" is some other bot's command
        kind = YURDON if await manager.read(tables.is_open, place) else None
    elif place.private:
        session = await manager.read(delivery_state.newest, place, quoted)
        kind = session.kind if session else None
    else:
        to_table = await manager.read(typed_moves.is_move, place, context.sender.id, move, quoted)
        kind = YURDON if to_table else None
    if kind not in _TYPED_MOVES:
        return False
    await _TYPED_MOVES[kind](context, move)
    return True


def _is_command(command: TypedCommand, context: Context) -> bool:
    """With no slash, only a word alone or with numbers, and only in private."""
    if not command.slash and (
        not context.place.private or re.search(r"[^\W\d]{2}", command.argument)
    ):
        return False
    entities = context.message.entities
    if entities and context.message.parse_entity(entities[0]) == f"/{command.name}":
        return False  # it is exact already, and no handler took it
    handlers = context.application.handlers[0]
    return any(isinstance(h, CommandHandler) and command.name in h.commands for h in handlers)


HANDLERS: Handlers = [
    MessageHandler(filters.TEXT | filters.CAPTION, hear),
    MessageHandler(filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL, puzzled),
]
