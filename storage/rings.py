"""The private chats that have rung since their person last did anything."""

from sqlite3 import Connection


def has_rung(db: Connection, chat: int) -> bool:
    return db.execute("SELECT 1 FROM rung WHERE chat = ?", (chat,)).fetchone() is not None


def note(db: Connection, chat: int) -> None:
    db.execute("INSERT OR IGNORE INTO rung VALUES (?)", (chat,))


def clear(db: Connection, chat: int) -> None:
    db.execute("DELETE FROM rung WHERE chat = ?", (chat,))
