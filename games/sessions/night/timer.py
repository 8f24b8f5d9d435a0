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
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.tournament import Start
from storage import nights
from storage.sessions import Place, Session

ON_TIME_SECONDS = 60  # any later, and the bot was down
TOO_LATE_SECONDS = 3600
MOST_EMPTY = 3
HAND_CHECK_SECONDS = 2  # while a table plays out its last hand
ENTRIES_CHECK_SECONDS = 60  # while entries wait past their time


class Event(StrEnum):
    OPENED = "opened"
    BUSY = "busy"  # a tournament is running there
    MISSED = "missed"
    DESERTED = "deserted"


class News(NamedTuple):
    """What the group is to be told, beyond what its table shows."""

    event: Event
    place: Place
    language: str
    next: Plan | None = None


def on_deadline(tx: Transaction, chat: int) -> News | None:
    text, due_at = nights.load(tx.db, chat) or ("", None)
    if due_at is None or due_at > tx.now:
        return None  # it has moved on
    booking = BOOKING.load(text)
    if booking.tonight:
        event = _follow(tx, chat, booking, booking.tonight, due_at)
    else:
        assert booking.plan
        event = _open(tx, chat, booking, booking.plan, due_at)
    if event is None or not may_play(tx, chat):
        return None
    place = booking.place(chat)
    language = tx.style(place, booking.language).language
    return News(event, place, language, bookings.upcoming(tx, chat))


def _open(tx: Transaction, chat: int, booking: Booking, plan: Plan, due_at: float) -> Event | None:
    place = booking.place(chat)
    moved_on = replace(booking, plan=plan.following(tx.now - TOO_LATE_SECONDS))
    if tx.now - plan.at >= TOO_LATE_SECONDS or _is_barred(tx, chat, due_at):
        bookings.save(tx, chat, moved_on)
        return Event.MISSED
    if tables.is_open(tx, place):
        session, table = tables.find(tx, place)
        if table.in_tournament:
            bookings.save(tx, chat, moved_on)
            return Event.BUSY
        if not table.closing:
            commit(tx, session, table, replace(table, closing=Closing.REPLACED))
    if offers.wind_up(tx, place) or tables.is_open(tx, place):
        bookings.save(tx, chat, booking, tx.now + HAND_CHECK_SECONDS)
        return None
    # The group itself is the opener, so only its admins can close the entries.
    opener = Person(chat, "", booking.language)
    buy_in = min(plan.buy_in, bookings.most_buy_in(tx, place))
    tournaments.open_entries(tx, place, opener, buy_in, True, plan.length, enter=False)
    session, table = tables.find(tx, place)
    late = _was_down(tx, due_at) or plan.at - tx.now < ON_TIME_SECONDS
    start = Start(_after_entries(tx) if late else plan.at, plan.zone)
    commit(tx, session, table, table.with_tournament(night=start))
    bookings.save(tx, chat, replace(moved_on, tonight=Tonight(plan, session.id)), start.at)
    return Event.OPENED


def _follow(
    tx: Transaction, chat: int, booking: Booking, tonight: Tonight, due_at: float
) -> Event | None:
    session, table = bookings.table_of(tx, tonight)
    start = bookings.start_of(table)
    if not bookings.takes_entries(table):
        return _count(tx, chat, booking, table)
    again_at = tx.now + ENTRIES_CHECK_SECONDS
    too_late = _was_down(tx, due_at) and tx.now - tonight.plan.at >= TOO_LATE_SECONDS
    if start.passed:
        pass  # they start it themselves, or it is called off like any entries
    elif too_late or _is_barred(tx, chat, due_at):
        bookings.call_off(tx, session, table, Off.MISSED)
        bookings.save(tx, chat, replace(booking, tonight=None))
        return None
    elif _was_down(tx, due_at):
        again_at = _after_entries(tx)
        _announce(tx, session, table, replace(start, at=again_at))
    elif len(table.players) < MIN_PLAYERS:
        _announce(tx, session, table, replace(start, passed=True))
    else:
        tournaments.start(tx, (chat, session.id), chat, admin=True)
        return _count(tx, chat, booking, table)
    bookings.save(tx, chat, booking, again_at)
    return None


def _announce(tx: Transaction, session: Session, table: Table, start: Start) -> None:
    """In a new message. The entries' own wait begins afresh."""
    tx.repost(advance(tx, session._replace(timer=None), table, table.with_tournament(night=start)))


def _count(tx: Transaction, chat: int, booking: Booking, table: Table) -> Event | None:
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
