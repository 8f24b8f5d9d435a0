"""Single values that need no table of their own, by name."""

from sqlite3 import Connection
from typing import Any


def get(db: Connection, name: str) -> Any:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def put(db: Connection, name: str, value: float | str | None) -> None:
    if value is None:
        db.execute("DELETE FROM facts WHERE name = ?", (name,))
    else:
        db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))


def wipe_old_values(db: Connection) -> None:
    """From the unused space of the table's pages, as `people.forget_name` does."""
    kept = db.execute("SELECT name, value FROM facts").fetchall()
    db.execute("DELETE FROM facts")
    db.executemany("INSERT INTO facts VALUES (?, ?)", kept)
