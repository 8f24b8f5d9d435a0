"""What delivery reports back: a snapshot was shown, or a chat is unreachable, back, or moved."""

from dataclasses import replace

from games.sessions import timing
from games.sessions.registry import KINDS
from games.sessions.snapshots import DELIVERY, Delivery, Snapshot
from games.sessions.transaction import Redraw, Transaction
from storage import preferences, sessions, standings
from storage.sessions import Session

JUST_SHOWN_SECONDS = 2  # a stale tap this soon after a redraw was made before it


def shown(tx: Transaction, snapshot: Snapshot, message: Delivery) -> None:
    """Record what `message` now shows, and start the timer that was waiting for it."""
    session = sessions.by_id(tx.db, snapshot.session)
    assert session
    if session.place.chat != snapshot.place.chat:  # it has moved to a supergroup since
        return
    message = replace(message, results=snapshot.result or message.results, buried=not snapshot.live)
    if snapshot.live:
        message = replace(
            message, reposts=snapshot.reposts, on_result=bool(snapshot.result), shown_at=tx.now
        )
        session = _with_timer_started(tx, session._replace(shown=snapshot.version), snapshot)
        KINDS[session.kind].on_shown(tx, session, snapshot.view)
    sessions.save(tx.db, session._replace(delivery=DELIVERY.dump(message)))


def not_drawn(tx: Transaction, session_id: int) -> None:
    """A bug keeps the session from its chat, so a clock that runs from being shown stops."""
    session = sessions.by_id(tx.db, session_id)
    if session and session.timer and session.timer.on_show:
        sessions.save(tx.db, timing.reset(session, tx.now))


def unreachable(tx: Transaction, chat: int, only: int | None = None) -> None:
    """Pause a chat's sessions, or just one: a closed topic does not stop the others."""
    for session in sessions.live_in(tx.db, chat):
        if only in (None, session.id) and session.unreachable_since is None:
            paused = _with_reach(tx, session, tx.now)
            sessions.save(tx.db, paused._replace(version=session.version + 1))


def resume(tx: Transaction, chat: int) -> None:
    """Something has changed in the chat, so whatever is paused there gets another try."""
    behind = (s for s in sessions.live_in(tx.db, chat) if s.shown < s.version)
    tx.redraws += [Redraw(chat, session.id, urgent=True) for session in behind]


def refresh(tx: Transaction, chat: int, session_id: int, message_id: int) -> bool:
    """After a stale tap: whether its message is an old one. The newest is drawn again."""
    session = sessions.by_id(tx.db, session_id)
    if session is None or session.place.chat != chat:
        return False
    delivery = DELIVERY.load(session.delivery)
    if delivery.message_id is not None and message_id < delivery.message_id:
        return True
    if session.shown < session.version:
        tx.redraws.append(Redraw(chat, session.id, urgent=False))
    elif abs(tx.now - delivery.shown_at) > JUST_SHOWN_SECONDS:
        tx.redraw(session, urgent=False)
    return False


def migrate(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup. Hearing of it twice does no harm."""
    for session in sessions.live_in(tx.db, old):
        place, kind = session.place._replace(chat=new, root=0), KINDS[session.kind]
        if session.open and (rival := sessions.open_at(tx.db, session.kind, place)):
            # One was opened on each side of the change. The one with chips in it stays.
            loser = session if kind.held(rival, kind.load(rival)).chips else rival
            kind.abandon(tx, loser, kind.load(loser))
        moved = sessions.by_id(tx.db, session.id)
        assert moved
        # Message ids belong to one chat, so the session starts with none in the new one.
        delivery = DELIVERY.dump(replace(DELIVERY.load(moved.delivery), message_id=None))
        moved = sessions.move(tx.db, moved, place)
        tx.redraw(timing.reset(moved._replace(delivery=delivery, unreachable_since=None), tx.now))
    preferences.move(tx.db, old, new)
    standings.move(tx.db, old, new)


def _with_timer_started(tx: Transaction, session: Session, snapshot: Snapshot) -> Session:
    if session.unreachable_since is not None:
        if session.shown < session.version:  # this one may have left before the chat was lost
            return session
        session = _with_reach(tx, session, None)
    same = (session.timer, session.reminded) == (snapshot.timer, snapshot.reminded)
    if session.timer and session.due_at is None and same:
        return timing.started(session, tx.now)
    return session


def _with_reach(tx: Transaction, session: Session, unreachable_since: float | None) -> Session:
    session = session._replace(unreachable_since=unreachable_since)
    return timing.reset(session, tx.now) if session.timer and session.timer.on_show else session
