"""Pinning and unpinning messages."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import bad_request
from bot.sandbox.events import Events
from bot.sandbox.methods.access import find_chat
from bot.sandbox.model import Message


def pin_chat_message(world: Events, params: Params) -> bool:
    message = find_chat(world, params).by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to pin not found")
    _check_pinnable(world, message)
    world.pin(message, world.bot, silent=params.flag("disable_notification"))
    return True


def unpin_chat_message(world: Events, params: Params) -> bool:
    chat = find_chat(world, params)
    message = chat.by_id.get(params.integer("message_id") or max(chat.pinned_ids, default=0))
    if message is None:
        raise bad_request("message to unpin not found")
    _check_pinnable(world, message)
    world.unpin(message)
    return True


def _check_pinnable(world: Events, message: Message) -> None:
    if message.chat.muted or not message.chat.can_pin(world.bot):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    if message.service:
        raise bad_request("a service message can't be pinned")
