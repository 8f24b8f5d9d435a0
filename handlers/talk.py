"""Typed moves, answers to a question, and talk."""

from telegram import Update
from telegram.ext import MessageHandler, filters

from games.sessions.bura import typed_fold
from games.sessions.bura.state import BURA
from games.sessions.challenge.state import CHALLENGE
from games.sessions.core import delivery_state
from games.sessions.core.transaction import Refused
from games.sessions.yurdon import tables, typed_moves
from games.sessions.yurdon.state import YURDON
from games.sessions.yurdon.typed_moves import TypedMove, Word
from handlers import bura, bura_round, commands, night, yurdon
from handlers.commands import GROUP, Command
from handlers.middleware.context import Context, Handlers
from handlers.text import tokens
from handlers.text.moves import read_move
from handlers.text.typed import read_command, without_slash


async def _point_to_buttons(context: Context, move: TypedMove) -> None:
    raise Refused("use_buttons")


_TYPED_MOVES = {YURDON: yurdon.play_typed, BURA: bura.play_typed, CHALLENGE: _point_to_buttons}


async def move_command(update: Update, context: Context) -> None:
    if tokens.is_question(context.argument):
        raise Refused("question")
    await bura_round.point_to_buttons(context)
    command, move = read_command(context.text), read_move(without_slash(context.text))
    if command and command.name == Word.BET:
        move = move or TypedMove(Word.BET)  # which asks how much
    if move:
        await _TYPED_MOVES[await _game_for_command(context, move) or YURDON](context, move)
    else:
        await context.write_once(typed_moves.explain, context.place, context.person.id)


async def hear(update: Update, context: Context) -> None:
    text, place, question = context.text, context.place, await _question_answered(context)
    command, move = read_command(text), read_move(without_slash(text))
    if command and command.slash and not command.is_for(context.bot.username):
        return
    if await night.takes_answer(context):
        return
    if not place.private:
        await bura_round.hear(context)
    if move and question == Word.BET:
        await yurdon.play_typed(context, move)
    elif question != Word.BET and question in commands.available(context) and _is_number(text):
        await commands.available(context)[question].run(context, text)
    elif move and (game := await _game_for(context, move)) in _TYPED_MOVES:
        await _TYPED_MOVES[game](context, move)
    elif question == Word.BET and context.quoted:  # their clock is running
        await context.write_once(typed_moves.ask_again, place, context.sender.id)
    elif await _is_from_player_to_act(context):
        await context.write_once(typed_moves.explain, place, context.sender.id)
    elif place.private or (command and command.slash and command.addressee):
        await puzzled(update, context)


async def puzzled(update: Update, context: Context) -> None:
    await context.reply(context.tr("help.puzzled"))


def _is_number(text: str) -> bool:
    return {token.kind for token in tokens.read(text)} - {"chips"} == {tokens.NUMBER}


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
    if context.text.startswith("/"):
        return await _game_for_command(context, move)
    game = await _game_addressed(context)
    if game == YURDON and not context.place.private:
        read, person = context.manager.read, context.sender.id
        return game if await read(typed_moves.may_move, context.place, person, move.word) else ""
    return game


async def _game_for_command(context: Context, move: TypedMove) -> str:
    """It reaches the table from anywhere. With no table, "/call" is some other bot's."""
    place, read = context.place, context.manager.read
    under = await _game_addressed(context) if place.private else ""
    in_bura = under == BURA and await read(typed_fold.is_possible, place)
    if await read(tables.is_open, place) and not (in_bura and move.word is Word.PASS):
        return YURDON
    return under if in_bura or under == CHALLENGE else ""


async def _game_addressed(context: Context) -> str:
    """The game that the message replies to, or in private the newest."""
    place, quoted, read = context.place, context.quoted, context.manager.read
    await context.services.outbox.landed(place.chat)
    if place.private:
        display = await read(delivery_state.newest, place, quoted)
        return display.kind if display else ""
    return YURDON if quoted and await read(typed_moves.is_to_table, place, quoted) else ""


async def _is_from_player_to_act(context: Context) -> bool:
    """And said to the table, or with a move's command, or as a move to nobody."""
    command = read_command(context.text)
    if command and command.slash:
        to_table = command.names_a_move
    else:
        to_nobody = not (context.quoted or context.place.private or _is_number(context.text))
        to_table = (
            bool(to_nobody and read_move(context.text)) or await _game_addressed(context) == YURDON
        )
    place, person = context.place, context.sender.id
    return to_table and await context.manager.read(typed_moves.may_move, place, person, None)


HANDLERS: Handlers = [
    Command("bet", move_command, menus=GROUP, open_to_banned=True),
    Command("pass", move_command, menus=GROUP, open_to_banned=True),
    Command("match", move_command, open_to_banned=True),
    Command("show", move_command, open_to_banned=True),
    MessageHandler(filters.TEXT | filters.CAPTION, hear),
    MessageHandler(filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL, puzzled),
]
