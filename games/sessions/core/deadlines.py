"""What happens when a timer is due, and to all timers after an outage."""

from games.sessions.core.snapshots import DELIVERY
from games.sessions.core.timing import UNREACHABLE_SECONDS
from games.sessions.core.transaction import Transaction
from games.sessions.registry import KINDS
from storage import sessions

GRACE_SECONDS = 600  # after an outage, for timers that do not wait to be shown


def on_deadline(tx: Transaction, session_id: int) -> None:
    session = sessions.by_id(tx.db, session_id)
    if not (session and session.timer) or session.due_at is None or session.due_at > tx.now:
        return  # it has moved on
    kind = KINDS[session.kind]
    if session.timer.on_show and session.unreachable_since is not None:
        kind.abandon(tx, session, kind.load(session), DELIVERY.load(session.delivery).blocked_by)
    elif session.timer.remind and not session.reminded:
        # The rest of the time starts when the reminder has been posted.
        tx.save(session._replace(reminded_at=session.due_at, due_at=None))
    else:
        kind.on_deadline(tx, session, kind.load(session))


def restart_timers(tx: Transaction) -> list[tuple[int, int]]:
    """After an outage nobody is timed out before their turn has been shown again.

    Returns the chat and id of each session that needs a redraw.
    """
    sessions.stop_timers(tx.db, nothing_before=tx.now + GRACE_SECONDS)
    set_back(tx, 0)  # in case that happened while the bot was down
    return sessions.behind(tx.db)


def set_back(tx: Transaction, seconds: float) -> None:
    """The system clock has been set back, and timers keep their length."""
    sessions.set_back(tx.db, tx.now, seconds, UNREACHABLE_SECONDS)
