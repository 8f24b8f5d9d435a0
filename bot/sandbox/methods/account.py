"""The bot's own profile."""

import re

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.menus import SCOPES, MenuKey
from bot.sandbox.methods.access import find_chat
from bot.sandbox.state import State
from bot.sandbox.wire import user_json

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120


def get_me(state: State, params: Params) -> Json:
    return user_json(state.bot) | {
        "can_join_groups": state.can_join_groups,
        "can_read_all_group_messages": not state.privacy,
        "supports_inline_queries": False,
        "has_topics_enabled": state.has_private_topics,
    }


def set_my_commands(state: State, params: Params) -> bool:
    commands = params.array("commands")
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        fields = Params.of(command if isinstance(command, dict) else {})
        if not re.fullmatch(r"[a-z0-9_]{1,32}", fields.text("command")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(fields.text("description")) <= MAX_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    state.menus[_menu_key(state, params)] = commands
    return True


def get_my_commands(state: State, params: Params) -> list[Json]:
    return state.menus.get(_menu_key(state, params), [])


def delete_my_commands(state: State, params: Params) -> bool:
    state.menus.pop(_menu_key(state, params), None)
    return True


def get_my_description(state: State, params: Params) -> Json:
    return {"description": state.descriptions.get(_language(params), "")}


def get_my_short_description(state: State, params: Params) -> Json:
    return {"short_description": state.short_descriptions.get(_language(params), "")}


def set_my_description(state: State, params: Params) -> bool:
    if len(text := params.text("description")) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    state.descriptions[_language(params)] = text
    return True


def set_my_short_description(state: State, params: Params) -> bool:
    if len(text := params.text("short_description")) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    state.short_descriptions[_language(params)] = text
    return True


def _menu_key(state: State, params: Params) -> MenuKey:
    scope = Params.of(params.object("scope") or {"type": "default"})
    kind, chat_id = scope.text("type"), scope.integer("chat_id")
    if kind not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if kind.startswith("chat"):
        if chat_id <= 0:
            find_chat(state, scope)
        elif chat_id not in state.chats or state.chats[chat_id].presence == "left":
            raise bad_request("chat not found")
        elif kind != "chat":
            raise bad_request("can't use specified scope in private chats")
    return kind, chat_id, scope.integer("user_id"), _language(params)


def _language(params: Params) -> str:
    if not re.fullmatch(r"([a-z]{2})?", code := params.text("language_code")):
        raise bad_request("invalid language code specified")
    return code
