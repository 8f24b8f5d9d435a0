"""What a chat has chosen in /settings. None follows the bot's default."""

from sqlite3 import Connection
from typing import NamedTuple


class Preferences(NamedTuple):
    language: str | None = None
    pictures: bool | None = None
    ante: int | None = None
    turn_seconds: int | None = None
    circles: int | None = None  # 0 is no limit
    max_ante: int | None = None
    autopass: int | None = None  # a person's own


def load(db: Connection, chat: int) -> Preferences:
    row = db.execute("SELECT * FROM preferences WHERE chat = ?", (chat,)).fetchone()
    if row is None:
        return Preferences()
    _, language, pictures, *numbers = row
    return Preferences(language, None if pictures is None else bool(pictures), *numbers)


def save(db: Connection, chat: int, chosen: Preferences) -> None:
    db.execute("REPLACE INTO preferences VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (chat, *chosen))
