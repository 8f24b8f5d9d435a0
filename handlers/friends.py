"""/friend, the links to a table of friends, and a rematch. Its hands are played with Yurdon's."""

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.core.transaction import Refused, Transaction
from games.sessions.players import profiles
from games.sessions.yurdon import friends
from games.sessions.yurdon.friends import FRIEND
from games.sessions.yurdon.seating import Joined
from handlers import buttons
from handlers.commands import PRIVATE, Command, for_now
from handlers.middleware.context import Context, Handlers
from handlers.text import arguments
from handlers.text.translator import translator
from handlers.views import friends as view
from handlers.yurdon import answer_join
from storage.sessions import Place


async def open_table(update: Update, context: Context) -> None:
    if arguments.read(context.argument).timed:
        raise Refused("friend_timed")
    await open_at(context, for_now(context).chips)


async def open_at(context: Context, ante: int | None) -> None:
    place, person = context.place, context.private_person
    await context.services.outbox.landed(place.chat)
    await context.write_once(friends.show_or_open, place, person, ante, context.quoted)


async def tap_new_table(update: Update, context: Context) -> None:
    await context.write_once(friends.open_table, context.place, context.private_person, None)
    context.answer()


async def follow_link(context: Context, payload: str) -> bool:
    """Returns whether it was one to a table."""

    def show(tx: Transaction) -> None:
        if invited := friends.invitation(tx, context.place, payload):
            context.reply_in(tx, view.invitation(context.tr, invited))

    if ours := context.place.private and payload.startswith("table"):
        await context.write_once(show)
    return ours


async def tap_join(update: Update, context: Context) -> None:
    tap, place, person = buttons.JoinFriends.of(update), context.place, context.private_person
    link = f"table{tap.session}_{tap.secret}"
    joined = await context.write_once(friends.join, place, person, link)
    context.services.outbox.delete(place.chat, context.message.id)
    await _answer(context, joined)


async def tap_come_back(update: Update, context: Context) -> None:
    session, person = buttons.ComeBack.of(update).session, context.private_person
    joined = await context.write_once(friends.come_back, context.place, person, session)
    await _answer(context, joined)


async def tap_rematch(update: Update, context: Context) -> None:
    tap, person = buttons.Rematch.of(update), context.private_person

    def rematch(tx: Transaction) -> Joined | None:
        joined, invited = friends.rematch(tx, context.place, person, tap.session, tap.buy_in)
        for other, invitation in invited.items():
            tr = translator(profiles.chat_language(tx, Place(other), context.tr.language))
            context.send_in(tx, other, view.invitation(tr, invitation, rematch=True))
        return joined

    await _answer(context, await context.write_once(rematch))


async def _answer(context: Context, joined: Joined | None) -> None:
    if joined:
        await answer_join(context, joined)
    else:
        context.answer()


HANDLERS: Handlers = [
    Command(FRIEND, open_table, ChatType.PRIVATE, menus=PRIVATE),
    CallbackQueryHandler(tap_new_table, buttons.NewTable.pattern()),
    CallbackQueryHandler(tap_join, buttons.JoinFriends.pattern()),
    CallbackQueryHandler(tap_come_back, buttons.ComeBack.pattern()),
    CallbackQueryHandler(tap_rematch, buttons.Rematch.pattern()),
]
