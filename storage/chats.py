"""What is kept about chats as a whole, and about the bot that they talk to."""

from sqlite3 import Connection

from storage import access, facts, standings

_BY_CHAT = (
    "preferences",
    "languages",
    "league",
    "podiums",
    "group_names",
    "champions",
    "invitees",
    "nights",
    "night_reminders",
    "challenge_posts",
    "bans",
)


def language(db: Connection, chat: int) -> str | None:
    """That of the last Telegram app heard from there. A person's is that of their private chat."""
    row = db.execute("SELECT language FROM languages WHERE chat = ?", (chat,)).fetchone()
    return str(row[0]) if row else None


def set_language(db: Connection, chat: int, spoken: str) -> None:
    db.execute("REPLACE INTO languages VALUES (?, ?)", (chat, spoken))


def name(db: Connection, chat: int) -> str:
    row = db.execute("SELECT name FROM group_names WHERE chat = ?", (chat,)).fetchone()
    return str(row[0]) if row else ""


def set_name(db: Connection, chat: int, title: str) -> None:
    db.execute("REPLACE INTO group_names VALUES (?, ?)", (chat, title))


def move(db: Connection, old: int, new: int) -> None:
    """A group has become a supergroup, which has a new id."""
    for table in _BY_CHAT:
        db.execute(f"UPDATE OR IGNORE {table} SET chat = ? WHERE chat = ?", (new, old))
        db.execute(f"DELETE FROM {table} WHERE chat = ?", (old,))
    standings.move(db, old, new)
    access.note_upgrade(db, old, new)


def change_bot(db: Connection, bot_id: int) -> bool:
    """Returns whether another bot was here before. Its updates' keys would collide with ours."""
    before = facts.get(db, "bot_id")
    facts.put(db, "bot_id", bot_id)
    if changed := before not in (None, bot_id):
        db.execute("DELETE FROM seen")
    return changed
