"""The button that asks for a mention at the group's next game, and that mention."""

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.core.transaction import Transaction
from games.sessions.players import history, invitations
from handlers import buttons
from handlers.middleware.context import Context, Handlers
from handlers.text.labels import labels
from handlers.text.markup import join
from handlers.views import league
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster


async def tap_invite_me(update: Update, context: Context) -> None:
    on = await context.write_once(invitations.toggle, context.place.chat, context.person)
    await context.tell("invite.on" if on else "invite.off")


def send(tx: Transaction, context: Context, key: str) -> None:
    """The sender has just opened a table or a tournament."""
    chat, write = context.place.chat, context.manager.write
    if podium := history.season_podium(tx, chat):
        context.reply_in(tx, league.podium(context.tr, *podium))
    if due := invitations.due(tx, chat, context.sender.id):
        names = Roster(labels(context.tr, due, due))
        text = context.tr(key, names=join(", ", map(names.mention, due)))
        context.reply_in(
            tx, Screen(text, rings=True), lambda _: write(invitations.sent, chat, [*due])
        )


HANDLERS: Handlers = [CallbackQueryHandler(tap_invite_me, buttons.InviteMe.pattern())]
