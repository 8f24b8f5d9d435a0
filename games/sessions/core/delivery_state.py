"""What delivery reports back: a snapshot was shown, or a chat is unreachable, back, or moved."""

from dataclasses import replace
from typing import NamedTuple

from games.sessions.core import timing
from games.sessions.core.snapshots import DELIVERY, Delivery, ShownTurn, Snapshot
from games.sessions.core.transaction import Redraw, Transaction
from games.sessions.registry import KINDS
from storage import chats, sessions
from storage.sessions import Place, Session

JUST_SHOWN_SECONDS = 2  # a stale tap this soon after a redraw was made before it
MOST_TURNS = 16  # a circle at the largest table


class Posted(NamedTuple):
    """A message that has just been sent or edited."""

    message_id: int
    picture: str | None
    keep: str | None
    has_buttons: bool
    date: int  # by Telegram's clock


class OldMessages(NamedTuple):
    delete: tuple[int, ...] = ()
    lose_buttons: tuple[int, ...] = ()
    kept: int | None = None  # it stays in the chat as a record
    shrink: int | None = None  # it stays for the hand, as one line


def shown(tx: Transaction, snapshot: Snapshot, posted: Posted | None) -> OldMessages:
    """Record what the chat now shows, and start the timer that was waiting for it.

    `posted` is None for a result that could not be drawn.
    """
    session = sessions.by_id(tx.db, snapshot.session)
    assert session
    if session.place.chat != snapshot.place.chat:  # it has moved to a supergroup since
        return OldMessages()
    old = DELIVERY.load(session.delivery)
    new = replace(old, results=snapshot.result or old.results, on_result=False, buried=True)
    if new.results > old.results:
        new = replace(new, lost_for=0)
    elif session.unreachable_since is not None:
        new = replace(new, lost_for=tx.now - session.unreachable_since)
    if not (snapshot.live and posted):
        _save(tx, session, replace(new, turns=()))
        return OldMessages()
    new, old_messages = _showing(tx, new, snapshot, posted)
    _save(tx, _with_timer_started(tx, session._replace(shown=snapshot.version), snapshot), new)
    KINDS[session.kind].on_shown(tx, session, snapshot.view)
    return old_messages


def newest(tx: Transaction, place: Place, replying_to: int | None) -> Session | None:
    """The game that a message in private is meant for: the one it answers, or else the lowest."""

    def nearness(session: Session) -> tuple[bool, bool, int]:
        delivery = DELIVERY.load(session.delivery)
        on_its_way = session.reposts > delivery.reposts or delivery.message_id is None
        # Of two on their way, one that takes no typed bets is the safer guess.
        position = (not KINDS[session.kind].TYPED_MOVES) if on_its_way else max(delivery.messages)
        return replying_to in delivery.messages, on_its_way, position

    here = [s for s in sessions.live_in(tx.db, place.chat) if s.open and s.place == place]
    return max(here, key=nearness, default=None)


def add_copy(tx: Transaction, place: Place, message_id: int) -> None:
    """A reply to that message is one to the game, and it goes when the hand is over."""
    if session := newest(tx, place, None):
        delivery = DELIVERY.load(session.delivery)
        _save(tx, session, replace(delivery, copies=(*delivery.copies, message_id)))


def not_drawn(tx: Transaction, session_id: int) -> None:
    """A bug keeps the session from its chat, so a clock that runs from being shown stops."""
    session = sessions.by_id(tx.db, session_id)
    if session and session.timer and session.timer.on_show:
        sessions.save(tx.db, timing.reset(session, tx.now))


def unreachable(tx: Transaction, chat: int, only: int | None = None) -> None:
    """Pause a chat's sessions, or just one: a closed topic does not stop the others."""
    for session in sessions.live_in(tx.db, chat):
        if only in (None, session.id) and session.unreachable_since is None:
            paused = _with_reach(tx, session, tx.now - DELIVERY.load(session.delivery).lost_for)
            sessions.save(tx.db, paused._replace(version=session.version + 1))


def blocked(tx: Transaction, chat: int, by: int, thread: int | None = None) -> None:
    """Someone has removed or muted the bot, or closed a topic, where it may still be heard."""
    for session in _live(tx, chat, thread):
        delivery = DELIVERY.load(session.delivery)
        _save(tx, session, replace(delivery, blocked_by=(*{*delivery.blocked_by, by},)))
    if thread is None:
        unreachable(tx, chat)


def unblocked(tx: Transaction, chat: int, thread: int | None = None) -> None:
    """Whatever is paused there gets another try."""
    for session in _live(tx, chat, thread):
        _save(tx, session, replace(DELIVERY.load(session.delivery), blocked_by=()))
        if session.shown < session.version:
            tx.redraws.append(Redraw(chat, session.id, urgent=True))


def refresh(tx: Transaction, chat: int, session_id: int, message_id: int, gone: bool) -> bool:
    """After a stale tap: whether its message is an old one. The newest is drawn again."""
    session = sessions.by_id(tx.db, session_id)
    if session is None or session.place.chat != chat:
        return False
    delivery = DELIVERY.load(session.delivery)
    if delivery.message_id is not None and message_id < delivery.message_id:
        return True
    if gone and session.open:
        tx.repost(session, urgent=False)
    elif session.shown < session.version:
        tx.redraws.append(Redraw(chat, session.id, urgent=False))
    elif abs(tx.now - delivery.shown_at) > JUST_SHOWN_SECONDS:
        tx.redraw(session, urgent=False)
    return False


def bring_down(tx: Transaction, chat: int, session_id: int) -> None:
    """Show a game again, at the bottom of its chat."""
    session = sessions.by_id(tx.db, session_id)
    if session and session.open and session.place.chat == chat:
        tx.repost(session)


def bring_down_held(tx: Transaction, person: int) -> None:
    """Show again whatever holds the person's chips in their private chat."""
    for session in sessions.live_in(tx.db, person):
        kind = KINDS[session.kind]
        if session.open and kind.held(session, kind.load(session)).chips:
            tx.repost(session)


def migrate(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup. Hearing of it twice does no harm."""
    for session in sessions.live_in(tx.db, old):
        place, kind = session.place._replace(chat=new, root=0), KINDS[session.kind]
        if session.open and (rival := sessions.open_at(tx.db, session.kind, place)):
            # One was opened on each side of the change. The one with chips in it stays.
            loser = session if kind.held(rival, kind.load(rival)).chips else rival
            kind.abandon(tx, loser, kind.load(loser), ())
        moved = sessions.by_id(tx.db, session.id)
        assert moved
        moved = _without_messages(sessions.move(tx.db, moved, place))
        tx.redraw(timing.reset(moved._replace(unreachable_since=None), tx.now))
    chats.move(tx.db, old, new)


def change_bot(tx: Transaction, bot_id: int) -> bool:
    """Message ids belong to one bot. Returns whether the database was last used by another."""
    if changed := chats.change_bot(tx.db, bot_id):
        for session in list(sessions.every(tx.db)):
            if session.open or session.shown < session.version:
                sessions.save(tx.db, _without_messages(session))
    return changed


def _showing(
    tx: Transaction, old: Delivery, snapshot: Snapshot, posted: Posted
) -> tuple[Delivery, OldMessages]:
    new = replace(
        old,
        message_id=posted.message_id,
        picture=posted.picture,
        keep=posted.keep,
        has_buttons=posted.has_buttons,
        reposts=snapshot.reposts,
        shown_at=tx.now,
        on_result=snapshot.result is not None,
        buried=False,
    )
    if snapshot.turn != old.turn:
        turns = (*old.turns, ShownTurn(snapshot.turn, posted.date)) if snapshot.turn else ()
        new = replace(new, turns=turns[-MOST_TURNS:])
    replaced = old.message_id if posted.message_id != old.message_id else None
    if posted.message_id != old.message_id:
        new = replace(new, posted_at=tx.now, blocked_by=())
    if replaced and old.keep not in (None, posted.keep):
        kept = OldMessages(old.copies, (replaced,) * old.has_buttons, kept=replaced)
        return replace(new, copies=()), kept
    copies = (*old.copies, replaced) if replaced else old.copies
    # In a group the bot never hears a reply to a deleted message, so a copy lasts a circle.
    if old.turn and new.turn and not snapshot.place.private:
        most = 2 * snapshot.circle + 1  # each turn may make two: itself, and its reminder
        return replace(new, copies=copies[-most:]), OldMessages(copies[:-most], shrink=replaced)
    return replace(new, copies=()), OldMessages(copies)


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


def _without_messages(session: Session) -> Session:
    delivery = DELIVERY.load(session.delivery)
    bare = replace(delivery, message_id=None, copies=(), blocked_by=())
    return session._replace(delivery=DELIVERY.dump(bare))


def _live(tx: Transaction, chat: int, thread: int | None) -> list[Session]:
    return [s for s in sessions.live_in(tx.db, chat) if thread in (None, s.place.thread)]


def _save(tx: Transaction, session: Session, delivery: Delivery) -> None:
    sessions.save(tx.db, session._replace(delivery=DELIVERY.dump(delivery)))
