"""The one question that each person has open in a chat."""

from sqlite3 import Connection
from typing import NamedTuple


class Question(NamedTuple):
    about: str
    turn: str | None  # it holds for that turn alone
    at: float


def load(db: Connection, chat: int, person: int) -> Question | None:
    query = "SELECT command, turn, at FROM questions WHERE chat = ? AND person = ?"
    row = db.execute(query, (chat, person)).fetchone()
    return Question(*row) if row else None


def save(db: Connection, chat: int, person: int, question: Question) -> None:
    db.execute("REPLACE INTO questions VALUES (?, ?, ?, ?, ?)", (chat, person, *question))


def close(db: Connection, chat: int, person: int) -> None:
    db.execute("DELETE FROM questions WHERE chat = ? AND person = ?", (chat, person))
