"""What delivery reports back: a frame was shown, or a chat is unreachable, back, or moved."""

from games.sessions import promises
from games.sessions.croupier import IDLE_SECONDS, commit, timing, turn_of
from games.sessions.frames import BuraView, Frame
from games.sessions.table import TABLE
from games.sessions.turns import abandoned
from games.sessions.work import YURDON, Redraw, Work
from storage import preferences, sessions, standings
from storage.sessions import Place, Posting, Session, Timing


def shown(work: Work, frame: Frame, posting: Posting) -> None:
    """Start the turn's clock, unless the move has been made meanwhile."""
    session = sessions.by_id(work.db, frame.session)
    assert session
    if session.place != frame.place:  # it has moved to a supergroup since
        return
    clock = session.timing
    if posting.shown == session.version:  # an older frame may have left before the chat was lost
        clock = clock._replace(stuck_since=None)
    if session.game == YURDON and clock.clock_from is None:
        table = TABLE.load(session.state)
        if table.dealt:
            seen = work.now if frame.turn == turn_of(table) else None
            clock = timing(session, table, clock._replace(clock_from=seen), work.now)
    if isinstance(frame.view, BuraView) and frame.view.next_hash:
        promises.mark_promised(work, frame.place.chat, frame.view.next_hash)
    sessions.save_posting(work.db, session.id, clock, posting)


def unreachable(work: Work, chat: int, only: int | None = None) -> None:
    """Pause a chat's sessions, or just one: a closed topic does not stop the others."""
    for session in sessions.live_in(work.db, chat):
        if only in (None, session.id) and session.timing.stuck_since is None:
            clock = session.timing._replace(stuck_since=work.now)
            if session.game == YURDON and (table := TABLE.load(session.state)).dealt:
                clock = timing(session, table, clock, work.now)
            sessions.save(work.db, session._replace(version=session.version + 1, timing=clock))


def resume(work: Work, chat: int) -> None:
    """Something has changed in the chat, so whatever is paused there gets another try."""
    behind = (s for s in sessions.live_in(work.db, chat) if s.posting.shown < s.version)
    work.redraws += [Redraw(chat, session.id, urgent=True) for session in behind]


def superseded(work: Work, chat: int, session_id: int, message_id: int) -> bool:
    """After a stale tap: whether its message is an old one. The newest is drawn again."""
    session = sessions.by_id(work.db, session_id)
    if session is None or session.place.chat != chat:
        return False
    newest = session.posting.message_id
    if newest is not None and message_id < newest:
        return True
    if session.posting.shown == session.version:
        work.save(session, urgent=False)
    else:
        work.redraws.append(Redraw(chat, session.id, urgent=False))
    return False


def restart_clocks(work: Work) -> list[tuple[int, int]]:
    """After an outage nobody is timed out before their turn has been shown again.

    Returns the chat and id of each session that needs a redraw.
    """
    sessions.stop_clocks(work.db, nothing_before=work.now + IDLE_SECONDS)
    return sessions.behind(work.db)


def migrate(work: Work, old: int, new: int) -> None:
    """A group has become a supergroup. Hearing of it twice does no harm."""
    for session in sessions.live_in(work.db, old):
        rival = sessions.open_at(work.db, YURDON, Place(new, session.place.thread))
        if rival and session.open:
            # A table was opened on both sides of the change. The one in mid-hand stays.
            _abandon(work, session if TABLE.load(rival.state).dealt else rival)
        sessions.move(work.db, session.id, new)
        moved = sessions.by_id(work.db, session.id)
        assert moved
        clock = timing(moved, TABLE.load(moved.state), Timing(), work.now)
        work.save(moved._replace(timing=clock))
    preferences.move(work.db, old, new)
    standings.move(work.db, old, new)


def _abandon(work: Work, session: Session) -> None:
    table = TABLE.load(session.state)
    commit(work, session, table, abandoned(table))
