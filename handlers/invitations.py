"""The button that asks for a mention at the group's next game, and that mention."""

import logging

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.players import invitations
from handlers import buttons
from handlers.middleware.context import Context, Handlers
from handlers.text.labels import labels
from handlers.text.markup import join
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster
from storage.database import Unavailable

log = logging.getLogger(__name__)


async def tap_invite_me(update: Update, context: Context) -> None:
    on = await context.write_once(invitations.toggle, context.place.chat, context.person)
    await context.tell("invite.on" if on else "invite.off")


async def send(context: Context, key: str) -> None:
    """The sender has just opened a table or a tournament."""
    chat, manager, tr = context.place.chat, context.manager, context.tr
    if context.place.private:
        return
    try:
        due = await manager.write(invitations.due, chat, context.sender.id)
    except Unavailable as error:  # the table is open all the same
        log.warning("Chat %d: its invitations wait for the next game: %s", chat, error)
        return
    if due:
        names = Roster(labels(tr, due, due))
        text = tr(key, names=join(", ", map(names.mention, due)))
        context.reply(
            Screen(text, rings=True),
            then=lambda _: manager.write(invitations.sent, chat, [*due]),
            outlives_restart=False,
        )


HANDLERS: Handlers = [CallbackQueryHandler(tap_invite_me, buttons.InviteMe.pattern())]
