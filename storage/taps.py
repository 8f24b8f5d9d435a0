"""Each person's last tap in a chat. It is kept among the facts, for a second or two."""

from sqlite3 import Connection

from storage import facts


def note(db: Connection, chat: int, person: int, at: float) -> None:
    facts.put(db, f"tap:{chat}:{person}", at)


def noted(db: Connection) -> list[tuple[int, int, float]]:
    """By chat, person and time."""
    rows = db.execute("SELECT name, value FROM facts WHERE name GLOB 'tap:*'")
    found = [(name.split(":"), at) for name, at in rows]
    return [(int(chat), int(person), at) for (_, chat, person), at in found]


def forget(db: Connection, until: float) -> None:
    db.execute("DELETE FROM facts WHERE name GLOB 'tap:*' AND value <= ?", (until,))
