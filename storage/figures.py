"""Totals for the bot's owner."""

from sqlite3 import Connection
from typing import NamedTuple


class Activity(NamedTuple):
    players: int
    hands: int


def activity(db: Connection, since: float) -> Activity:
    """A tournament's own record, which is number 0, brings its players but is no hand."""
    first, hands = db.execute(
        "SELECT min(id), coalesce(sum(number > 0), 0) FROM hands INDEXED BY hands_ended"
        " WHERE ended_at >= ?",
        (int(since),),
    ).fetchone()
    query = "SELECT count(DISTINCT person) FROM plays WHERE hand >= ?"
    return Activity(db.execute(query, (first,)).fetchone()[0], hands)


def open_games(db: Connection, table_kind: str) -> int:
    """Tables, and whatever else holds chips."""
    query = """SELECT count(*) FROM sessions WHERE open
        AND (kind = ? OR id IN (SELECT session FROM holdings))"""
    return int(db.execute(query, (table_kind,)).fetchone()[0])


def house_results(db: Connection) -> dict[str, int]:
    """By game. Whatever people have lost in all, the house has won."""
    return dict(db.execute("SELECT game, -sum(net) FROM stats GROUP BY game"))


def size(db: Connection) -> int:
    (pages,), (page_size,) = (db.execute(f"PRAGMA page_{p}").fetchone() for p in ("count", "size"))
    return int(pages * page_size)
