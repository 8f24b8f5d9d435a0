"""Who has asked to be mentioned when their group next plays."""

from collections.abc import Iterable
from sqlite3 import Connection

from storage.access import NOT_BANNED


def add(db: Connection, chat: int, person: int) -> None:
    db.execute("INSERT OR IGNORE INTO invitees VALUES (?, ?)", (chat, person))


def waiting(db: Connection, chat: int) -> list[int]:
    query = f"SELECT person FROM invitees WHERE chat = ? AND {NOT_BANNED}"
    return [person for (person,) in db.execute(query, (chat,))]


def remove(db: Connection, chat: int, people: Iterable[int]) -> None:
    query = "DELETE FROM invitees WHERE chat = ? AND person = ?"
    db.executemany(query, [(chat, person) for person in people])
