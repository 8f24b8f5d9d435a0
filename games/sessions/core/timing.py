"""When a session's timer is due. Nobody is timed out on something they could not see."""

from storage.sessions import Session, Timer

REMIND_AFTER = 1 / 3  # of a turn
ON_TIME = 1 / 12  # of a turn. A reminder posted later than this moves the deadline
UNREACHABLE_SECONDS = 3600


def with_timer(session: Session, timer: Timer | None, now: float) -> Session:
    if timer and session.timer and timer.name == session.timer.name:
        return session
    return reset(session._replace(timer=timer), now)


def reset(session: Session, now: float) -> Session:
    timer, lost_at = session.timer, session.unreachable_since
    if timer is None:
        due_at = None
    elif timer.on_show:
        due_at = None if lost_at is None else lost_at + UNREACHABLE_SECONDS
    else:
        due_at = now + timer.seconds
    return session._replace(due_at=due_at, unseen=False, reminded_at=None)


def started(session: Session, now: float) -> Session:
    """The chat has just been shown what the timer waits for, or the reminder of it."""
    assert session.timer
    whole, remind = session.timer.seconds, session.timer.remind
    session = session._replace(unseen=False)
    if not remind:
        return session._replace(due_at=now + whole)
    if session.reminded_at is None:
        return session._replace(due_at=now + REMIND_AFTER * whole)
    on_time = 0 <= now - session.reminded_at <= ON_TIME * whole
    start = session.reminded_at if on_time else now
    return session._replace(due_at=start + (1 - REMIND_AFTER) * whole)


def unseen(session: Session, now: float) -> Session:
    """Others are waiting, so the time runs out even if the timer's own chat cannot be reached."""
    assert session.timer
    share = 1 - REMIND_AFTER if session.reminded else 1
    return session._replace(due_at=now + share * session.timer.seconds, unseen=True)


def deadline(session: Session, now: float) -> float | None:
    """When the timer will run out, if the chat is shown the session now."""
    if session.timer is None:
        return None
    if session.timer.on_show and (session.waits_to_be_shown or session.unreachable_since):
        session = started(session, now)
    assert session.timer
    assert session.due_at is not None
    if session.timer.remind and not session.reminded:
        return session.due_at + (1 - REMIND_AFTER) * session.timer.seconds
    return session.due_at
