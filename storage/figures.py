"""Totals for the bot's owner, from the running counts that the schema's triggers keep."""

from sqlite3 import Connection

_DAY = 86400
_TOURNAMENTS = "FROM open_tournaments CROSS JOIN sessions ON sessions.id = open_tournaments.session"


def players_and_hands(db: Connection, midnight: float) -> tuple[int, int]:
    """How many people have played since then, and how many hands have ended."""
    query = "SELECT total(last_players), total(hands) FROM days WHERE day >= ?"
    players, hands = db.execute(query, (midnight // _DAY,)).fetchone()
    return int(players), int(hands)


def has_played(db: Connection, person: int, midnight: float) -> bool:
    query = "SELECT 1 FROM last_played WHERE person = ? AND day >= ?"
    return db.execute(query, (person, midnight // _DAY)).fetchone() is not None


def tournaments_played_since(db: Connection, since: float) -> list[str]:
    """The states of the open tournaments in which a hand has ended since then."""
    query = f"""SELECT state {_TOURNAMENTS} WHERE (
        SELECT ended_at FROM hands WHERE session = sessions.id ORDER BY number DESC LIMIT 1) >= ?"""
    return [state for (state,) in db.execute(query, (int(since),))]


def open_games(db: Connection) -> int:
    """Tables of people, hands in progress, and private tournaments, which hold no chips."""
    query = f"""SELECT (SELECT count(*) FROM sessions WHERE open AND chat <= 0)
        + (SELECT count(*) FROM private_stakes)
        + (SELECT count(*) {_TOURNAMENTS} WHERE chat > 0 AND id NOT IN private_stakes)"""
    return int(db.execute(query).fetchone()[0])


def house_results(db: Connection) -> dict[str, int]:
    """By game."""
    return dict(db.execute("SELECT game, net FROM house"))


def size(db: Connection) -> int:
    (pages,), (page_size,) = (db.execute(f"PRAGMA page_{p}").fetchone() for p in ("count", "size"))
    return int(pages * page_size)
