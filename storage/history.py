"""Finished hands, and each person's running totals, so that no query reads the whole past."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple


class Play(NamedTuple):
    """One person's part in a finished hand."""

    hand: int
    game: str
    ended_at: int
    net: int
    record: str
    session: int
    number: int

    def __repr__(self) -> str:
        return f"Play({self.hand})"  # the record holds hidden cards


class Totals(NamedTuple):
    hands: int
    wins: int
    net: int
    best_net: int
    best_hand: int
    mistakes: float  # expected chips given up by choosing worse than the best
    priced: int  # the Yurdon hands that `mistakes` is for


_PLAYS = """SELECT hand, game, ended_at, net, record, session, number
    FROM plays JOIN hands ON hands.id = plays.hand WHERE person = ?"""


def add(
    db: Connection,
    game: str,
    session: int,
    number: int,
    at: float,
    record: str,
    nets: Mapping[int, int],
    mistakes: Mapping[int, float] | None = None,
) -> int:
    hand = db.execute(
        "INSERT INTO hands (session, number, game, ended_at, record) VALUES (?, ?, ?, ?, ?)",
        (session, number, game, int(at), record),
    ).lastrowid
    db.executemany(
        "INSERT INTO plays VALUES (?, ?, ?)", [(person, hand, net) for person, net in nets.items()]
    )
    db.executemany(
        """INSERT INTO stats (person, game, hands, wins, net, best_net, best_hand, mistakes)
        VALUES (?, ?, 1, ?, ?, ?, ?, ?)
        ON CONFLICT (person, game) DO UPDATE SET
            hands = hands + 1,
            wins = wins + excluded.wins,
            net = net + excluded.net,
            best_net = max(best_net, excluded.net),
            best_hand = CASE WHEN excluded.net > best_net
                THEN excluded.best_hand ELSE best_hand END,
            mistakes = mistakes + excluded.mistakes""",
        [
            (person, game, net > 0, net, net, hand, mistakes[person] if mistakes else 0)
            for person, net in nets.items()
        ],
    )
    assert hand is not None
    for person, chips in (mistakes or {}).items():
        add_cost(db, person, game, hand, chips)
    return hand


def add_cost(db: Connection, person: int, game: str, hand: int, chips: float) -> bool:
    """What a hand's mistake cost, or 0. Returns whether it is news."""
    query = "INSERT OR IGNORE INTO costs VALUES (?, ?, ?, ?)"
    return db.execute(query, (person, game, hand, chips)).rowcount == 1


def add_to_mistakes(db: Connection, person: int, game: str, chips: float) -> None:
    """For a hand that is priced after it was added."""
    db.execute(
        "UPDATE stats SET mistakes = mistakes + ?, priced = priced + 1"
        " WHERE person = ? AND game = ?",
        (chips, person, game),
    )


def cost(db: Connection, person: int, game: str, hand: int) -> float | None:
    query = "SELECT chips FROM costs WHERE person = ? AND game = ? AND hand = ?"
    row = db.execute(query, (person, game, hand)).fetchone()
    return row[0] if row else None


def latest_costs(db: Connection, person: int, game: str, most: int) -> list[float]:
    query = "SELECT chips FROM costs WHERE person = ? AND game = ? ORDER BY hand DESC LIMIT ?"
    return [chips for (chips,) in db.execute(query, (person, game, most))]


def add_plays(db: Connection, hand: int, people: Iterable[int]) -> None:
    """Put a hand in their histories, though it moved no chip of a wallet."""
    db.executemany("INSERT INTO plays VALUES (?, ?, 0)", [(person, hand) for person in people])


def count(db: Connection, person: int, game: str) -> int:
    query = "SELECT hands FROM stats WHERE person = ? AND game = ?"
    row = db.execute(query, (person, game)).fetchone()
    return int(row[0]) if row else 0


def record(db: Connection, session: int, number: int) -> str:
    query = "SELECT record FROM hands WHERE session = ? AND number = ?"
    return str(db.execute(query, (session, number)).fetchone()[0])


def id_of(db: Connection, session: int, number: int) -> int:
    query = "SELECT id FROM hands WHERE session = ? AND number = ?"
    return int(db.execute(query, (session, number)).fetchone()[0])


def chat_of(db: Connection, hand: int) -> int:
    """The group or the person whose game it was."""
    query = "SELECT chat FROM hands JOIN sessions ON sessions.id = session WHERE hands.id = ?"
    return int(db.execute(query, (hand,)).fetchone()[0])


def has_record(db: Connection, session: int, number: int) -> bool:
    query = "SELECT 1 FROM hands WHERE session = ? AND number = ?"
    return db.execute(query, (session, number)).fetchone() is not None


def recent(db: Connection, person: int, skip: int, most: int) -> list[Play]:
    query = f"{_PLAYS} ORDER BY hand DESC LIMIT ? OFFSET ?"
    return [Play(*row) for row in db.execute(query, (person, most, skip))]


def play(db: Connection, person: int, hand: int) -> Play | None:
    row = db.execute(f"{_PLAYS} AND hand = ?", (person, hand)).fetchone()
    return Play(*row) if row else None


def play_in(db: Connection, person: int, session: int, number: int) -> Play | None:
    query = f"{_PLAYS} AND session = ? AND number = ?"
    row = db.execute(query, (person, session, number)).fetchone()
    return Play(*row) if row else None


def totals(db: Connection, person: int) -> dict[str, Totals]:
    query = f"SELECT game, {', '.join(Totals._fields)} FROM stats WHERE person = ?"
    return {game: Totals(*figures) for game, *figures in db.execute(query, (person,))}


def add_rare_hand(db: Connection, person: int, name: str) -> None:
    db.execute(
        "INSERT INTO rare_hands VALUES (?, ?, 1)"
        " ON CONFLICT (person, name) DO UPDATE SET times = times + 1",
        (person, name),
    )


def rare_hands(db: Connection, person: int) -> dict[str, int]:
    return dict(db.execute("SELECT name, times FROM rare_hands WHERE person = ?", (person,)))
