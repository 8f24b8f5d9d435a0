"""Who has asked to be mentioned when their group next plays."""

from collections.abc import Iterable
from sqlite3 import Connection


def toggle(db: Connection, chat: int, person: int) -> bool:
    """Returns whether they are now on the list."""
    if db.execute("INSERT OR IGNORE INTO invitees VALUES (?, ?)", (chat, person)).rowcount:
        return True
    remove(db, chat, [person])
    return False


def waiting(db: Connection, chat: int, most: int) -> list[int]:
    query = "SELECT person FROM invitees WHERE chat = ? LIMIT ?"
    return [person for (person,) in db.execute(query, (chat, most))]


def remove(db: Connection, chat: int, people: Iterable[int]) -> None:
    query = "DELETE FROM invitees WHERE chat = ? AND person = ?"
    db.executemany(query, [(chat, person) for person in people])
