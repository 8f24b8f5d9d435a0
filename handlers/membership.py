"""Changes to a chat: the bot added, muted or removed, a member gone, a move to a supergroup."""

from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message

from games.sessions import seating, showing
from handlers.commands import guide
from handlers.visits import Visit

_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


async def bot_changed(visit: Visit, change: ChatMemberUpdated) -> None:
    if change.chat.type == change.chat.CHANNEL:
        return
    if not _can_post(change.new_chat_member):
        await visit.manager.insist(showing.unreachable, visit.place.chat)
        return
    await visit.manager.insist(showing.resume, visit.place.chat)
    if change.old_chat_member.status in _ABSENT and not visit.place.private:
        await guide.welcome(visit)


async def chat_changed(visit: Visit, message: Message) -> None:
    manager, chat = visit.manager, visit.place.chat
    if message.migrate_to_chat_id:
        await manager.insist(showing.migrate, chat, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await manager.insist(showing.migrate, message.migrate_from_chat_id, chat)
    elif message.forum_topic_reopened:
        await manager.insist(showing.resume, chat)
    elif gone := message.left_chat_member:
        await manager.insist(seating.leave_chat, chat, gone.id)


def _can_post(bot: ChatMember) -> bool:
    if isinstance(bot, ChatMemberRestricted):
        return bot.is_member and bot.can_send_messages
    return bot.status not in _ABSENT
