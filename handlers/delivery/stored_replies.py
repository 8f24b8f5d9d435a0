"""A reply to and from its row in the outbox table, where it waits out a stop or a crash."""

import json
from dataclasses import replace

from telegram import InlineKeyboardMarkup

from games.sessions.core.transaction import Transaction
from handlers.delivery.replies import Reply
from handlers.text.markup import Html
from handlers.views.screen import Screen
from storage import outbox, people
from storage.sessions import Place


def store(tx: Transaction, reply: Reply) -> Reply:
    """What may go instead of it is stored too, so after a restart both are sent."""
    screen, name = reply.screen, "" if people.is_forgotten(tx.db, reply.person) else reply.name
    markup = screen.markup.to_json() if screen.markup else None
    row = outbox.Row(
        *reply.place,
        reply.person,
        reply.text,
        markup,
        screen.rings,
        name,
        reply.quoting,
        tx.now,
    )
    outbox.add(tx.db, row)
    other = store(tx, reply.instead).stored if reply.instead else ()
    return replace(reply, stored=(row.key, *other))


def load(tx: Transaction) -> list[Reply]:
    return [_reply(row) for row in outbox.waiting(tx.db, tx.now)]


def _reply(row: outbox.Row) -> Reply:
    markup = json.loads(row.markup or "{}")
    keyboard = InlineKeyboardMarkup.de_json(markup) if "inline_keyboard" in markup else None
    rows = [list(buttons) for buttons in keyboard.inline_keyboard] if keyboard else []
    screen = Screen(Html(row.text), rows, rings=bool(row.rings), asks="force_reply" in markup)
    place = Place(row.chat, row.thread, row.root)
    return Reply(place, row.person, screen.text, screen, row.name, row.quoting, stored=(row.key,))
