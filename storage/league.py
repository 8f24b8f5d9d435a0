"""Tournaments' lasting results: each group's points and champions, and each person's places."""

from sqlite3 import Connection
from typing import NamedTuple

from storage.access import NOT_BANNED


class Champion(NamedTuple):
    person: int
    at: int
    among: int


class Finish(NamedTuple):
    rank: int
    among: int


def add_result(
    db: Connection, chat: int, season: int, person: int, record: int, points: int, won: bool
) -> None:
    row = chat, season, person, record, points, won
    db.execute("INSERT INTO league VALUES (?, ?, ?, ?, ?, ?)", row)


def results(db: Connection, chat: int, season: int) -> list[tuple[int, int, bool]]:
    """Each by its person, its points, and whether it was a win."""
    query = f"SELECT person, points, won FROM league WHERE chat = ? AND season = ? AND {NOT_BANNED}"
    return db.execute(query, (chat, season)).fetchall()


def seasons_before(db: Connection, chat: int, season: int, most: int) -> list[int]:
    """Those in which the group played, newest first."""
    query = (
        "SELECT DISTINCT season FROM league WHERE chat = ? AND season < ? ORDER BY 1 DESC LIMIT ?"
    )
    return [season for (season,) in db.execute(query, (chat, season, most))]


def groups_of(db: Connection, person: int, season: int) -> list[int]:
    query = "SELECT DISTINCT chat FROM league WHERE person = ? AND season = ?"
    return [chat for (chat,) in db.execute(query, (person, season))]


def note_podium(db: Connection, chat: int, season: int) -> bool:
    """Returns whether it is news."""
    return db.execute("INSERT OR IGNORE INTO podiums VALUES (?, ?)", (chat, season)).rowcount == 1


def titles(db: Connection, chat: int, most: int) -> dict[int, int]:
    """How many tournaments each has ever won, the most first."""
    query = f"""SELECT person, count(*) FROM champions WHERE chat = ? AND {NOT_BANNED}
        GROUP BY person ORDER BY 2 DESC, max(id) LIMIT ?"""
    return dict(db.execute(query, (chat, most)))


def add_champion(db: Connection, chat: int, champion: Champion) -> None:
    query = "INSERT INTO champions (chat, person, at, among) VALUES (?, ?, ?, ?)"
    db.execute(query, (chat, *champion))


def champions(db: Connection, chat: int, most: int) -> list[Champion]:
    query = f"""SELECT person, at, among FROM champions WHERE chat = ? AND {NOT_BANNED}
        ORDER BY id DESC LIMIT ?"""
    return [Champion(*row) for row in db.execute(query, (chat, most))]


def add_finish(db: Connection, person: int, hand: int, solo: bool, finish: Finish) -> None:
    db.execute("INSERT INTO finishes VALUES (?, ?, ?, ?, ?)", (person, solo, hand, *finish))


def finishes(db: Connection, person: int, solo: bool) -> list[Finish]:
    """Newest first."""
    query = "SELECT rank, among FROM finishes WHERE person = ? AND solo = ? ORDER BY hand DESC"
    return [Finish(*row) for row in db.execute(query, (person, solo))]
