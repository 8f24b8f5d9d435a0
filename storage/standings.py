"""Net results by chat and by week."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from storage.access import NOT_BANNED

EVERY_CHAT = 0
ALL_TIME = 0

_ADD_UP = "ON CONFLICT (chat, week, person) DO UPDATE SET net = net + excluded.net"


class Standing(NamedTuple):
    person: int
    rank: int  # equal results share one
    among: int
    net: int


def week_of(at: float) -> int:
    """Weeks start on Monday, UTC. Day 0 of the epoch was a Thursday."""
    return (int(at) // 86400 + 3) // 7


def week_start(at: float) -> int:
    return (7 * week_of(at) - 3) * 86400


def add(db: Connection, chat: int, at: float, nets: Mapping[int, int]) -> None:
    boards = [(where, week) for where in {chat, EVERY_CHAT} for week in (week_of(at), ALL_TIME)]
    db.executemany(
        f"INSERT INTO standings VALUES (?, ?, ?, ?) {_ADD_UP}",
        [(*board, *result) for board in boards for result in nets.items()],
    )


def leaders(db: Connection, chat: int, week: int, most: int) -> list[Standing]:
    rows = db.execute(
        "SELECT person, rank() OVER (ORDER BY net DESC), count(*) OVER (), net FROM standings"
        f" WHERE chat = ? AND week = ? AND {NOT_BANNED} ORDER BY net DESC, person LIMIT ?",
        (chat, week, most),
    )
    return [Standing(*row) for row in rows]


def standing(db: Connection, chat: int, week: int, person: int) -> Standing | None:
    board = f"FROM standings WHERE chat = ? AND week = ? AND {NOT_BANNED}"
    own = db.execute(f"SELECT net {board} AND person = ?", (chat, week, person)).fetchone()
    if own is None:
        return None
    if chat == EVERY_CHAT:  # there are far fewer different results than people
        query = """SELECT sum(people * (net > :net)), sum(people) FROM (
            SELECT people, net FROM net_counts WHERE week = :week UNION ALL
            SELECT -1, net FROM standings WHERE chat = :chat AND week = :week
                AND person IN (SELECT chat FROM bans WHERE chat > 0))"""
        ahead, among = db.execute(query, {"net": own[0], "week": week, "chat": chat}).fetchone()
    else:
        query = f"SELECT sum(net > ?), count(*) {board}"
        ahead, among = db.execute(query, (own[0], chat, week)).fetchone()
    return Standing(person, ahead + 1, among, own[0])


def move(db: Connection, old: int, new: int) -> None:
    moved = "SELECT ?, week, person, net FROM standings WHERE chat = ?"
    db.execute(f"INSERT INTO standings {moved} {_ADD_UP}", (new, old))
    db.execute("DELETE FROM standings WHERE chat = ?", (old,))
