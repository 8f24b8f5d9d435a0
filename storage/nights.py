"""Each group's booked night, and who is reminded of it."""

from sqlite3 import Connection

from storage.access import NOT_BANNED


def load(db: Connection, chat: int) -> tuple[str, float | None] | None:
    """The booking, and when it next needs attention."""
    row = db.execute("SELECT booking, due_at FROM nights WHERE chat = ?", (chat,)).fetchone()
    return (row[0], row[1]) if row else None


def save(db: Connection, chat: int, booking: str, due_at: float | None) -> None:
    db.execute("REPLACE INTO nights VALUES (?, ?, ?)", (chat, due_at, booking))


def due(db: Connection, now: float, most: int) -> list[tuple[int, float]]:
    query = "SELECT chat, due_at FROM nights WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return db.execute(query, (now, most)).fetchall()


def reminded(db: Connection, chat: int) -> list[int]:
    query = f"SELECT person FROM night_reminders WHERE chat = ? AND {NOT_BANNED}"
    return [person for (person,) in db.execute(query, (chat,))]


def add_reminder(db: Connection, chat: int, person: int) -> None:
    db.execute("INSERT OR IGNORE INTO night_reminders VALUES (?, ?)", (chat, person))


def remove_reminder(db: Connection, chat: int, person: int) -> bool:
    query = "DELETE FROM night_reminders WHERE chat = ? AND person = ?"
    return db.execute(query, (chat, person)).rowcount == 1


def forget(db: Connection, person: int) -> None:
    db.execute("DELETE FROM night_reminders WHERE person = ?", (person,))
