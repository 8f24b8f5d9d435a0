"""Single values about the bot itself, by name."""

from sqlite3 import Connection
from typing import Any


def get(db: Connection, name: str) -> Any:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def put(db: Connection, name: str, value: float | str | None) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))
