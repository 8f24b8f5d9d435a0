"""The owner's commands, and /id, which gives the ids that they and the settings take."""

import re
from functools import partial

from telegram import Update
from telegram.ext import filters

from games.sessions.core.transaction import Refused, Transaction
from games.sessions.owner import bans, grants, status
from handlers.commands import OWNER, Command, one_transaction
from handlers.middleware.context import Context, Handlers
from handlers.text import arguments
from handlers.text.amounts import UNREADABLE, apart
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
    await context.reply(
        lines(own, context.tr("id.other", person=other.id) if other and not other.is_bot else None)
    )


async def show_status(update: Update, context: Context) -> None:
    manager = context.manager
    now = manager.clock.now()
    figures = await manager.database.read_aside(lambda db: status.status(db, now))
    await context.reply(view.text(context.tr, figures, now))


@one_transaction
def grant(tx: Transaction, context: Context) -> None:
    person, rest = _read_id(context.argument)
    argument = arguments.read(rest.lstrip("-−–"))
    # Beside an id, "100 200" is as likely a second id as one number.
    doubtful = argument.timed or any(len(apart(number)) > 1 for number in argument.numbers)
    size = UNREADABLE if doubtful else argument.chips or 0
    chips = 0 if size == UNREADABLE else -size if rest.startswith(tuple("-−–")) else size
    free = grants.grant(tx, person, chips)
    key = "owner.granted" if chips > 0 else "owner.taken"
    context.reply_in(tx, context.tr(key, id=person, chips=abs(chips), free=free))


@one_transaction
def ban(tx: Transaction, context: Context) -> None:
    who = _only_id(context.argument)
    if who in tx.limits.owner_ids:
        raise Refused("ban_owner")
    who = bans.ban(tx, who)
    if who < 0:
        tx.after_commit.append(partial(context.services.barred_groups.leave, Place(who)))
    done = context.tr("owner.banned" if who > 0 else "owner.banned_group", id=who)
    unknown = None if grants.is_known(tx, who) else context.tr("owner.unknown_id")
    context.reply_in(tx, lines(done, unknown))


@one_transaction
def unban(tx: Transaction, context: Context) -> None:
    if not context.argument:
        banned = bans.bans(tx)
        ids = ", ".join(map(str, banned[:MOST_LISTED]))
        key = "owner.bans" if banned else "owner.no_bans"
        context.reply_in(tx, context.tr(key, count=len(banned), ids=ids))
        return
    who = _only_id(context.argument)
    key = "owner.unbanned" if bans.unban(tx, who) else "owner.not_banned"
    context.reply_in(tx, context.tr(key, id=who))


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
        Command("id", show_ids, open_to_banned=True),
        Command("status", show_status, owners, menus=OWNER),
        Command("grant", grant, owners, menus=OWNER),
        Command("ban", ban, owners, menus=OWNER),
        Command("unban", unban, owners, menus=OWNER),
    ]
