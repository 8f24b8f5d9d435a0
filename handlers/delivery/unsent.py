"""Carries replies that are still waiting over a restart."""

import json

from telegram import InlineKeyboardMarkup

from games.sessions.transaction import Transaction
from handlers.delivery.chat_queue import REPLY_EXPIRES_AFTER
from handlers.delivery.replies import Reply
from handlers.screen import Screen
from handlers.text.markup import Html
from storage import facts
from storage.sessions import Place

_FACT = "unsent_replies"


def store(tx: Transaction, replies: list[Reply]) -> None:
    """But for questions to a player: their turn is shown afresh."""
    stored = [
        {
            "place": reply.place._asdict(),
            "person": reply.person,
            "text": reply.text,
            "keyboard": keyboard.to_dict() if (keyboard := reply.screen.keyboard) else None,
            "rings": reply.screen.rings,
            "name": reply.name,
            "quoting": reply.quoting,
        }
        for reply in replies
        if reply.then is None
    ]
    facts.put(tx.db, _FACT, json.dumps({"at": tx.now, "replies": stored}))


def take(tx: Transaction) -> list[Reply]:
    if (text := facts.get(tx.db, _FACT)) is None:
        return []
    facts.put(tx.db, _FACT, None)
    stored, replies = json.loads(text), []
    for each in stored["replies"] if tx.now - stored["at"] < REPLY_EXPIRES_AFTER else ():
        keyboard = each["keyboard"] and InlineKeyboardMarkup.de_json(each["keyboard"])
        rows = [list(row) for row in keyboard.inline_keyboard] if keyboard else []
        screen = Screen(Html(each["text"]), rows, rings=each["rings"])
        place, person = Place(**each["place"]), each["person"]
        replies.append(Reply(place, person, screen.text, screen, each["name"], each["quoting"]))
    return replies
