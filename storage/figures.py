"""Totals for the bot's owner."""

from sqlite3 import Connection


def hands_since(db: Connection, since: float) -> int:
    """A tournament's own record, which is number 0, is no hand."""
    query = "SELECT count(*) FROM hands WHERE ended_at >= ? AND number > 0"
    return int(db.execute(query, (int(since),)).fetchone()[0])


def players_since(db: Connection, since: float) -> set[int]:
    """One look-up for each person, so that it does not grow with the history."""
    query = """SELECT id FROM accounts WHERE id > 0 AND EXISTS (
        SELECT 1 FROM plays WHERE person = accounts.id AND hand >= (
            SELECT min(id) FROM hands INDEXED BY hands_ended WHERE ended_at >= ?))"""
    return {person for (person,) in db.execute(query, (int(since),))}


def states_played_since(db: Connection, kind: str, since: float) -> list[str]:
    """Of the open sessions in which a hand has ended since then."""
    query = """SELECT state FROM sessions WHERE open AND kind = ? AND (
        SELECT ended_at FROM hands WHERE session = sessions.id ORDER BY number DESC LIMIT 1) >= ?"""
    return [state for (state,) in db.execute(query, (kind, int(since)))]


def open_games(db: Connection, hand_field: str) -> int:
    """Groups' tables, and hands in progress. A private game stays open for ever between hands."""
    query = """SELECT count(*) FROM sessions WHERE open AND (chat < 0
        OR id IN (SELECT session FROM holdings) OR json_type(state, ?) = 'object')"""
    return int(db.execute(query, (f"$.{hand_field}",)).fetchone()[0])


def house_results(db: Connection) -> dict[str, int]:
    """By game. Whatever people have lost in all, the house has won."""
    return dict(db.execute("SELECT game, -sum(net) FROM stats GROUP BY game"))


def size(db: Connection) -> int:
    (pages,), (page_size,) = (db.execute(f"PRAGMA page_{p}").fetchone() for p in ("count", "size"))
    return int(pages * page_size)
