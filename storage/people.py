"""People's names, their claims of free chips, and the games that say they are short."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

FORGOTTEN = ""  # in place of a name


class Claims(NamedTuple):
    daily_at: float = 0
    top_up_at: float = 0  # the first of the hour's top-ups
    topped_up: int = 0  # chips given in that hour


def claims(db: Connection, person: int) -> Claims:
    query = "SELECT daily_at, top_up_at, topped_up FROM claims WHERE person = ?"
    return Claims(*db.execute(query, (person,)).fetchone() or ())


def set_claims(db: Connection, person: int, made: Claims) -> None:
    db.execute("REPLACE INTO claims VALUES (?, ?, ?, ?)", (person, *made))


def names(db: Connection, people: Collection[int]) -> dict[int, str]:
    marks = ",".join("?" * len(people))
    query = f"SELECT person, name FROM names WHERE name != ? AND person IN ({marks})"
    return dict(db.execute(query, [FORGOTTEN, *people]))


def table_names(db: Connection, link: str) -> dict[int, str]:
    """Those that only that table of friends knows."""
    return dict(db.execute("SELECT person, name FROM table_names WHERE link = ?", (link,)))


def drop_table_names(db: Connection, link: str) -> None:
    _erase(db, "table_names", "link = ?", link)


def set_table_name(db: Connection, link: str, person: int, name: str) -> None:
    db.execute("REPLACE INTO table_names VALUES (?, ?, ?)", (link, person, name))


def forgotten(db: Connection) -> list[int]:
    found = db.execute("SELECT person FROM names WHERE name = ?", (FORGOTTEN,))
    return [person for (person,) in found]


def is_forgotten(db: Connection, person: int) -> bool:
    query = "SELECT 1 FROM names WHERE person = ? AND name = ?"
    return db.execute(query, (person, FORGOTTEN)).fetchone() is not None


def set_name(db: Connection, person: int, name: str, unless_forgotten: bool = False) -> None:
    db.execute(
        "INSERT INTO names VALUES (?, ?) ON CONFLICT (person) DO UPDATE SET name = excluded.name"
        " WHERE name != ? OR NOT ?",
        (person, name, FORGOTTEN, unless_forgotten),
    )


def forget_name(db: Connection, person: int) -> None:
    _erase(db, "names", "person = ? AND name != ''", person)
    _erase(db, "table_names", "person = ?", person)
    set_name(db, person, FORGOTTEN)


def note_short(db: Connection, person: int, session: int) -> None:
    db.execute("INSERT OR IGNORE INTO shortages VALUES (?, ?)", (person, session))


def take_shortages(db: Connection, person: int) -> list[int]:
    """The sessions whose screens say that this person is short of chips."""
    found = db.execute("SELECT session FROM shortages WHERE person = ?", (person,)).fetchall()
    if found:
        db.execute("DELETE FROM shortages WHERE person = ?", (person,))
    return [session for (session,) in found]


def _erase(db: Connection, table: str, where: str, value: int | str) -> None:
    if row := db.execute(f"SELECT * FROM {table} WHERE {where}", (value,)).fetchone():
        # A page that was once split can keep a stray copy of a row in its unused space.
        # Emptying the table frees every page, and secure_delete zeroes what is freed.
        others = db.execute(f"SELECT * FROM {table} WHERE NOT ({where})", (value,)).fetchall()
        db.execute(f"DELETE FROM {table}")
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", others)
