"""The daily challenge: each day's hands, people's scores, and the groups they posted them to."""

from sqlite3 import Connection
from typing import NamedTuple

from storage.access import NOT_BANNED


class Score(NamedTuple):
    day: int
    correct: int
    cost: float  # antes
    streak: int  # days running, this one included


def hands(db: Connection, day: int) -> str | None:
    row = db.execute("SELECT hands FROM challenges WHERE day = ?", (day,)).fetchone()
    return str(row[0]) if row else None


def save_hands(db: Connection, day: int, text: str) -> None:
    db.execute("INSERT INTO challenges VALUES (?, ?)", (day, text))


def save_score(db: Connection, person: int, score: Score) -> None:
    db.execute("INSERT OR IGNORE INTO challenge_scores VALUES (?, ?, ?, ?, ?)", (person, *score))


def score(db: Connection, person: int, day: int) -> Score | None:
    query = "SELECT day, correct, cost, streak FROM challenge_scores WHERE person = ? AND day = ?"
    row = db.execute(query, (person, day)).fetchone()
    return Score(*row) if row else None


def longest_streak(db: Connection, person: int) -> int:
    query = "SELECT coalesce(max(streak), 0) FROM challenge_scores WHERE person = ?"
    return int(db.execute(query, (person,)).fetchone()[0])


def rank(db: Connection, own: Score) -> tuple[int, int]:
    """By right answers, then by the cost of the others. Also how many have played."""
    ahead, among = db.execute(
        "SELECT sum((correct, -cost) > (?, ?)), count(*) FROM challenge_scores WHERE day = ?",
        (own.correct, -own.cost, own.day),
    ).fetchone()
    return ahead + 1, among


def post(db: Connection, chat: int, day: int, person: int) -> bool:
    """Returns whether it is news."""
    query = "INSERT OR IGNORE INTO challenge_posts VALUES (?, ?, ?)"
    return db.execute(query, (chat, day, person)).rowcount == 1


def posted(db: Connection, chat: int, day: int, most: int) -> dict[int, Score]:
    """Best first."""
    rows = db.execute(
        "SELECT person, day, correct, cost, streak FROM challenge_posts"
        " CROSS JOIN challenge_scores USING (person, day)"
        f" WHERE chat = ? AND day = ? AND {NOT_BANNED} ORDER BY correct DESC, cost LIMIT ?",
        (chat, day, most),
    )
    return {person: Score(*figures) for person, *figures in rows}
