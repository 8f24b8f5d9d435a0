"""The seeds of each person's next deal, and of each group's, under its session's account."""

from sqlite3 import Connection
from typing import NamedTuple


class Seeds(NamedTuple):
    secret: str | None = None
    promised: bool = False  # the person has been shown the secret's hash
    own: str | None = None


def load(db: Connection, person: int) -> Seeds:
    query = "SELECT secret, promised, own FROM seeds WHERE person = ?"
    row = db.execute(query, (person,)).fetchone()
    return Seeds(row[0], bool(row[1]), row[2]) if row else Seeds()


def is_dropped(db: Connection, person: int) -> bool:
    """Between hands: whether a backup has left out the secret that was there."""
    query = "SELECT 1 FROM seeds WHERE person = ? AND secret IS NULL"
    return db.execute(query, (person,)).fetchone() is not None


def save(db: Connection, person: int, seeds: Seeds) -> None:
    db.execute("REPLACE INTO seeds VALUES (?, ?, ?, ?)", (person, *seeds))


def remove(db: Connection, person: int) -> None:
    db.execute("DELETE FROM seeds WHERE person = ?", (person,))


def drop_secrets(db: Connection) -> None:
    db.execute("UPDATE seeds SET secret = NULL, promised = 0")
