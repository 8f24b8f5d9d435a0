"""Checks the books against themselves and against every session's state."""

from collections.abc import Iterator
from sqlite3 import Connection

from games.sessions.core.codec import Unreadable
from games.sessions.registry import KINDS
from storage import ledger, sessions


def faults(db: Connection) -> Iterator[str]:
    db.execute("BEGIN")  # one snapshot, so that the bot may go on playing
    with db:
        for (finding,) in db.execute("PRAGMA quick_check").fetchall():
            if finding != "ok":
                yield f"the file is damaged: {finding}"
        yield from ledger.faults(db)
        yield from _session_faults(db)


def _session_faults(db: Connection) -> Iterator[str]:
    balances, holdings = ledger.session_balances(db), ledger.holdings(db)
    for session in sessions.every(db):
        balance, holding = balances.pop(session.id, 0), holdings.pop(session.id, {})
        kind = KINDS[session.kind]
        try:
            state = kind.load(session)
            held, in_play = kind.held(session, state)
            yield from (f"session {session.id} {f}" for f in kind.faults(db, session, state))
        except Unreadable as error:
            yield f"session {session.id} has a state that cannot be read: {error}"
            continue
        if balance != held:
            yield f"session {session.id} holds {balance} chips, but its state says {held}"
        if holding != in_play:
            yield f"session {session.id} has chips in play that differ from its state"
        if held and not session.open:
            yield f"session {session.id} is closed with {held} chips in it"
    for missing in balances.keys() | holdings.keys():
        yield f"session {missing} holds chips but does not exist"
