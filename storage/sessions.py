"""Stored sessions: each game's state as text, its clock, and how far its chat has seen it."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from storage import ledger


class Place(NamedTuple):
    chat: int
    thread: int = 0  # a forum topic

    @property
    def private(self) -> bool:
        return self.chat > 0


class Timing(NamedTuple):
    clock_from: float | None = None  # when the present turn was shown
    due_at: float | None = None
    stuck_since: float | None = None  # the chat has been unreachable since


class Posting(NamedTuple):
    """The session's newest message."""

    shown: int = 0  # the version it shows
    told: int = 0  # how many results have been posted
    message_id: int | None = None
    copy: int = 0
    picture: str | None = None
    keep: str | None = None  # what it is a lasting record of, if anything


class Session(NamedTuple):
    id: int
    game: str
    place: Place
    open: bool
    version: int
    timing: Timing
    posting: Posting
    state: str

    def __repr__(self) -> str:
        return f"Session({self.id})"  # the state holds hidden cards


_SELECT = """SELECT id, game, chat, thread, open, version, clock_from, due_at, stuck_since,
    shown, told, message_id, copy, picture, keep, state FROM sessions"""


def create(db: Connection, game: str, place: Place, state: str) -> Session:
    query = "INSERT INTO sessions (game, chat, thread, state) VALUES (?, ?, ?, ?)"
    made = db.execute(query, (game, *place, state)).lastrowid
    assert made is not None
    ledger.open_account(db, ledger.session_account(made))
    return Session(made, game, place, True, 0, Timing(), Posting(), state)


def by_id(db: Connection, session: int) -> Session | None:
    return next(_select(db, "id = ?", session), None)


def open_at(db: Connection, game: str, place: Place) -> Session | None:
    return next(_select(db, "open AND chat = ? AND thread = ? AND game = ?", *place, game), None)


def live_in(db: Connection, chat: int) -> list[Session]:
    """A chat's sessions that are open or still have something to show."""
    return [
        *_select(db, "open AND chat = ?", chat),
        *_select(db, "shown < version AND chat = ? AND NOT open", chat),
    ]


def every(db: Connection) -> Iterator[Session]:
    return _select(db, "1")


def due(db: Connection, now: float, most: int) -> list[int]:
    query = "SELECT id FROM sessions WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return [session for (session,) in db.execute(query, (now, most))]


def behind(db: Connection) -> list[tuple[int, int]]:
    """The chat and id of each session worth a redraw. One given up on waits for its chat."""
    return db.execute(
        "SELECT chat, id FROM sessions WHERE shown < version"
        " AND (stuck_since IS NULL OR due_at IS NOT NULL)"
    ).fetchall()


def save(db: Connection, session: Session) -> None:
    db.execute(
        "UPDATE sessions SET version = ?, clock_from = ?, due_at = ?, stuck_since = ?, state = ?"
        " WHERE id = ?",
        (session.version, *session.timing, session.state, session.id),
    )
    if not session.open:
        db.execute("UPDATE sessions SET open = 0 WHERE id = ?", (session.id,))


def save_posting(db: Connection, session: int, timing: Timing, posting: Posting) -> None:
    db.execute(
        "UPDATE sessions SET clock_from = ?, due_at = ?, stuck_since = ?,"
        " shown = ?, told = ?, message_id = ?, copy = ?, picture = ?, keep = ? WHERE id = ?",
        (*timing, *posting, session),
    )


def move(db: Connection, session: int, chat: int) -> None:
    # Message ids belong to one chat, so the session starts with none in the new one.
    db.execute(
        "UPDATE sessions SET chat = ?, version = version + 1, message_id = NULL WHERE id = ?",
        (chat, session),
    )


def stop_clocks(db: Connection, nothing_before: float) -> None:
    """Have every running turn shown again, and put off whatever else is due."""
    db.execute(
        "UPDATE sessions SET clock_from = NULL, due_at = NULL, version = version + 1"
        " WHERE due_at IS NOT NULL AND clock_from IS NOT NULL"
    )
    db.execute("UPDATE sessions SET due_at = ? WHERE due_at < ?", (nothing_before, nothing_before))


def _select(db: Connection, where: str, *values: Any) -> Iterator[Session]:
    for row in db.execute(f"{_SELECT} WHERE {where}", values):
        place, timing, posting = Place(*row[2:4]), Timing(*row[6:9]), Posting(*row[9:15])
        yield Session(row[0], row[1], place, bool(row[4]), row[5], timing, posting, row[15])
