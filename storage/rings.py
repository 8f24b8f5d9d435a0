"""What each private chat has rung for since its person last did anything."""

from enum import IntEnum
from sqlite3 import Connection


class Ring(IntEnum):
    """From the least pressing up."""

    NOTHING = 0
    NEWS = 1  # a friend has come, or a deal waits
    TURN = 2  # which waits for them
    CLOCK = 3  # a turn that does not


def last(db: Connection, chat: int) -> Ring:
    row = db.execute("SELECT reason FROM rung WHERE chat = ?", (chat,)).fetchone()
    return Ring(row[0]) if row else Ring.NOTHING


def note(db: Connection, chat: int, reason: Ring) -> None:
    db.execute("INSERT OR REPLACE INTO rung VALUES (?, ?)", (chat, reason))


def clear(db: Connection, chat: int) -> None:
    db.execute("DELETE FROM rung WHERE chat = ?", (chat,))
