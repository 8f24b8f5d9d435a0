"""Who is in a chat."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.events import Events
from bot.sandbox.methods.access import find_chat
from bot.sandbox.wire import member_json
from bot.sandbox.world import World


def get_chat_member(world: World, params: Params) -> Json:
    chat = find_chat(world, params)
    if (user := world.users.get(params.integer("user_id"))) is None:
        raise bad_request("user not found")
    if chat.members_hidden and user is not world.bot and world.bot.id not in chat.admins:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return member_json(chat, user, world.bot)


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = find_chat(world, params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [member_json(chat, admin, world.bot) for admin in chat.admins.values()]


def leave_chat(world: Events, params: Params) -> bool:
    chat = find_chat(world, params)
    if chat.type == "private":
        raise bad_request("can't leave private chats")
    world.remove_bot(chat, by=world.bot)
    return True
