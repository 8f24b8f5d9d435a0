"""Stored sessions: each game's state as text, its timer, and how far its chat has seen it."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from storage import ledger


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


class Session(NamedTuple):
    id: int
    kind: str
    place: Place
    state: str
    open: bool = True
    version: int = 0
    timer: Timer | None = None
    due_at: float | None = None
    reminded_at: float | None = None  # when the reminder fell due
    unreachable_since: float | None = None
    reposts: int = 0  # how many times a new message has been asked for
    notice: str | None = None  # why, the last time
    shown: int = 0  # the version that the chat shows
    delivery: str = "{}"

    @property
    def reminded(self) -> bool:
        return self.reminded_at is not None

    def __repr__(self) -> str:
        return f"Session({self.id})"  # the state holds hidden cards


_SELECT = """SELECT id, kind, chat, thread, root, state, open, version,
    timer, timer_seconds, timer_on_show, timer_remind, due_at, reminded_at,
    unreachable_since, reposts, notice, shown, delivery FROM sessions"""


def create(db: Connection, kind: str, place: Place, state: str) -> Session:
    query = "INSERT INTO sessions (kind, chat, thread, root, state) VALUES (?, ?, ?, ?, ?)"
    made = db.execute(query, (kind, *place, state)).lastrowid
    assert made is not None
    ledger.open_account(db, ledger.session_account(made))
    return Session(made, kind, place, state)


def by_id(db: Connection, session: int) -> Session | None:
    return next(_select(db, "id = ?", session), None)


def open_at(db: Connection, kind: str, place: Place) -> Session | None:
    where = "open AND chat = ? AND thread = ? AND kind = ?"
    return next(_select(db, where, place.chat, place.thread, kind), None)


def open_in(db: Connection, kind: str, chat: int) -> list[Session]:
    """In whichever of the chat's topics."""
    return list(_select(db, "open AND chat = ? AND kind = ?", chat, kind))


def live_in(db: Connection, chat: int) -> list[Session]:
    """A chat's sessions that are open or still have something to show."""
    return [
        *_select(db, "open AND chat = ?", chat),
        *_select(db, "shown < version AND chat = ? AND NOT open", chat),
    ]


def open_mentioning(db: Connection, kind: str, number: int) -> list[Session]:
    """Those whose state has these digits anywhere, which spares parsing all the others."""
    return list(_select(db, "open AND kind = ? AND instr(state, ?)", kind, str(number)))


def groups_in_play(db: Connection) -> list[int]:
    query = "SELECT DISTINCT chat FROM sessions WHERE open AND chat < 0"
    return [chat for (chat,) in db.execute(query)]


def every(db: Connection) -> Iterator[Session]:
    return _select(db, "1")


def due(db: Connection, now: float, most: int) -> list[tuple[int, int, float]]:
    """Each by its chat, its id and its due time."""
    query = "SELECT chat, id, due_at FROM sessions WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return db.execute(query, (now, most)).fetchall()


def behind(db: Connection) -> list[tuple[int, int]]:
    """The chat and id of each session worth a redraw. One given up on waits for its chat."""
    return db.execute(
        "SELECT chat, id FROM sessions WHERE shown < version"
        " AND (unreachable_since IS NULL OR due_at IS NOT NULL)"
    ).fetchall()


def save(db: Connection, session: Session) -> None:
    """Everything but its place, which `move` changes."""
    db.execute(
        """UPDATE sessions SET state = ?, version = ?,
            timer = ?, timer_seconds = ?, timer_on_show = ?, timer_remind = ?,
            due_at = ?, reminded_at = ?, unreachable_since = ?, reposts = ?, notice = ?,
            shown = ?, delivery = ? WHERE id = ?""",
        (
            *(session.state, session.version, *(session.timer or [None] * 4)),
            *(session.due_at, session.reminded_at, session.unreachable_since),
            *(session.reposts, session.notice, session.shown, session.delivery, session.id),
        ),
    )
    if not session.open:
        db.execute("UPDATE sessions SET open = 0 WHERE id = ?", (session.id,))


def move(db: Connection, session: Session, place: Place) -> Session:
    if place != session.place:
        query = "UPDATE sessions SET chat = ?, thread = ?, root = ? WHERE id = ?"
        db.execute(query, (*place, session.id))
    return session._replace(place=place)


def stop_timers(db: Connection, nothing_before: float) -> None:
    """Have whatever runs from being shown, shown again. Put off whatever else is due."""
    db.execute(
        "UPDATE sessions SET due_at = NULL, reminded_at = NULL, version = version + 1"
        " WHERE due_at IS NOT NULL AND timer_on_show AND unreachable_since IS NULL"
    )
    db.execute(
        "UPDATE sessions SET reminded_at = NULL, version = version + 1"
        " WHERE shown < version AND reminded_at IS NOT NULL"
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
        timer = Timer(row[8], row[9], bool(row[10]), bool(row[11])) if row[8] else None
        head = row[0], row[1], Place(*row[2:5]), row[5], bool(row[6]), row[7]
        yield Session(*head, timer, *row[12:])
