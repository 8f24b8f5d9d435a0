"""The button that asks for a mention at the group's next game, and that mention."""

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.core.transaction import Transaction
from games.sessions.players import history, invitations
from handlers import buttons
from handlers.middleware.context import Context, Handlers
from handlers.notices import Notices
from handlers.views import league


async def tap_invite_me(update: Update, context: Context) -> None:
    on = await context.write_once(invitations.toggle, context.place.chat, context.person)
    await context.tell("invite.on" if on else "invite.off")


def send(tx: Transaction, context: Context, key: str) -> None:
    """The sender has just opened a table or a tournament."""
    chat = context.place.chat
    if podium := history.season_podium(tx, chat):
        context.reply_in(tx, league.podium(context.tr, *podium))
    notices = Notices(context.manager, context.services.outbox, context.place)
    notices.mention(tx, context.tr, key, invitations.due(tx, chat, context.sender.id))


HANDLERS: Handlers = [CallbackQueryHandler(tap_invite_me, buttons.InviteMe.pattern())]
