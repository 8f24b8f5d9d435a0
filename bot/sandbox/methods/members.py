"""Who is in a chat."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.events import Events
from bot.sandbox.methods.access import find_chat
from bot.sandbox.state import State
from bot.sandbox.wire import member_json


def get_chat_member(state: State, params: Params) -> Json:
    chat = find_chat(state, params)
    if (user := state.users.get(params.integer("user_id"))) is None:
        raise bad_request("user not found")
    if chat.members_hidden and user is not state.bot and state.bot.id not in chat.admins:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return member_json(chat, user, state.bot)


def get_chat_administrators(state: State, params: Params) -> list[Json]:
    chat = find_chat(state, params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [member_json(chat, admin, state.bot) for admin in chat.admins.values()]


def leave_chat(state: Events, params: Params) -> bool:
    chat = find_chat(state, params)
    if chat.type == "private":
        raise bad_request("can't leave private chats")
    state.remove_bot(chat, by=state.bot)
    return True
