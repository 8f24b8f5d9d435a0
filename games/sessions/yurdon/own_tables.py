"""The tables of friends at which one person sits."""

from typing import NamedTuple

from games.sessions.core.transaction import Transaction
from games.sessions.yurdon.state import TABLE, YURDON, Table
from games.sessions.yurdon.tables import INVITING
from storage import sessions
from storage.sessions import NO_CHAT, Session

MOST_TABLES = 5


class Summary(NamedTuple):
    session: int
    friends: dict[int, str]  # the others at the table, with their names
    to_act: int | None


def shown_to(tx: Transaction, person: int) -> list[tuple[Session, Table]]:
    """One that they have left is shown until they are out of its hand."""
    shown = (s for s in sessions.open_in(tx.db, YURDON, person) if s.chat == NO_CHAT)
    return [(session, TABLE.load(session.state)) for session in shown]


def of(tx: Transaction, person: int) -> list[tuple[Session, Table]]:
    shown = shown_to(tx, person)
    return [(session, table) for session, table in shown if table.tournament or person in table.ids]


def listed_on(tx: Transaction, shown: Session, person: int) -> tuple[Summary, ...]:
    """Their other tables, if /friend has brought this one down."""
    if shown.chat != NO_CHAT or tx.display(shown, person).notice != INVITING:
        return ()
    others = ((session, table) for session, table in of(tx, person) if session.id != shown.id)
    return tuple(_summary(tx, session, table, person) for session, table in others)


def _summary(tx: Transaction, session: Session, table: Table, person: int) -> Summary:
    friends = sorted(table.playing - {person})
    names = table.venue.names(tx, friends)
    to_act = table.current.to_act if table.current else None
    return Summary(session.id, {friend: names.get(friend, "") for friend in friends}, to_act)
