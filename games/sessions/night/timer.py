"""What a booking does when it is due: open entries, start them, or skip the night."""

from dataclasses import replace
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from games.night import Plan
from games.sessions.bura_round import offers
from games.sessions.core.transaction import Person, Transaction
from games.sessions.night import bookings
from games.sessions.night.bookings import BOOKING, ENTRIES_SECONDS, Booking, Off, Tonight
from games.sessions.owner.bans import may_play
from games.sessions.owner.restore import restored_at
from games.sessions.yurdon import tables, tournaments
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.state import Table
from games.sessions.yurdon.transitions import advance, commit
from games.yurdon.tournament import QUORUM_SECONDS, Start
from storage import displays, nights
from storage.sessions import Place, Session

ON_TIME_SECONDS = 60  # any later, and the bot was down
TOO_LATE_SECONDS = 3600
MOST_EMPTY = 3
SOON_SECONDS = 2  # between looks at a game that is in the way, or at entries not yet shown
ENTRIES_CHECK_SECONDS = 60


class Event(StrEnum):
    OPENED = "opened"
    BUSY = "busy"  # it waits for a tournament that is being played there
    MOVED = "moved"  # to the main chat
    MISSED = "missed"
    DESERTED = "deserted"


class News(NamedTuple):
    """What the group is to be told, beyond what its table shows."""

    event: Event
    place: Place
    language: str
    next: Plan | None
    start: Start | None  # of entries that have just opened


def on_deadline(tx: Transaction, chat: int) -> News | None:
    text, due_at = nights.load(tx.db, chat) or ("", None)
    if due_at is None or due_at > tx.now:
        return None  # it has moved on
    booking = BOOKING.load(text)
    if booking.tonight:
        event = _follow(tx, chat, booking, booking.tonight)
    else:
        assert booking.plan
        event = _open(tx, chat, booking, booking.plan, due_at)
    if event is None or not may_play(tx, chat):
        return None
    booking = bookings.load(tx, chat) or booking
    place, start = booking.place(chat), None
    if event is Event.OPENED:
        start = bookings.start_of(tables.find(tx, place)[1])
    language = tx.style(place, booking.language).language
    return News(event, place, language, bookings.upcoming(tx, chat), start)


def _open(tx: Transaction, chat: int, booking: Booking, plan: Plan, due_at: float) -> Event | None:
    place = booking.place(chat)
    moved_on = replace(booking, plan=plan.following(tx.now - TOO_LATE_SECONDS), held_up=False)
    if tx.now - plan.at >= TOO_LATE_SECONDS or _is_barred(tx, chat, due_at):
        bookings.save(tx, chat, moved_on)
        return Event.MISSED
    held_up, busy = booking.held_up or _was_down(tx, due_at), False
    if tables.is_open(tx, place):
        session, table = tables.find(tx, place)
        if _has_lost_topic(booking, session):
            return _move(tx, chat, replace(booking, held_up=held_up))
        busy = table.in_tournament and bool(table.present)
        if not (busy or table.closing):
            commit(tx, session, table, replace(table, closing=Closing.REPLACED))
    if busy or offers.wind_up(tx, place) or tables.is_open(tx, place):
        bookings.save(tx, chat, replace(booking, held_up=held_up or busy), tx.now + SOON_SECONDS)
        return Event.BUSY if busy and not booking.held_up else None
    # The group itself is the opener, so only its admins can close the entries.
    opener = Person(chat, "", booking.language)
    buy_in = min(plan.buy_in, bookings.most_buy_in(tx, place))
    tournaments.open_entries(tx, place, opener, buy_in, True, plan.length, enter=False)
    session, table = tables.find(tx, place)
    late = held_up or plan.at - tx.now < ON_TIME_SECONDS
    start = Start(_after_entries(tx) if late else plan.at, plan.zone)
    commit(tx, session, table, table.with_tournament(night=start))
    opened = replace(moved_on, tonight=Tonight(plan, session.id))
    bookings.save(tx, chat, opened, tx.now + SOON_SECONDS)
    return Event.OPENED


def _follow(tx: Transaction, chat: int, booking: Booking, tonight: Tonight) -> Event | None:
    session, table = bookings.table_of(tx, tonight)
    start = bookings.start_of(table)
    if not bookings.takes_entries(table):
        return _count(tx, chat, booking, session, table)
    if _has_lost_topic(booking, session) and not start.passed:
        bookings.call_off(tx, session, table, Off.MOVED)
        again = replace(booking, plan=tonight.plan, tonight=None)
        return _move(tx, chat, replace(again, held_up=start.at > tonight.plan.at))
    starts_at = start.at + QUORUM_SECONDS * start.passed
    wait = SOON_SECONDS if displays.any_behind(tx.db, session.id) else ENTRIES_CHECK_SECONDS
    again_at = tx.now + wait
    too_late = _was_down(tx, starts_at) and tx.now - tonight.plan.at >= TOO_LATE_SECONDS
    if tx.now < starts_at:
        again_at = min(again_at, starts_at)
    elif start.passed and len(table.players) < start.needs(tx.now):
        pass  # the second to join starts it, or it is called off like any entries
    elif too_late or _is_barred(tx, chat, starts_at):
        bookings.call_off(tx, session, table, Off.MISSED)
        bookings.save(tx, chat, replace(booking, tonight=None))
        return None
    elif _was_down(tx, starts_at):
        _announce(tx, session, table, Start(_after_entries(tx), start.zone))
    elif len(table.players) < start.needs(tx.now):
        _announce(tx, session, table, replace(start, passed=True))
    else:
        tournaments.start(tx, (chat, session.id), chat, admin=True)
        return _count(tx, chat, booking, session, table)
    bookings.save(tx, chat, booking, again_at)
    return None


def _has_lost_topic(booking: Booking, session: Session) -> bool:
    """Telegram does not tell of a deleted topic, so it shows only when a post fails."""
    in_a_topic = booking.place(session.chat) != Place(session.chat)
    return in_a_topic and session.unreachable_since is not None


def _move(tx: Transaction, chat: int, booking: Booking) -> Event:
    bookings.save(tx, chat, replace(booking, topic_gone=True))
    return Event.MOVED


def _announce(tx: Transaction, session: Session, table: Table, start: Start) -> None:
    """In a new message. The entries' own wait begins afresh."""
    tx.repost(advance(tx, session._replace(timer=None), table, table.with_tournament(night=start)))


def _count(
    tx: Transaction, chat: int, booking: Booking, session: Session, table: Table
) -> Event | None:
    if session.unreachable_since is not None:  # in the main chat too, so the topic may be there
        booking = replace(booking, topic_gone=False)
    empty = 0 if table.joins else booking.empty + 1
    deserted = empty >= MOST_EMPTY and booking.plan is not None
    plan = None if deserted else booking.plan
    bookings.save(tx, chat, replace(booking, plan=plan, tonight=None, empty=empty))
    return Event.DESERTED if deserted else None


def _is_barred(tx: Transaction, chat: int, due_at: float) -> bool:
    """What fell due before a restore may have been done already, in the database it replaced."""
    return restored_at(tx) > due_at or not may_play(tx, chat)


def _was_down(tx: Transaction, due_at: float) -> bool:
    return tx.now - due_at > ON_TIME_SECONDS


def _after_entries(tx: Transaction) -> float:
    return ceil((tx.now + ENTRIES_SECONDS) / 60) * 60
