"""Whether the bot may reach a chat, and write in it."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import Chat
from bot.sandbox.state import State


def find_chat(state: State, params: Params, *, editing: bool = False) -> Chat:
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat_id = params.integer("chat_id")
    chat = state.chats.get(chat_id)
    if chat_id in state.users and (chat is None or chat.presence == "left"):
        raise forbidden("bot can't initiate conversation with a user")
    if chat is None:
        raise bad_request("chat not found")
    if chat.deleted:
        private = chat.type == "private"
        raise forbidden("user is deactivated" if private else "the group chat was deleted")
    if chat.migrated_to and not editing:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id
        )
    if chat.presence == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    if chat.presence == "kicked" and chat.type == "private":
        raise forbidden("bot was blocked by the user")
    if chat.presence == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    return chat


def check_rights(chat: Chat, *, photo: bool) -> None:
    if chat.muted or (photo and not chat.photos_allowed):
        what = "photos" if photo else "text messages"
        raise bad_request(f"not enough rights to send {what} to the chat")
