"""Booking a group's night, skipping it, cancelling it, and asking to be reminded of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.night import Plan
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Person, Refused, Stale, Transaction
from games.sessions.players import invitations
from games.sessions.yurdon import tables
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.state import TABLE, Table
from games.sessions.yurdon.transitions import advance
from games.yurdon.hand import MAX_STACK_ANTES
from games.yurdon.tournament import Start
from storage import nights, sessions
from storage.sessions import Place, Session

ENTRIES_SECONDS = 600
FURTHEST_SECONDS = 1095 * 86400  # Telegram refuses a date more than 1,098 days ahead


class Off(StrEnum):
    """A notice: why a night's entries were called off."""

    CHANGED = "night_changed"
    CANCELLED = "night_cancelled"
    MISSED = "night_missed"
    MOVED = "night_moved"


@dataclass(frozen=True, slots=True)
class Tonight:
    """A night that has opened, until it starts or its entries close."""

    plan: Plan
    session: int


@dataclass(frozen=True, slots=True)
class Booking:
    """It outlasts its last night, so that the group is not asked for its zone again."""

    zone: str
    language: str  # that of whoever booked it
    thread: int
    root: int
    plan: Plan | None  # the next to open. It moves on as it opens, so none opens twice
    tonight: Tonight | None = None
    empty: int = 0  # nights running that nobody joined
    held_up: bool = False  # the next could not open on time, so it gets its ten minutes
    topic_gone: bool = False

    def place(self, chat: int) -> Place:
        return Place(chat) if self.topic_gone else Place(chat, self.thread, self.root)


BOOKING = Codec(Booking)


def load(tx: Transaction, chat: int) -> Booking | None:
    stored = nights.load(tx.db, chat)
    return BOOKING.load(stored[0]) if stored else None


def save(tx: Transaction, chat: int, booking: Booking, due_at: float | None = None) -> None:
    """Unless told otherwise, it is due when its next night opens."""
    if due_at is None and booking.plan:
        due_at = max(tx.now, booking.plan.at - ENTRIES_SECONDS)
    nights.save(tx.db, chat, BOOKING.dump(booking), due_at)


def upcoming(tx: Transaction, chat: int) -> Plan | None:
    """The next night to start, whether or not its entries have opened."""
    if (booking := load(tx, chat)) is None:
        return None
    return booking.tonight.plan if booking.tonight and _entries(tx, booking) else booking.plan


def most_buy_in(tx: Transaction, place: Place) -> int:
    return MAX_STACK_ANTES * tables.max_ante(tx, place)


def check_buy_in(tx: Transaction, place: Place, buy_in: int) -> None:
    most = most_buy_in(tx, place)
    if not 0 <= buy_in <= most:
        raise Refused("night_buy_in", most=most)


def has_entries(tx: Transaction, chat: int) -> bool:
    """Whether a change to the booking would call off entries."""
    booking = load(tx, chat)
    return bool(booking and _entries(tx, booking))


def check(tx: Transaction, place: Place, plan: Plan) -> None:
    if plan.at <= tx.now:
        raise Refused("night_past")
    if plan.at - tx.now > FURTHEST_SECONDS:
        raise Refused("night_far")
    check_buy_in(tx, place, plan.buy_in)


def book(tx: Transaction, place: Place, by: Person, plan: Plan) -> None:
    check(tx, place, plan)
    old = load(tx, place.chat)
    if old and (before := upcoming(tx, place.chat)):
        if plan == before and _entries(tx, old):
            return
        if plan.restakes(before):  # which moves it to no other topic
            place = old.place(place.chat)
        _call_off_entries(tx, old, Off.CHANGED)
    save(tx, place.chat, Booking(plan.zone, by.language, place.thread, place.root, plan))


def drop(tx: Transaction, chat: int, at: int, for_good: bool) -> None:
    """Skip the night that starts then, or cancel the whole booking."""
    booking, plan = load(tx, chat), upcoming(tx, chat)
    if not (booking and plan) or (plan.at != at and not for_good):
        raise Stale("night_changed")
    _call_off_entries(tx, booking, Off.CANCELLED)
    following = plan.following()
    goes_on = following and not for_good and following.at - tx.now <= FURTHEST_SECONDS
    plan = following if goes_on else None
    save(tx, chat, replace(booking, plan=plan, tonight=None, held_up=False))


def toggle_reminder(tx: Transaction, chat: int, person: Person) -> bool:
    if nights.remove_reminder(tx.db, chat, person.id):
        return False
    invitations.admit(tx, person, nights.reminded(tx.db, chat))
    nights.add_reminder(tx.db, chat, person.id)
    return True


def table_of(tx: Transaction, tonight: Tonight) -> tuple[Session, Table]:
    session = sessions.by_id(tx.db, tonight.session)
    assert session
    return session, TABLE.load(session.state)


def start_of(table: Table) -> Start:
    """Of a table that a booking opened."""
    assert table.tournament
    assert table.tournament.night
    return table.tournament.night


def takes_entries(table: Table) -> bool:
    return not (table.in_tournament or table.closed)


def call_off(tx: Transaction, session: Session, table: Table, why: Off) -> None:
    tx.repost(advance(tx, session, table, replace(table, closing=Closing.ASKED)), why)


def _entries(tx: Transaction, booking: Booking) -> tuple[Session, Table] | None:
    """Tonight's, until it starts."""
    if booking.tonight:
        session, table = table_of(tx, booking.tonight)
        if takes_entries(table):
            return session, table
    return None


def _call_off_entries(tx: Transaction, booking: Booking, why: Off) -> None:
    if entries := _entries(tx, booking):
        call_off(tx, *entries, why)
