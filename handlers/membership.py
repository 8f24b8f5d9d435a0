"""Changes to a chat: the bot added, muted or removed, a member gone, a move to a supergroup.

Telegram says each of these once, so they are written however long the database takes.
"""

from telegram import ChatMember, ChatMemberRestricted, Update
from telegram.ext import ChatMemberHandler, MessageHandler, filters

from games.sessions import delivery_state
from games.sessions.yurdon import seating
from handlers import guide
from handlers.context import Context, Handlers


async def bot_changed(update: Update, context: Context) -> None:
    assert update.my_chat_member
    before, now = update.my_chat_member.old_chat_member, update.my_chat_member.new_chat_member
    muted = isinstance(now, ChatMemberRestricted) and not now.can_send_messages
    if muted or not _present(now):
        await context.manager.write_retrying(delivery_state.unreachable, context.place.chat)
        return
    await context.manager.write_retrying(delivery_state.resume, context.place.chat)
    if not _present(before) and not context.place.private:
        await guide.welcome(update, context)


async def migrated(update: Update, context: Context) -> None:
    message = context.message
    old = message.migrate_from_chat_id or message.chat_id
    new = message.migrate_to_chat_id or message.chat_id
    await context.manager.write_retrying(delivery_state.migrate, old, new)


async def topic_reopened(update: Update, context: Context) -> None:
    await context.manager.write_retrying(delivery_state.resume, context.place.chat)


async def member_left(update: Update, context: Context) -> None:
    gone = context.message.left_chat_member
    assert gone
    await context.manager.write_retrying(seating.leave_chat, context.place.chat, gone.id)


def _present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


HANDLERS: Handlers = [
    ChatMemberHandler(bot_changed),
    MessageHandler(filters.StatusUpdate.MIGRATE, migrated),
    MessageHandler(filters.StatusUpdate.FORUM_TOPIC_REOPENED, topic_reopened),
    MessageHandler(filters.StatusUpdate.LEFT_CHAT_MEMBER, member_left),
]
