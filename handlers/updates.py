"""Reads the few fields of an update that the bot needs, straight from its JSON.

The library's `Update` would cost as much to build as the move it carries costs to make.
"""

from typing import Any

from games.sessions.work import Person
from handlers.buttons import Verb, unpack
from handlers.words import language_for
from storage.sessions import Place

Json = dict[str, Any]

KINDS = ["message", "callback_query", "my_chat_member"]


def place_of(message: Json) -> Place:
    # A reply chain has a thread id too, and is no topic.
    topic = message["message_thread_id"] if message.get("is_topic_message") else 0
    return Place(message["chat"]["id"], topic)


def sender_of(event: Json, default_language: str | None) -> Person:
    """Someone who posts as a group or a channel goes by that chat's id, which is negative."""
    user = event["from"]
    language = language_for(user.get("language_code"), default_language)
    speaker: Json = event.get("sender_chat") or user
    return Person(speaker["id"], user["first_name"], language)


def button_data(message: Json) -> list[str | None]:
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return [button.get("callback_data") for row in rows for button in row]


def table_named(message: Json) -> int | None:
    """The session, if the message is a table in mid-hand."""
    found = map(unpack, button_data(message))
    return next((numbers[0] for verb, numbers in found if verb == Verb.MY_CARDS), None)
