"""Messages that a game has left behind, and what is to become of each."""

import json
from collections.abc import Iterable
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple


class Fate(StrEnum):
    DELETED = "deleted"
    ONE_LINE = "one_line"
    NO_BUTTONS = "no_buttons"
    POSTED_AGAIN = "posted_again"  # a result, if nobody has dealt from it by then


class OldMessage(NamedTuple):
    chat: int
    id: int
    fate: Fate
    earliest: float  # from when it may share another's call
    latest: float  # and from when it asks for its own
    session: int = 0
    is_photo: bool = False
    hands: tuple[int, ...] = ()  # that its line tells of. With none, it says that the table moved


def add(db: Connection, old: OldMessage) -> None:
    """A new fate replaces the message's last, and is no less pressing. None spares it again."""
    db.execute(
        """INSERT INTO old_messages VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (chat, id) DO UPDATE SET fate = excluded.fate, earliest = excluded.earliest,
            latest = max(excluded.earliest, min(latest, excluded.latest)),
            session = excluded.session, is_photo = excluded.is_photo, hands = excluded.hands
        WHERE excluded.fate IN ('deleted', 'one_line') OR fate NOT IN ('deleted', 'one_line')""",
        (*old[:-1], json.dumps(old.hands)),
    )


def in_chat(db: Connection, chat: int) -> list[OldMessage]:
    """The most pressing first."""
    rows = db.execute("SELECT * FROM old_messages WHERE chat = ? ORDER BY latest, id", (chat,))
    return [
        OldMessage(chat, id, Fate(fate), first, last, session, bool(photo), (*json.loads(hands),))
        for _, id, fate, first, last, session, photo, hands in rows
    ]


def next_due(db: Connection, chat: int) -> float | None:
    query = "SELECT min(latest) FROM old_messages WHERE chat = ?"
    due_at: float | None = db.execute(query, (chat,)).fetchone()[0]
    return due_at


def count_due(db: Connection, chat: int, now: float) -> int:
    query = "SELECT count(*) FROM old_messages WHERE chat = ? AND latest <= ?"
    return int(db.execute(query, (chat, now)).fetchone()[0])


def due_by_chat(db: Connection) -> list[tuple[int, float]]:
    return db.execute("SELECT chat, min(latest) FROM old_messages GROUP BY chat").fetchall()


def remove(db: Connection, done: Iterable[OldMessage]) -> None:
    db.executemany("DELETE FROM old_messages WHERE chat = ? AND id = ?", [old[:2] for old in done])


def clear(db: Connection) -> None:
    db.execute("DELETE FROM old_messages")


def set_back(db: Connection, seconds: float) -> None:
    db.execute("UPDATE old_messages SET earliest = earliest - ?1, latest = latest - ?1", (seconds,))
