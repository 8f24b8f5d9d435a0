"""What a chat has chosen in /settings. None follows the bot's default."""

from sqlite3 import Connection
from typing import NamedTuple


class Preferences(NamedTuple):
    language: str | None = None
    pictures: bool | None = None
    ante: int | None = None
    turn_seconds: int | None = None


def load(db: Connection, chat: int) -> Preferences:
    query = "SELECT language, pictures, ante, turn_seconds FROM preferences WHERE chat = ?"
    row = db.execute(query, (chat,)).fetchone()
    if row is None:
        return Preferences()
    language, pictures, ante, turn_seconds = row
    return Preferences(language, None if pictures is None else bool(pictures), ante, turn_seconds)


def save(db: Connection, chat: int, chosen: Preferences) -> None:
    db.execute("REPLACE INTO preferences VALUES (?, ?, ?, ?, ?)", (chat, *chosen))
