"""What delivery reports back: a snapshot was shown, or a chat is unreachable, back, or moved."""

from dataclasses import replace

from games.sessions.core import leftovers, timing
from games.sessions.core.delivery import DELIVERY, Delivery, Posted, ShownTurn
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import Redraw, Transaction
from games.sessions.registry import KINDS
from storage import chats, displays, old_messages, rings, sessions
from storage.displays import Display
from storage.old_messages import Fate, OldMessage
from storage.sessions import NO_CHAT, Place, Session

JUST_SHOWN_SECONDS = 2  # a stale tap this soon after a redraw was made before it
UNDEALT_SECONDS = 20  # after which a group's result is taken to be out of sight
MOST_TURNS = 16  # a circle at the largest table
MOST_ANSWERS = 16  # as a turn among friends can last through days of talk


def shown(tx: Transaction, snapshot: Snapshot, posted: Posted | None) -> float | None:
    """Record what the chat now shows, and start the timer that was waiting for it.

    `posted` is None for a result that could not be drawn. Returns when tidying is due.
    """
    display = displays.find(tx.db, snapshot.session, snapshot.place.chat)
    if display is None:  # it has moved to a supergroup since
        return None
    session, old = sessions.get(tx.db, display.session), DELIVERY.load(display.delivery)
    results = max(snapshot.result or 0, old.results)
    new = replace(old, results=results, on_result=False)
    if new.results > old.results:
        new = replace(new, lost_for=0)
    elif session.unreachable_since is not None:
        new = replace(new, lost_for=tx.now - session.unreachable_since)
    if snapshot.live and posted:
        new = _showing(tx, leftovers.after_replacing(tx, new, snapshot, posted), snapshot, posted)
        # An older version may have left before the chat was lost.
        still_lost = display.unreachable and snapshot.version < display.version
        display = display._replace(shown=snapshot.version, unreachable=still_lost)
        if not still_lost and (timed := _with_timer_started(tx, session, snapshot)) != session:
            sessions.save(tx.db, timed)
    elif posted and posted.keep == old.keep:  # the record has moved there, and left a copy
        new = replace(new, turns=(), answers=(), buried=True, keep=None)
    else:
        new = replace(new, turns=(), answers=(), buried=True)
    _save(tx, display, leftovers.after_moving_on(tx, new, snapshot, posted) if posted else new)
    if snapshot.live and posted:
        if session.chat == NO_CHAT and snapshot.rings and display.active_at <= snapshot.now:
            rings.note(tx.db, snapshot.place.chat, snapshot.calls_for)
        KINDS[session.kind].on_shown(tx, session, snapshot.view)
        if snapshot.turn not in (None, old.turn) and _time_is_up_for(session, snapshot.place.chat):
            KINDS[session.kind].on_shown_late(tx, sessions.get(tx.db, session.id), snapshot.turn)
        if results > old.results and not snapshot.place.private:
            at, chat = tx.now + UNDEALT_SECONDS, snapshot.place.chat
            again = OldMessage(chat, posted.message_id, Fate.POSTED_AGAIN, at, at, session.id)
            old_messages.add(tx.db, again)
    return old_messages.next_due(tx.db, snapshot.place.chat)


def post_again(tx: Transaction, result: OldMessage) -> float | None:
    """In case chatter has buried it. Returns when the chat's tidying is next due."""
    session = sessions.get(tx.db, result.session)
    display, kind = tx.display(session, result.chat), KINDS[session.kind]
    on_show = display.open and DELIVERY.load(display.delivery).message_id == result.id
    if on_show and kind.awaits_deal(kind.load(session)):
        tx.redraw_display(session, tx.bury(session, result.chat), urgent=False)
    return leftovers.replace_entries(tx, result.chat, [result], [])


def add_copy(tx: Transaction, place: Place, message_id: int) -> None:
    """A reply to that message is one to the group's game, and it goes when the hand is over."""
    for display in _live(tx, place.chat, place.thread):
        if display.open:
            delivery = DELIVERY.load(display.delivery)
            _save(tx, display, replace(delivery, copies=(*delivery.copies, message_id)))


def add_answer(tx: Transaction, chat: int, session_id: int, message_id: int) -> None:
    """A reply to that message is one to that private game, until its turn changes."""
    display = displays.find(tx.db, session_id, chat)
    if display and display.open:
        delivery = DELIVERY.load(display.delivery)
        answers = (*delivery.answers, message_id)[-MOST_ANSWERS:]
        _save(tx, display, replace(delivery, answers=answers))


def not_drawn(tx: Transaction, chat: int, session_id: int) -> None:
    """A bug keeps the session from its chat, so a clock that runs from being shown stops."""
    if (display := displays.find(tx.db, session_id, chat)) is None:
        return
    _save(tx, display, replace(DELIVERY.load(display.delivery), cannot_draw=True))
    session = sessions.get(tx.db, session_id)
    if session.timer and session.timer.on_show and session.timer.chat in (None, chat):
        sessions.save(tx.db, timing.reset(session, tx.now))


def unreachable(tx: Transaction, chat: int, only: int | None = None, refused: bool = True) -> None:
    """For a chat's displays, or just one: a closed topic does not stop the others.

    A session pauses once none of its displays can be reached. Unless the chat has `refused`,
    the redraw is still owed, even after a restart.
    """
    for display in displays.live_in(tx.db, chat):
        if only not in (None, display.session):
            continue
        session = sessions.get(tx.db, display.session)
        showing = displays.open_of(tx.db, session.id)
        others = [other for other in showing if other.place.chat != chat and not other.unreachable]
        version = display.version + (not display.unreachable)
        lost = display._replace(unreachable=True, version=version)
        displays.save(tx.db, lost._replace(refused=version if refused else 0))
        if not display.unreachable:
            for other in others:  # which finds out whether they are lost too
                tx.redraw_display(session, other, urgent=False)
        if not others and session.unreachable_since is None:
            since = tx.now - DELIVERY.load(display.delivery).lost_for
            sessions.save(tx.db, _with_reach(tx, session, since))


def blocked(tx: Transaction, chat: int, by: int, thread: int | None = None) -> None:
    """Someone has removed or muted the bot, or closed a topic, where it may still be heard."""
    for display in _live(tx, chat, thread):
        delivery = DELIVERY.load(display.delivery)
        _save(tx, display, replace(delivery, blocked_by=(*{*delivery.blocked_by, by},)))
    if thread is None:
        unreachable(tx, chat)


def unblocked(tx: Transaction, chat: int, thread: int | None = None) -> None:
    """Whatever is paused there gets another try."""
    for display in _live(tx, chat, thread):
        delivery = replace(DELIVERY.load(display.delivery), blocked_by=())
        _save(tx, display._replace(refused=0), delivery)
        if display.shown < display.version:
            tx.redraws.append(Redraw(chat, display.session, urgent=True))


def refresh(tx: Transaction, chat: int, session_id: int, message_id: int, gone: bool) -> bool:
    """After a stale tap: whether its message is not the game's own. That one is drawn again."""
    if (display := displays.find(tx.db, session_id, chat)) is None:
        return False
    session, delivery = sessions.get(tx.db, session_id), DELIVERY.load(display.delivery)
    if delivery.message_id is not None and message_id < delivery.message_id:
        return True
    unrecorded = message_id != delivery.message_id and display.shown == display.version
    if display.open and (gone or unrecorded):
        tx.bring_down(session, display.place, urgent=False)
    elif display.shown < display.version:
        tx.redraws.append(Redraw(chat, session_id, urgent=False))
    elif abs(tx.now - delivery.shown_at) > JUST_SHOWN_SECONDS:
        tx.redraw_display(session, display, urgent=False)
    return unrecorded


def bring_down(tx: Transaction, chat: int, session_id: int) -> None:
    """Show a game again, at the bottom of its chat."""
    if (display := displays.find(tx.db, session_id, chat)) and display.open:
        tx.bring_down(sessions.get(tx.db, session_id), display.place)


def bring_down_held(tx: Transaction, person: int) -> None:
    """Show again whatever holds chips in a person's private chat."""
    for display in displays.live_in(tx.db, person):
        session, kind = sessions.get(tx.db, display.session), KINDS[display.kind]
        if display.open and kind.held(session, kind.load(session)).chips:
            tx.bring_down(session, display.place)


def migrate(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup. Hearing of it twice does no harm."""
    for before in displays.live_in(tx.db, old):
        place, kind = before.place._replace(chat=new, root=0), KINDS[before.kind]
        if before.open and (rival := sessions.open_at(tx.db, before.kind, place)):
            # One was opened on each side of the change. The one with chips in it stays.
            has_chips = kind.held(rival, kind.load(rival)).chips
            loser = sessions.get(tx.db, before.session) if has_chips else rival
            kind.abandon(tx, loser, kind.load(loser), ())
        display = displays.find(tx.db, before.session, old)
        assert display
        session = sessions.move(tx.db, sessions.get(tx.db, display.session), new)
        sessions.save(tx.db, timing.reset(session._replace(unreachable_since=None), tx.now))
        moved = _without_messages(displays.move(tx.db, display, place))
        tx.redraw_display(session, moved._replace(unreachable=False))
    old_messages.remove(tx.db, old_messages.in_chat(tx.db, old))
    chats.move(tx.db, old, new)


def change_bot(tx: Transaction, bot_id: int) -> bool:
    """Message ids belong to one bot. Returns whether the database was last used by another."""
    if changed := chats.change_bot(tx.db, bot_id):
        old_messages.clear(tx.db)
        for display in displays.live(tx.db):
            displays.save(tx.db, _without_messages(display))
    return changed


def _showing(tx: Transaction, old: Delivery, snapshot: Snapshot, posted: Posted) -> Delivery:
    new = replace(
        old,
        message_id=posted.message_id,
        picture=posted.picture,
        keep=posted.keep,
        has_buttons=posted.has_buttons,
        reposts=snapshot.reposts,
        shown_at=tx.now,
        on_result=snapshot.result is not None,
        buried=old.buried and not snapshot.delivery.buried,  # it may have been buried meanwhile
        cannot_draw=False,
    )
    if snapshot.turn != old.turn:
        turns = (*old.turns, ShownTurn(snapshot.turn, posted.date)) if snapshot.turn else ()
        new = replace(new, turns=turns[-MOST_TURNS:], answers=())
    if posted.message_id != old.message_id:
        new = replace(new, posted_at=tx.now, blocked_by=())
        if snapshot.place.private and _cuts_in(tx, old, snapshot, posted):
            new = replace(new, cut_in_at=posted.date)
    return new


def _cuts_in(tx: Transaction, old: Delivery, snapshot: Snapshot, posted: Posted) -> bool:
    """Whether it comes down unasked, from under another game or the refusal of an amount."""
    if posted.is_own:  # they expect it after their move, or a command that fetches it
        return old.buried and snapshot.turn == old.turn
    beside = displays.live_in(tx.db, snapshot.place.chat)
    lowest = max((DELIVERY.load(each.delivery).message_id or 0 for each in beside), default=0)
    return old.buried or lowest > (old.message_id or 0)


def _with_timer_started(tx: Transaction, session: Session, snapshot: Snapshot) -> Session:
    if session.unreachable_since is not None:
        session = _with_reach(tx, session, None)
    if session.timer is None or session.timer != snapshot.timer:
        return session
    if session.timer.chat and snapshot.watching:
        its_own = DELIVERY.load(tx.display(session, session.timer.chat).delivery)
        starts = session.due_at is None and not its_own.cannot_draw
        return timing.unseen(session, tx.now) if starts else session
    if session.waits_to_be_shown and session.reminded == snapshot.reminded:
        return timing.started(session, tx.now)
    return session


def _time_is_up_for(session: Session, chat: int) -> bool:
    """Whether it waits for that chat, on a timer that follows its turn's own."""
    return session.timer is not None and session.timer.chat == chat and not session.timer.on_show


def _with_reach(tx: Transaction, session: Session, unreachable_since: float | None) -> Session:
    session = session._replace(unreachable_since=unreachable_since)
    return timing.reset(session, tx.now) if session.timer and session.timer.on_show else session


def _without_messages(display: Display) -> Display:
    delivery = DELIVERY.load(display.delivery)
    bare = replace(
        delivery,
        message_id=None,
        copies=(),
        answers=(),
        last_result=None,
        traces=None,
        blocked_by=(),
    )
    return display._replace(delivery=DELIVERY.dump(bare))


def _live(tx: Transaction, chat: int, thread: int | None) -> list[Display]:
    return [d for d in displays.live_in(tx.db, chat) if thread in (None, d.place.thread)]


def _save(tx: Transaction, display: Display, delivery: Delivery) -> None:
    displays.save(tx.db, display._replace(delivery=DELIVERY.dump(delivery)))
