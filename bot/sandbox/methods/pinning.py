"""Pinning and unpinning messages."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import bad_request
from bot.sandbox.events import Events
from bot.sandbox.methods.access import find_chat
from bot.sandbox.model import Message


def pin_chat_message(state: Events, params: Params) -> bool:
    message = find_chat(state, params).by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to pin not found")
    _check_pinnable(state, message)
    if message.id in message.chat.pinned_ids:
        raise bad_request("CHAT_NOT_MODIFIED")
    state.pin(message, state.bot, silent=params.flag("disable_notification"))
    return True


def unpin_chat_message(state: Events, params: Params) -> bool:
    chat = find_chat(state, params)
    message = chat.by_id.get(params.integer("message_id") or max(chat.pinned_ids, default=0))
    if message is None:
        raise bad_request("message to unpin not found")
    _check_pinnable(state, message)
    if message.id not in chat.pinned_ids:
        raise bad_request("CHAT_NOT_MODIFIED")
    state.unpin(message)
    return True


def _check_pinnable(state: Events, message: Message) -> None:
    if message.chat.muted or not message.chat.can_pin(state.bot):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    if message.service:
        raise bad_request("a service message can't be pinned")
