"""Changes to a chat: the bot added, muted or removed, a member gone, a move to a supergroup."""

from telegram.constants import ChatMemberStatus, ChatType

from games.sessions import seating, showing
from handlers.commands import guide
from handlers.updates import Json
from handlers.visits import Visit


async def bot_changed(visit: Visit, change: Json) -> None:
    if change["chat"]["type"] == ChatType.CHANNEL:
        return
    now = change["new_chat_member"]
    if not (_present(now) and now.get("can_send_messages", True)):
        await visit.manager.insist(showing.unreachable, visit.place.chat)
        return
    await visit.manager.insist(showing.resume, visit.place.chat)
    if not _present(change["old_chat_member"]) and not visit.place.private:
        await guide.welcome(visit)


async def chat_changed(visit: Visit, message: Json) -> None:
    manager, chat = visit.manager, visit.place.chat
    match message:
        case {"migrate_to_chat_id": new}:
            await manager.insist(showing.migrate, chat, new)
        case {"migrate_from_chat_id": old}:
            await manager.insist(showing.migrate, old, chat)
        case {"forum_topic_reopened": _}:
            await manager.insist(showing.resume, chat)
        case {"left_chat_member": {"id": person}}:
            await manager.insist(seating.leave_chat, chat, person)


def _present(member: Json) -> bool:
    gone = member["status"] in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
    return not gone and bool(member.get("is_member", True))
