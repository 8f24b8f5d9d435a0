"""The owner's commands, and /id, which gives the ids that they and the settings take."""

import re

from telegram import Update
from telegram.ext import CommandHandler, filters

from games.sessions.core.transaction import Refused
from games.sessions.owner import bans, grants, status
from handlers.middleware.context import Context, Handlers
from handlers.text.amounts import UNREADABLE, amount, without_talk
from handlers.text.markup import lines
from handlers.views import status as view
from storage.sessions import Place

MOST_LISTED = 200  # ids, which fill a message
_ID_AND_REST = re.compile(r"([-−–]?)([0-9]{1,16})(?:[\s,]+(.*))?", re.DOTALL)


async def show_ids(update: Update, context: Context) -> None:
    key = "id.private" if context.place.private else "id.group"
    own = context.tr(key, person=context.sender.id, chat=context.place.chat)
    # As a reply it names the other person too, or an owner could not ban a troublemaker.
    quoted = context.message.reply_to_message if context.quoted else None
    other = quoted and quoted.from_user
    context.reply(
        lines(own, context.tr("id.other", person=other.id) if other and not other.is_bot else None)
    )


async def show_status(update: Update, context: Context) -> None:
    manager = context.manager
    now = manager.clock.now()
    figures = await manager.database.read_aside(lambda db: status.status(db, now))
    context.reply(view.text(context.tr, figures, now))


async def grant(update: Update, context: Context) -> None:
    person, rest = _read_id(context.argument)
    size = amount(without_talk(rest.lstrip("-−–")))
    chips = 0 if size == UNREADABLE else -size if rest.startswith(tuple("-−–")) else size
    free = await context.write_once(grants.grant, person, chips)
    key = "owner.granted" if chips > 0 else "owner.taken"
    context.reply(context.tr(key, id=person, chips=abs(chips), free=free))


async def ban(update: Update, context: Context) -> None:
    who = _only_id(context.argument)
    if who in context.manager.limits.owner_ids:
        raise Refused("ban_owner")
    who = await context.write_once(bans.ban, who)
    if who < 0:
        context.services.barred_groups.leave(Place(who))
    done = context.tr("owner.banned" if who > 0 else "owner.banned_group", id=who)
    known = await context.manager.read(grants.is_known, who)
    context.reply(lines(done, None if known else context.tr("owner.unknown_id")))


async def unban(update: Update, context: Context) -> None:
    if not context.argument and (banned := await context.manager.read(bans.bans)):
        ids = ", ".join(map(str, banned[:MOST_LISTED]))
        context.reply(context.tr("owner.bans", count=len(banned), ids=ids))
        return
    who = _only_id(context.argument)
    was_banned = await context.write_once(bans.unban, who)
    context.reply(context.tr("owner.unbanned" if was_banned else "owner.not_banned", id=who))


def _read_id(argument: str) -> tuple[int, str]:
    """The id is 0 if there is none."""
    found = _ID_AND_REST.fullmatch(argument)
    return (int(found[2]) * (-1 if found[1] else 1), found[3] or "") if found else (0, "")


def _only_id(argument: str) -> int:
    who, rest = _read_id(argument)
    if not who or re.search(r"\d", rest):
        raise Refused("ban_usage")
    return who


def handlers(owner_ids: frozenset[int]) -> Handlers:
    """For anyone else, the owner's commands do not exist."""
    owners = filters.ChatType.PRIVATE & filters.User(owner_ids)
    return [
        CommandHandler("id", show_ids),
        CommandHandler("status", show_status, owners),
        CommandHandler("grant", grant, owners),
        CommandHandler("ban", ban, owners),
        CommandHandler("unban", unban, owners),
    ]
