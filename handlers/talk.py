"""Messages that are no command: typed moves, answers to a question, and talk."""

from telegram import Update
from telegram.ext import MessageHandler, filters

from games.sessions.bura.state import BURA
from games.sessions.core import delivery_state
from games.sessions.yurdon import tables, typed_moves
from games.sessions.yurdon.state import YURDON
from games.sessions.yurdon.typed_moves import TypedMove, Word
from handlers import bura, commands, night, yurdon
from handlers.middleware.context import Context, Handlers
from handlers.text.amounts import is_number
from handlers.text.typed import read_command, read_move

_TYPED_MOVES = {YURDON: yurdon.play_typed, BURA: bura.play_typed}


async def hear(update: Update, context: Context) -> None:
    text, place, question = context.text, context.place, await _question_answered(context)
    command, move = read_command(text), read_move(text.removeprefix("/"))
    if command and command.slash and not command.is_for(context.bot.username):
        return
    if await night.takes_answer(context):
        return
    if move and question == Word.BET:
        await yurdon.play_typed(context, move)
    elif question and is_number(text) and question in commands.available(context):
        await commands.available(context)[question].run(context, text)
    elif move and (game := await _game_for(context, move)) in _TYPED_MOVES:
        await _TYPED_MOVES[game](context, move)
    elif question == Word.BET and context.quoted:  # their clock is running
        await context.write_once(typed_moves.ask_again, place, context.sender.id)
    elif place.private or (command and command.slash and command.addressee):
        await puzzled(update, context)


async def puzzled(update: Update, context: Context) -> None:
    await context.reply(context.tr("help.puzzled"))


async def _question_answered(context: Context) -> str | None:
    """A reply answers it in a group if it is to the table, and in private if it is to no game."""
    question, place, quoted = context.profile.question, context.place, context.quoted
    if not (question and quoted and (message := context.message.reply_to_message)):
        return question
    if place.private:
        return None if message.reply_markup else question
    await context.services.outbox.landed(place.chat)
    return question if await context.manager.read(typed_moves.is_to_table, place, quoted) else None


async def _game_for(context: Context, move: TypedMove) -> str:
    """The kind of game that the move is meant for. Empty if it is only talk."""
    place, quoted, read = context.place, context.quoted, context.manager.read
    await context.services.outbox.landed(place.chat)
    if context.text.startswith("/"):  # with no table, "/call" is some other bot's command
        return YURDON if await read(tables.is_open, place) else ""
    if place.private:
        session = await read(delivery_state.newest, place, quoted)
        return session.kind if session else ""
    to_table = quoted and await read(typed_moves.is_move, place, context.sender.id, move, quoted)
    return YURDON if to_table else ""


HANDLERS: Handlers = [
    MessageHandler(filters.TEXT | filters.CAPTION, hear),
    MessageHandler(filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL, puzzled),
]
