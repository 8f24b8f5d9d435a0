"""/friend, the links to a table of friends, and a rematch. Its hands are played with Yurdon's."""

from collections.abc import Callable
from typing import TypeVar

from telegram import Update
from telegram.ext import ApplicationHandlerStop, CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.core import delivery_state
from games.sessions.core.transaction import Transaction
from games.sessions.players import profiles
from games.sessions.yurdon import friends
from games.sessions.yurdon.friends import FRIEND, Busy
from games.sessions.yurdon.seating import Joined
from handlers import buttons
from handlers.commands import PRIVATE, Command, for_now
from handlers.middleware.context import Context, Handlers
from handlers.text.translator import translator
from handlers.views import friends as view
from handlers.yurdon import answer_join
from storage.database import savepoint
from storage.sessions import Place

T = TypeVar("T")


async def open_table(update: Update, context: Context) -> None:
    await open_at(context, for_now(context).chips)


async def open_at(context: Context, ante: int | None) -> None:
    place, person = context.place, context.private_person
    await _unless_busy(context, lambda tx: friends.open_table(tx, place, person, ante))


async def follow_link(context: Context, payload: str) -> bool:
    """Returns whether it was one to a table."""

    def show(tx: Transaction) -> None:
        if invited := friends.invitation(tx, context.place, payload):
            context.reply_in(tx, view.invitation(context.tr, invited))

    if ours := context.place.private and payload.startswith("table"):
        await _unless_busy(context, show)
    return ours


async def tap_join(update: Update, context: Context) -> None:
    tap, place, person = buttons.JoinFriends.of(update), context.place, context.private_person
    link = f"table{tap.session}_{tap.secret}"
    joined = await _unless_busy(context, lambda tx: friends.join(tx, place, person, link))
    context.services.outbox.delete(place.chat, context.message.id)
    await _answer(context, joined)


async def tap_come_back(update: Update, context: Context) -> None:
    session, place, person = (
        buttons.ComeBack.of(update).session,
        context.place,
        context.private_person,
    )
    joined = await _unless_busy(context, lambda tx: friends.come_back(tx, place, person, session))
    await _answer(context, joined)


async def tap_rematch(update: Update, context: Context) -> None:
    session, person = buttons.Rematch.of(update).session, context.private_person

    def rematch(tx: Transaction) -> Joined | None:
        joined, invited = friends.rematch(tx, context.place, person, session)
        for other, invitation in invited.items():
            tr = translator(profiles.chat_language(tx, Place(other), context.tr.language))
            context.send_in(tx, other, view.invitation(tr, invitation, rematch=True))
        return joined

    await _answer(context, await _unless_busy(context, rematch))


async def _answer(context: Context, joined: Joined | None) -> None:
    if joined:
        await answer_join(context, joined)
    else:
        context.answer()


async def _unless_busy(context: Context, action: Callable[[Transaction], T]) -> T:
    """The game that is in the way may be long out of sight, so it comes with the refusal."""

    def attempt(tx: Transaction) -> T | Busy:
        try:
            with savepoint(tx.db):
                return action(tx)
        except Busy as busy:
            delivery_state.bring_down(tx, context.place.chat, busy.session)
            if context.incoming.message:
                context.refuse_in(tx, busy)
            return busy

    outcome = await context.write_once(attempt)
    if isinstance(outcome, Busy):
        raise ApplicationHandlerStop if context.incoming.message else outcome
    return outcome


HANDLERS: Handlers = [
    Command(FRIEND, open_table, ChatType.PRIVATE, menus=PRIVATE),
    CallbackQueryHandler(tap_join, buttons.JoinFriends.pattern()),
    CallbackQueryHandler(tap_come_back, buttons.ComeBack.pattern()),
    CallbackQueryHandler(tap_rematch, buttons.Rematch.pattern()),
]
