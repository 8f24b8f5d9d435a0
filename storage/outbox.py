"""Replies that have yet to be sent."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from storage import facts

KEEP_SECONDS = 600  # a later answer would only puzzle
_WIPE_AFTER = "wipe_outbox_after"

Key = tuple[int, int, int, int, str]


class Row(NamedTuple):
    chat: int
    thread: int
    root: int
    person: int
    text: str
    markup: str | None  # the Bot API's JSON
    rings: bool
    name: str
    quoting: int | None
    at: float

    @property
    def key(self) -> Key:
        return self.chat, self.thread, self.root, self.person, self.text


def add(db: Connection, row: Row) -> None:
    db.execute("INSERT INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def remove(db: Connection, keys: Iterable[Key]) -> None:
    where = "chat = ? AND thread = ? AND root = ? AND person = ? AND text = ?"
    db.executemany(f"DELETE FROM outbox WHERE {where}", keys)


def waiting(db: Connection, now: float) -> list[Row]:
    query = "SELECT * FROM outbox WHERE at > ? ORDER BY at, rowid"
    return [Row(*row) for row in db.execute(query, (now - KEEP_SECONDS,))]


def ask_for_wipe(db: Connection, now: float) -> None:
    """The replies so far may hold a name that has just been forgotten."""
    facts.put(db, _WIPE_AFTER, now)


def tidy(db: Connection, now: float) -> bool:
    """Drop what is too old, and make the wipe once it can be. Returns whether it made it."""
    db.execute("DELETE FROM outbox WHERE at <= ?", (now - KEEP_SECONDS,))
    after = facts.get(db, _WIPE_AFTER)
    if after is None or db.execute("SELECT 1 FROM outbox WHERE at <= ?", (after,)).fetchone():
        return False
    kept = waiting(db, now)
    db.execute("DELETE FROM outbox")  # which frees every page, as in `people.forget_name`
    for row in kept:
        add(db, row)
    facts.put(db, _WIPE_AFTER, None)
    return True
