"""Changes to a chat: the bot added, muted or removed, a member gone, a move to a supergroup.

Telegram says each of these once, so they are written however long the database takes.
"""

import logging
from functools import partial

from telegram import Chat, ChatMember, ChatMemberRestricted, Update
from telegram.ext import ChatMemberHandler, MessageHandler
from telegram.ext.filters import StatusUpdate

from games.sessions.core import delivery_state
from games.sessions.yurdon import friends, seating
from handlers import guide
from handlers.middleware.context import Context, Handlers

log = logging.getLogger(__name__)

# A group that becomes a supergroup also looks like a new one, until the news of the move comes.
MOVE_NEWS_SECONDS = 2


async def bot_changed(update: Update, context: Context) -> None:
    change, chat, manager = update.my_chat_member, context.place.chat, context.manager
    assert change
    now = change.new_chat_member
    context.services.outbox.pins.note_rights(chat, now)
    if not _present(now) or (isinstance(now, ChatMemberRestricted) and not now.can_send_messages):
        context.services.greeted.end(chat)
        if context.place.private:
            await manager.write_retrying(friends.leave_blocked, chat)
        await manager.write_retrying(delivery_state.blocked, chat, change.from_user.id)
        return
    await manager.write_retrying(delivery_state.unblocked, chat)
    if _present(change.old_chat_member) or context.place.private:
        return
    log.info("Added to group %d by %d", chat, change.from_user.id)  # for the owner's /ban
    if change.chat.type == Chat.SUPERGROUP:
        manager.clock.call_later(MOVE_NEWS_SECONDS, partial(guide.greet_once, context))
    else:
        guide.greet_once(context)


async def migrated(update: Update, context: Context) -> None:
    message = context.message
    old = message.migrate_from_chat_id or message.chat_id
    new = message.migrate_to_chat_id or message.chat_id
    context.services.greeted.start(new)
    await context.manager.write_retrying(delivery_state.migrate, old, new)


async def topic_closed(update: Update, context: Context) -> None:
    place, by = context.place, context.sender.id
    await context.manager.write_retrying(delivery_state.blocked, place.chat, by, place.thread)


async def topic_reopened(update: Update, context: Context) -> None:
    place = context.place
    await context.manager.write_retrying(delivery_state.unblocked, place.chat, place.thread)


async def member_left(update: Update, context: Context) -> None:
    gone = context.message.left_chat_member
    assert gone
    await context.manager.write_retrying(seating.leave_chat, context.place.chat, gone.id)


async def pinned(update: Update, context: Context) -> None:
    """Telegram's notice of each of our pins would bury the very table that was pinned."""
    outbox, chat = context.services.outbox, context.place.chat
    if context.sender.id == context.bot.id and chat not in outbox.pins.notices_stay:
        outbox.delete(chat, context.message.id)


def _present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


HANDLERS: Handlers = [
    ChatMemberHandler(bot_changed),
    MessageHandler(StatusUpdate.MIGRATE, migrated),
    MessageHandler(StatusUpdate.FORUM_TOPIC_CLOSED, topic_closed),
    MessageHandler(StatusUpdate.FORUM_TOPIC_REOPENED, topic_reopened),
    MessageHandler(StatusUpdate.PINNED_MESSAGE, pinned),
    MessageHandler(StatusUpdate.LEFT_CHAT_MEMBER, member_left),
]
