"""What happens when a timer is due, and to all timers after an outage."""

from games.sessions.core import timing
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.timing import UNREACHABLE_SECONDS
from games.sessions.core.transaction import Transaction
from games.sessions.registry import KINDS
from storage import displays, old_messages, sessions

GRACE_SECONDS = 600  # after an outage, for timers that do not wait to be shown


def on_deadline(tx: Transaction, session_id: int) -> None:
    session = sessions.by_id(tx.db, session_id)
    if not (session and session.timer) or session.due_at is None or session.due_at > tx.now:
        return  # it has moved on
    kind = KINDS[session.kind]
    if session.timer.on_show and session.unreachable_since is not None:
        lost = (DELIVERY.load(d.delivery) for d in displays.open_of(tx.db, session.id))
        by = [person for delivery in lost for person in delivery.blocked_by]
        kind.abandon(tx, session, kind.load(session), by)
    elif session.timer.remind and not (session.reminded or session.unseen):
        # The rest of the time starts when the reminder has been posted.
        reminded = session._replace(reminded_at=session.due_at, due_at=None)
        sessions.save(tx.db, timing.unseen(reminded, tx.now) if session.timer.chat else reminded)
        tx.redraw_display(session, tx.display(session, session.acts_in)._replace(notice=None))
    else:
        kind.on_deadline(tx, session, kind.load(session))


def restart_timers(tx: Transaction) -> list[tuple[int, int]]:
    """After an outage nobody is timed out before their turn has been shown again.

    Returns the chat and session of each display that needs a redraw.
    """
    sessions.stop_timers(tx.db, nothing_before=tx.now + GRACE_SECONDS)
    # In case the system clock was set back while the bot was down.
    sessions.set_back(tx.db, tx.now, 0, UNREACHABLE_SECONDS)
    return displays.behind(tx.db)


def set_back(tx: Transaction, seconds: float) -> None:
    """The system clock has been set back, and timers keep their length."""
    sessions.set_back(tx.db, tx.now, seconds, UNREACHABLE_SECONDS)
    old_messages.set_back(tx.db, seconds)
