"""The model as Bot API JSON."""

from collections.abc import Mapping

from bot.sandbox.entities import Entity
from bot.sandbox.errors import Json
from bot.sandbox.model import Chat, Message, User

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_photos",
    "can_send_audios",
    "can_send_documents",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def user_json(user: User) -> Json:
    return _given(
        id=user.id,
        is_bot=user.is_bot,
        first_name=user.first_name,
        last_name=user.last_name,
        username=user.username,
        language_code=user.language_code,
    )


def chat_json(chat: Chat) -> Json:
    if chat.type == "private":
        user = chat.members[chat.id]
        names = _given(first_name=user.first_name, last_name=user.last_name, username=user.username)
        return {"id": chat.id, "type": "private", **names}
    return _given(id=chat.id, type=chat.type, title=chat.title, is_forum=chat.forum or None)


def entity_json(entity: Entity, users: Mapping[int, User]) -> Json:
    return _given(
        type=entity.type,
        offset=entity.offset,
        length=entity.length,
        url=entity.url,
        user=None if entity.user_id is None else user_json(users[entity.user_id]),
        unix_time=entity.unix_time,
        date_time_format=entity.date_time_format,
    )


def message_json(message: Message, users: Mapping[int, User], *, nested: bool = False) -> Json:
    body: Json = {
        "message_id": message.id,
        "from": user_json(message.sender),
        "chat": chat_json(message.chat),
        "date": message.date,
        **_given(sender_chat=message.sender_chat, edit_date=message.edit_date),
        **_thread_json(message),
        **(message.service or {}),
    }
    if message.forward_origin:
        body["forward_origin"] = message.forward_origin
    if message.automatic_forward:
        body["is_automatic_forward"] = True
    if photo := message.picture:
        size = {"width": photo.width, "height": photo.height}
        body["photo"] = [{"file_id": photo.file_id, "file_unique_id": photo.file_id[-16:], **size}]
    if message.text:
        body["caption" if photo else "text"] = message.text
    if message.entities:
        entities = [entity_json(entity, users) for entity in message.entities]
        body["caption_entities" if photo else "entities"] = entities
    if message.buttons:
        rows = [[button.wire() for button in row] for row in message.buttons]
        body["reply_markup"] = {"inline_keyboard": rows}
    # A plain message in a topic looks like a reply to the topic's opening message.
    replied = message.reply_to or message.chat.topics.get(message.thread or 0)
    if replied and replied is not message and not replied.deleted and not nested:
        body["reply_to_message"] = message_json(replied, users, nested=True)
    return body


def _thread_json(message: Message) -> Json:
    if message.thread:
        return {"message_thread_id": message.thread, "is_topic_message": True}
    if message.reply_to and message.chat.type == "supergroup" and not message.chat.forum:
        # A reply chain has a thread id too, though it is no topic.
        return {"message_thread_id": message.chain_start.id}
    return {}


def member_json(chat: Chat, user: User, bot: User) -> Json:
    member: Json = {"user": user_json(user)}
    if user is bot and chat.presence == "kicked":
        return member | {"status": "kicked", "until_date": 0}
    if not (chat.presence == "member" if user is bot else user.id in chat.members):
        return member | {"status": "left"}
    if user is bot and chat.muted:
        return member | {
            "status": "restricted",
            "is_member": True,
            "until_date": 0,
            **dict.fromkeys(_MEMBER_RIGHTS, False),
        }
    if user.id not in chat.admins:
        return member | {"status": "member"}
    if user is not bot and user.id == next(iter(chat.admins)):
        return member | {"status": "creator", "is_anonymous": False}
    return member | {
        "status": "administrator",
        "can_pin_messages": chat.can_pin(user),
        "can_delete_messages": chat.can_delete(user),
        **_ADMIN_RIGHTS,
    }
