"""Stored displays. A display is one session as it is shown in one chat."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from storage.sessions import Place


class Display(NamedTuple):
    session: int
    place: Place
    kind: str
    open: bool = True  # it closes with its session, or when its viewer leaves the game
    language: str | None = None  # that its viewer speaks, if it is not the game's own
    version: int = 0
    shown: int = 0  # the version that the chat shows
    reposts: int = 0  # how many times a new message has been asked for
    notice: str | None = None  # why, the last time
    unreachable: bool = False
    active_at: float = 0  # when a change last came from this chat
    delivery: str = "{}"
    refused: int = 0  # the version that the chat would not take

    @property
    def viewer(self) -> int | None:
        """None is a whole group."""
        return self.place.chat if self.place.private else None

    def reposted(self, notice: str | None) -> "Display":
        return self._replace(reposts=self.reposts + 1, notice=notice)


_SELECT = """SELECT session, chat, thread, root, kind, open, language,
    version, shown, reposts, notice, unreachable, active_at, delivery, refused FROM displays"""


def create(db: Connection, display: Display) -> Display:
    """It takes the place of one that the chat has had of that session."""
    query = "DELETE FROM displays WHERE session = ? AND chat = ?"
    db.execute(query, (display.session, display.place.chat))
    db.execute(
        f"INSERT INTO displays VALUES ({', '.join('?' * 15)})",
        (display.session, *display.place, *display[2:]),
    )
    return display


def find(db: Connection, session: int, chat: int) -> Display | None:
    return next(iter(_select(db, "session = ? AND chat = ?", session, chat)), None)


def of(db: Connection, session: int) -> list[Display]:
    return _select(db, "session = ?", session)


def open_of(db: Connection, session: int) -> list[Display]:
    return _select(db, "session = ? AND +open", session)  # the + keeps to the primary key


def any_behind(db: Connection, session: int) -> bool:
    """Whether a chat that can be reached has yet to be shown the session as it is."""
    return any(d.shown < d.version and not d.unreachable for d in of(db, session))


def live_in(db: Connection, chat: int) -> list[Display]:
    """A chat's displays that are open or still have something to show."""
    return [
        *_select(db, "open AND chat = ?", chat),
        *_select(db, "shown < version AND chat = ? AND NOT open", chat),
    ]


def live(db: Connection) -> list[Display]:
    return _select(db, "open OR shown < version")


def behind(db: Connection) -> list[tuple[int, int]]:
    """The chat and session of each that is worth a redraw. A refused one waits for a change."""
    return db.execute(
        "SELECT displays.chat, session FROM displays CROSS JOIN sessions ON id = session"
        " WHERE shown < version AND (refused < version OR due_at IS NOT NULL)"
    ).fetchall()


def save(db: Connection, display: Display) -> None:
    """Everything but its place, which `move` changes."""
    key = display.session, display.place.chat
    db.execute(
        """UPDATE displays SET language = ?, version = ?, shown = ?, reposts = ?, notice = ?,
            unreachable = ?, active_at = ?, delivery = ?, refused = ?
            WHERE session = ? AND chat = ?""",
        (*display[4:], *key),
    )
    if not display.open:
        db.execute("UPDATE displays SET open = 0 WHERE session = ? AND chat = ?", key)


def move(db: Connection, display: Display, place: Place) -> Display:
    if place != display.place:
        query = "UPDATE displays SET chat = ?, thread = ?, root = ? WHERE session = ? AND chat = ?"
        db.execute(query, (*place, display.session, display.place.chat))
    return display._replace(place=place)


def _select(db: Connection, where: str, *values: Any) -> list[Display]:
    rows = db.execute(f"{_SELECT} WHERE {where}", values)
    return [Display(row[0], Place(*row[1:4]), row[4], bool(row[5]), *row[6:]) for row in rows]
