"""Reads the few fields of an update that the bot needs, straight from its JSON.

Building the library's `Update` takes about an eighth of the time of a whole move.
"""

import re
from string import digits
from typing import Any

from games.sessions.work import Person
from handlers.buttons import Verb, unpack
from handlers.words import language_for
from storage.sessions import Place

Json = dict[str, Any]

KINDS = ["message", "callback_query", "my_chat_member"]

_ENDS_WITH_BET = re.compile(r"/bet \d+\.$")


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


def asks_for_amount(message: Json) -> bool:
    """Whether one of our messages is a copy of a table in mid-hand, or gives a bet's range."""
    is_table = any(unpack(data)[0] == Verb.MY_CARDS for data in button_data(message))
    return is_table or _ENDS_WITH_BET.search(message.get("text", "")) is not None


def read_command(text: str) -> tuple[str, str, str]:
    """Its name, the bot it is addressed to, and the rest. `/bet35` is `/bet 35`."""
    word, *rest = text.split(maxsplit=1)
    name, _, addressee = word[1:].lower().partition("@")
    letters = name.rstrip(digits)
    return letters, addressee, " ".join([name.removeprefix(letters), *rest]).strip()
