"""Everything the page draws, as JSON."""

from bot.sandbox.errors import Json
from bot.sandbox.menus import languages
from bot.sandbox.model import Chat, Message, User
from bot.sandbox.people import People

SHOWN_MESSAGES = 200


def snapshot(state: People) -> Json:
    chats = [chat for chat in state.chats.values() if not chat.migrated_to]
    return {
        "bot": {"id": state.bot.id, "name": state.bot.first_name, "username": state.username},
        "restarted": state.restarted,
        "players": [
            _player(state, user, chats) for user in state.users.values() if not user.is_bot
        ],
        "chats": [_chat(state, chat) for chat in chats],
    }


def _player(state: People, user: User, chats: list[Chat]) -> Json:
    descriptions = (state.descriptions.get(language) for language in languages(user))
    return {
        "id": user.id,
        "name": user.first_name,
        "language": languages(user)[0],
        "description": next(filter(None, descriptions), ""),
        "menus": {chat.id: state.menu(user, chat) for chat in chats if user.id in chat.members},
    }


def _chat(state: People, chat: Chat) -> Json:
    return {
        "id": chat.id,
        "avatarId": state.bot.id if chat.type == "private" else chat.id,
        "private": chat.type == "private",
        "title": state.bot.first_name if chat.type == "private" else chat.title,
        "members": len(chat.members.keys() - {state.bot.id}) + (chat.presence == "member"),
        "pinned": _quote(pinned[-1]) if (pinned := chat.pinned) else None,
        "messages": [_message(m) for m in chat.messages[-SHOWN_MESSAGES:] if not m.service],
    }


def _message(message: Message) -> Json:
    photo, quoted = message.picture, message.reply_to
    return {
        "id": message.id,
        "sender": message.sender.id,
        "name": message.sender.first_name,
        "date": message.date,
        "text": message.text,
        "entities": [entity._asdict() for entity in message.entities],
        "photo": photo and {"id": photo.file_id, "width": photo.width, "height": photo.height},
        "buttons": [[button._asdict() for button in row] for row in message.buttons],
        "quote": quoted and _quote(quoted),
        "prompts": [user.id for user in message.chat.members.values() if message.prompts(user)],
        "placeholder": message.placeholder,
    }


def _quote(message: Message) -> Json:
    return {"id": message.id, "name": message.sender.first_name, "text": message.text[:100]}
