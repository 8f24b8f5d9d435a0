"""Updates already acted on, so that a repeated one does nothing."""

from sqlite3 import Connection

KEEP_SECONDS = 3 * 86400  # Telegram gives up on an update after one day


def first_time(db: Connection, key: str, at: float) -> bool:
    return db.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (key, int(at))).rowcount == 1


def before(db: Connection, key: str) -> bool:
    return db.execute("SELECT 1 FROM seen WHERE key = ?", (key,)).fetchone() is not None


def prune(db: Connection, now: float) -> None:
    db.execute("DELETE FROM seen WHERE at < ?", (now - KEEP_SECONDS,))
