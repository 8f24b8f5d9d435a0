"""Bans, and which supergroup each group became, so that an allowed group stays allowed."""

from sqlite3 import Connection

NOT_BANNED = "person NOT IN (SELECT chat FROM bans)"  # for the query of a board


def is_banned(db: Connection, who: int) -> bool:
    return db.execute("SELECT 1 FROM bans WHERE chat = ?", (who,)).fetchone() is not None


def bans(db: Connection) -> list[int]:
    return [who for (who,) in db.execute("SELECT chat FROM bans")]


def banned_groups(db: Connection) -> list[int]:
    return [chat for (chat,) in db.execute("SELECT chat FROM bans WHERE chat < 0")]


def ban(db: Connection, who: int) -> None:
    db.execute("INSERT OR IGNORE INTO bans VALUES (?)", (who,))


def unban(db: Connection, who: int) -> bool:
    return db.execute("DELETE FROM bans WHERE chat = ?", (who,)).rowcount == 1


def note_upgrade(db: Connection, old: int, new: int) -> None:
    db.execute("INSERT OR IGNORE INTO upgrades VALUES (?, ?)", (new, old))


def earlier_id(db: Connection, chat: int) -> int | None:
    row = db.execute("SELECT old FROM upgrades WHERE new = ?", (chat,)).fetchone()
    return int(row[0]) if row else None


def later_id(db: Connection, chat: int) -> int | None:
    row = db.execute("SELECT new FROM upgrades WHERE old = ?", (chat,)).fetchone()
    return int(row[0]) if row else None


def present_id(db: Connection, chat: int) -> int:
    return later_id(db, chat) or chat


def upgrades(db: Connection) -> list[tuple[int, int]]:
    """Each group's old id and its new one."""
    return db.execute("SELECT old, new FROM upgrades").fetchall()
