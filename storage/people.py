"""People's names, and when they last claimed chips."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple


class Claims(NamedTuple):
    daily_at: float = 0
    top_up_at: float = 0


def claims(db: Connection, person: int) -> Claims:
    query = "SELECT daily_at, top_up_at FROM claims WHERE person = ?"
    return Claims(*db.execute(query, (person,)).fetchone() or ())


def set_claims(db: Connection, person: int, made: Claims) -> None:
    db.execute("REPLACE INTO claims VALUES (?, ?, ?)", (person, *made))


def names(db: Connection, people: Collection[int]) -> dict[int, str]:
    marks = ",".join("?" * len(people))
    return dict(db.execute(f"SELECT person, name FROM names WHERE person IN ({marks})", [*people]))


def set_name(db: Connection, person: int, name: str) -> None:
    db.execute("REPLACE INTO names VALUES (?, ?)", (person, name))


def rename(db: Connection, person: int, name: str) -> None:
    """Follow a change of name, without bringing back one that was forgotten."""
    db.execute("UPDATE names SET name = ? WHERE person = ? AND name != ?", (name, person, name))


def forget_name(db: Connection, person: int) -> None:
    if not names(db, [person]):
        return
    # A page that was once split can keep a stray copy of a row in its unused space. Emptying
    # the table frees every page, and secure_delete zeroes what is freed.
    others = db.execute("SELECT person, name FROM names WHERE person != ?", (person,)).fetchall()
    db.execute("DELETE FROM names")
    db.executemany("INSERT INTO names VALUES (?, ?)", others)
