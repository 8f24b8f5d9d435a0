"""Typed moves, answers to a question, and talk. `games/sessions/router.py` picks the game."""

from telegram import Update
from telegram.ext import MessageHandler, filters

from games.sessions import router
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Typed, TypedMove, Word
from games.sessions.players import questions
from games.sessions.router import Route, Step
from games.sessions.yurdon.typed_moves import NeedsAmount, NotAMove
from handlers import night
from handlers.commands import GROUP, Command
from handlers.middleware.context import Context, Handlers
from handlers.text import tokens
from handlers.text.moves import is_number, names_cards, read_move
from handlers.text.typed import read_command, without_slash
from handlers.views.screen import Screen

# After the one in which a table comes down, it may still be unseen. A number costs more if so.
TYPING_SECONDS, NUMBER_SECONDS = 1, 2


async def hear(update: Update, context: Context) -> None:
    """Whatever is not one of our commands."""
    typed, command = read(context), read_command(context.text)
    slash = command if command and command.slash else None
    if slash and not slash.is_for(context.bot.username):
        return
    unknown_command = slash and not (typed.move or typed.names_a_move)
    if draft := await night.draft_answered(context):
        await night.answer(context, draft)
    elif not unknown_command and (route := await find_route(context, typed)):
        await _follow(context, typed, route)
    elif context.place.private or (slash and slash.addressee):
        await puzzled(update, context)


async def move_command(update: Update, context: Context) -> None:
    """Unlike "/call", which may be another bot's, it is answered even with no game."""
    if tokens.is_question(context.argument):
        raise Refused("question")
    typed, command = read(context)._replace(command=True), read_command(context.text)
    if command and command.name == Word.BET and not typed.move:
        typed = typed._replace(move=TypedMove(Word.BET))  # which asks how much
    if not (route := await find_route(context, typed)):
        raise Refused("no_table")
    await _follow(context, typed, route)


async def puzzled(update: Update, context: Context) -> None:
    """At a table of friends, it was most likely meant for them."""
    games = await context.manager.read(router.games_at, context.place, context.quoted)
    if games and games[0].among_friends and not context.text.startswith("/"):
        context.game = games[0].session.id
        await context.reply(context.tr("friends.unheard"))
    else:
        await context.reply(context.tr("help.puzzled"))


def read(context: Context) -> Typed:
    text, question = context.text, context.profile.question
    command, move = read_command(text), read_move(without_slash(text))
    to_nobody = bool(move) and not (context.quoted or is_number(text))
    guard, chat = context.services.double_taps, context.place.chat
    # A move that names its amount cannot cost more than was meant.
    by_the_stake = move and move.word is not Word.PASS and (move.chips is None or move.on_top)
    too_soon = by_the_stake and guard.moves_are_unread(chat, context.message.id, context.sender.id)
    typing_seconds = NUMBER_SECONDS if is_number(text) else TYPING_SECONDS
    return Typed(
        context.place,
        context.sender,
        move,
        context.quoted,
        0 if too_soon else context.shown_by,
        typing_seconds=typing_seconds if guard.seconds else 0,
        command=bool(move) and text.startswith("/"),
        names_a_move=to_nobody or bool(command and command.names_a_move),
        names_cards=names_cards(text),
        asked_at=question.turn if question else None,
    )


async def find_route(context: Context, typed: Typed) -> Route | None:
    await context.services.outbox.landed(typed.place.chat)
    return await context.manager.read(router.route, typed)


async def _follow(context: Context, typed: Typed, route: Route) -> None:
    place, person = context.place, context.person.id

    def follow(tx: Transaction) -> None:
        try:
            if key := router.follow(tx, typed, route):
                _tell_alone(tx, context, key)
        except NeedsAmount as question:
            questions.ask(tx, place, person, Word.BET, route.game.turn)
            context.refuse_in(tx, question)
        except NotAMove as talk:
            unheard = route.game.among_friends and not typed.command
            context.refuse_in(tx, talk, context.tr("friends.unheard") if unheard else None)

    if place.private and route.step is not Step.ASK_FOR_A_REPLY:
        context.game = route.game.session.id
    if typed.move and route.game.is_table:
        context.services.double_taps.note(place, person)
    await context.write_once(follow)


def _tell_alone(tx: Transaction, context: Context, key: str) -> None:
    """A pass in advance is a secret, so a group is not told of it."""
    key = key if context.place.private else f"{key}_in_group"
    text = context.own_tr(key, **context.table_labels(tx, key))
    shut = context.tr("seat.told_in_private", bot=context.bot.username)
    context.send_in(tx, context.person.id, Screen(text), None if context.place.private else shut)


HANDLERS: Handlers = [
    Command("bet", move_command, menus=GROUP, open_to_banned=True),
    Command("pass", move_command, menus=GROUP, open_to_banned=True),
    Command("match", move_command, open_to_banned=True),
    Command("show", move_command, open_to_banned=True),
    MessageHandler(filters.TEXT | filters.CAPTION, hear),
    MessageHandler(filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL, puzzled),
]
