"""Tournaments' lasting results: each group's ratings and champions, and each person's places."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple


class Rating(NamedTuple):
    person: int
    mu: float
    sigma: float
    points: int  # as shown
    titles: int


class Champion(NamedTuple):
    person: int
    at: int
    among: int


class Finish(NamedTuple):
    rank: int
    among: int


_RATINGS = "SELECT person, mu, sigma, points, titles FROM ratings WHERE chat = ?"


def ratings(db: Connection, chat: int, people: Collection[int]) -> dict[int, Rating]:
    rows = db.execute(f"{_RATINGS} AND person IN ({','.join('?' * len(people))})", (chat, *people))
    return {row[0]: Rating(*row) for row in rows}


def best(db: Connection, chat: int) -> list[Rating]:
    return [Rating(*row) for row in db.execute(f"{_RATINGS} ORDER BY points DESC, person", (chat,))]


def save_rating(db: Connection, chat: int, rating: Rating) -> None:
    db.execute("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", (chat, *rating))


def add_champion(db: Connection, chat: int, champion: Champion) -> None:
    query = "INSERT INTO champions (chat, person, at, among) VALUES (?, ?, ?, ?)"
    db.execute(query, (chat, *champion))


def champions(db: Connection, chat: int, most: int) -> list[Champion]:
    query = "SELECT person, at, among FROM champions WHERE chat = ? ORDER BY id DESC LIMIT ?"
    return [Champion(*row) for row in db.execute(query, (chat, most))]


def add_finish(db: Connection, person: int, hand: int, solo: bool, finish: Finish) -> None:
    db.execute("INSERT INTO finishes VALUES (?, ?, ?, ?, ?)", (person, solo, hand, *finish))


def finishes(db: Connection, person: int, solo: bool) -> list[Finish]:
    """Newest first."""
    query = "SELECT rank, among FROM finishes WHERE person = ? AND solo = ? ORDER BY hand DESC"
    return [Finish(*row) for row in db.execute(query, (person, solo))]
