"""Stored sessions: each game's state as text, and its timer."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from storage import ledger

NO_CHAT = 0  # for a game that is played in each of its players' own


class Place(NamedTuple):
    """Where a message goes."""

    chat: int
    thread: int = 0  # a topic
    root: int = 0  # in a channel's comments, the post that a message must reply to

    @property
    def private(self) -> bool:
        return self.chat > 0


class Timer(NamedTuple):
    """What a session is waiting for. It keeps running for as long as its name stays the same."""

    name: str
    seconds: float
    on_show: bool = False  # it starts only once the chat has been shown the session
    remind: bool = False  # and a reminder comes part of the way through
    chat: int | None = None  # the one that has to be shown it, if the session has several


class Session(NamedTuple):
    id: int
    kind: str
    chat: int  # the group or the person whose game it is, and whose settings it follows
    state: str
    open: bool = True
    timer: Timer | None = None
    due_at: float | None = None
    unseen: bool = False  # it is due then even if the timer's chat is never reached
    reminded_at: float | None = None  # when the reminder fell due
    unreachable_since: float | None = None  # in all of its chats

    @property
    def reminded(self) -> bool:
        return self.reminded_at is not None

    @property
    def waits_to_be_shown(self) -> bool:
        return self.timer is not None and (self.due_at is None or self.unseen)

    @property
    def acts_in(self) -> int:
        """The chat from which the next move is expected."""
        return (self.timer and self.timer.chat) or self.chat

    def __repr__(self) -> str:
        return f"Session({self.id})"  # the state holds hidden cards


_SELECT = """SELECT id, kind, chat, state, open,
    timer, timer_seconds, timer_on_show, timer_remind, timer_chat,
    due_at, unseen, reminded_at, unreachable_since FROM sessions"""


def create(db: Connection, kind: str, chat: int, state: str) -> Session:
    query = "INSERT INTO sessions (kind, chat, state) VALUES (?, ?, ?)"
    made = db.execute(query, (kind, chat, state)).lastrowid
    assert made is not None
    ledger.open_account(db, ledger.session_account(made))
    return Session(made, kind, chat, state)


def by_id(db: Connection, session: int) -> Session | None:
    return next(_select(db, "id = ?", session), None)


def get(db: Connection, session: int) -> Session:
    """One that is known to exist."""
    [found] = _select(db, "id = ?", session)
    return found


def open_at(db: Connection, kind: str, place: Place) -> Session | None:
    """The chat's own that is on display there, which a table of friends is not."""
    shown = "SELECT session FROM displays WHERE open AND chat = ? AND thread = ? AND kind = ?"
    found = _select(db, f"id IN ({shown}) AND chat != {NO_CHAT}", place.chat, place.thread, kind)
    return next(found, None)


def open_in(db: Connection, kind: str, chat: int) -> list[Session]:
    """Those on display in any of the chat's topics."""
    shown = "SELECT session FROM displays WHERE open AND chat = ? AND kind = ?"
    return list(_select(db, f"id IN ({shown})", chat, kind))


def in_groups_mentioning(db: Connection, kind: str, number: int) -> list[Session]:
    """The open ones whose state has these digits anywhere, which spares parsing all the others."""
    return list(
        _select(db, "open AND chat < 0 AND kind = ? AND instr(state, ?)", kind, str(number))
    )


def groups_in_play(db: Connection) -> list[int]:
    query = "SELECT DISTINCT chat FROM sessions WHERE open AND chat < 0"
    return [chat for (chat,) in db.execute(query)]


def every(db: Connection) -> Iterator[Session]:
    return _select(db, "1")


def due(db: Connection, now: float, most: int) -> list[tuple[int, int, float]]:
    """Each by the chat that it waits for, its id and its due time."""
    query = """SELECT coalesce(timer_chat, chat), id, due_at FROM sessions
        WHERE due_at <= ? ORDER BY due_at LIMIT ?"""
    return db.execute(query, (now, most)).fetchall()


def save(db: Connection, session: Session) -> None:
    """Everything but its chat, which `move` changes. Closing it closes its displays."""
    db.execute(
        """UPDATE sessions SET state = ?,
            timer = ?, timer_seconds = ?, timer_on_show = ?, timer_remind = ?, timer_chat = ?,
            due_at = ?, unseen = ?, reminded_at = ?, unreachable_since = ? WHERE id = ?""",
        (session.state, *(session.timer or [None] * 5), *session[6:], session.id),
    )
    if not session.open:
        db.execute("UPDATE sessions SET open = 0 WHERE id = ?", (session.id,))


def move(db: Connection, session: Session, chat: int) -> Session:
    db.execute("UPDATE sessions SET chat = ? WHERE id = ?", (chat, session.id))
    return session._replace(chat=chat)


def stop_timers(db: Connection, nothing_before: float) -> None:
    """Have whatever runs from being shown, shown again. Put off whatever else is due."""
    stopped = """SELECT id FROM sessions
        WHERE due_at IS NOT NULL AND timer_on_show AND unreachable_since IS NULL
        UNION ALL SELECT session FROM displays CROSS JOIN sessions ON id = session
        WHERE shown < version AND reminded_at IS NOT NULL"""
    ids = set(db.execute(stopped))  # for a plain UNION, SQLite 3.54 scans both tables in order
    db.executemany("UPDATE displays SET version = version + 1 WHERE session = ? AND +open", ids)
    db.executemany(
        "UPDATE sessions SET due_at = NULL, unseen = 0, reminded_at = NULL WHERE id = ?", ids
    )
    db.execute("UPDATE sessions SET due_at = ? WHERE due_at < ?", (nothing_before, nothing_before))


def set_back(db: Connection, now: float, seconds: float, unreachable: float) -> None:
    """The system clock has gone back, which leaves timers with more than their length to run.

    `seconds` is by how much, or 0 if that is not known.
    """
    length = "CASE WHEN timer_on_show AND unreachable_since THEN :lost ELSE timer_seconds END"
    db.execute(
        f"UPDATE sessions SET due_at = min(due_at - :seconds, :now + {length})"
        f" WHERE due_at > :now AND due_at > :now + {length}",
        {"now": now, "seconds": seconds, "lost": unreachable},
    )


def _select(db: Connection, where: str, *values: Any) -> Iterator[Session]:
    for row in db.execute(f"{_SELECT} WHERE {where}", values):
        timer = Timer(row[5], row[6], bool(row[7]), bool(row[8]), row[9]) if row[5] else None
        yield Session(row[0], row[1], row[2], row[3], bool(row[4]), timer, *row[10:])
