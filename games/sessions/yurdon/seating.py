"""Opening a Yurdon table, taking and giving up seats, and closing it."""

from dataclasses import replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from games.sessions.transaction import DEFAULT_ANTE, Person, Refused, Transaction
from games.sessions.wallet import Shortage, free_chips
from games.sessions.yurdon.bankroll import shortage_at
from games.sessions.yurdon.state import TABLE, YURDON, Closing, Confirmation, Table
from games.sessions.yurdon.transitions import advance, commit, save_unseen
from games.yurdon.deck import MAX_PLAYERS
from games.yurdon.hand import MIN_STACK_ANTES
from storage import people, preferences, sessions
from storage.sessions import Place, Session

COMPUTER_MAX_ANTE = 100
PRIVATE_COMPUTERS = 2
CONFIRM_WITHIN = 60  # seconds
OTHER_ANTE = "other_ante"  # a notice: the table was asked for with an ante that is not its own

# A button names its table by chat and session id. A typed command means the table in its place.
Address = Place | tuple[int, int]


class Left(StrEnum):
    UNCONFIRMED = "confirm_leave"
    BETWEEN_HANDS = "left"
    PASSED = "left_passed"
    WILL_PASS = "left_hand"
    ALL_IN = "left_all_in"


class Joined(NamedTuple):
    how: str  # names a message
    shortage: Shortage | None = None


def find(tx: Transaction, address: Address) -> tuple[Session, Table]:
    if not isinstance(address, Place):
        session = tx.tapped(YURDON, *address)
    elif found := sessions.open_at(tx.db, YURDON, address):
        session = found
    else:
        raise Refused("no_table")
    return session, TABLE.load(session.state)


def language(tx: Transaction, place: Place) -> str | None:
    session = sessions.open_at(tx.db, YURDON, place)
    return TABLE.load(session.state).style.language if session else None


def confirmed(tx: Transaction, session: Session, table: Table, person: int, what: str) -> bool:
    """Whether this is their second tap. A first one is noted."""
    recent = [c for c in table.confirmations if abs(tx.now - c.at) <= CONFIRM_WITHIN]
    if any((c.person, c.what) == (person, what) for c in recent):
        return True
    waiting = (*(c for c in recent if c.person != person), Confirmation(person, what, tx.now))
    save_unseen(tx, session, replace(table, confirmations=waiting))
    return False


def max_ante(tx: Transaction, place: Place) -> int:
    most = tx.limits.yurdon_max_ante
    return min(most, COMPUTER_MAX_ANTE) if place.private else most


def default_ante(tx: Transaction, place: Place) -> int:
    return min(preferences.load(tx.db, place.chat).ante or DEFAULT_ANTE, max_ante(tx, place))


def restyled(tx: Transaction, session: Session, table: Table, by: Person) -> Table:
    spoken = by.language if session.place.private else table.opener_language
    return replace(table, style=tx.style(session.place, spoken))


def open_table(tx: Transaction, place: Place, opener: Person, ante: int | None) -> None:
    """An opener who posts as a chat has that chat's id, and gets no seat."""
    if ante is not None and not 1 <= ante <= max_ante(tx, place):
        raise Refused("yurdon_ante", most=max_ante(tx, place), usual=default_ante(tx, place))
    if session := sessions.open_at(tx.db, YURDON, place):
        _bring_down(tx, sessions.move(tx.db, session, place), opener, ante)
        return
    ante = ante or default_ante(tx, place)
    language = tx.own_language(opener) if opener.id > 0 else opener.language
    table = Table(ante, opener.id, language, tx.style(place, language))
    session = sessions.create(tx.db, YURDON, place, TABLE.dump(table))
    seated = _seat(tx, session, table, opener) if opener.id > 0 else table
    for _ in range(PRIVATE_COMPUTERS if place.private else 0):
        seated = _seat_computer(seated)
    commit(tx, session, table, seated)


def set_private_ante(tx: Transaction, address: Address, ante: int) -> None:
    session, table = find(tx, address)
    if table.current:
        raise Refused("hand_running")
    commit(tx, session, table, replace(table, ante=ante))


def join(tx: Transaction, address: Address, person: Person) -> Joined:
    session, table = find(tx, address)
    if person.id in table.ids:
        raise Refused("already_seated")
    _need_free_seat(table)
    if table.current and person.id in table.current.in_play:
        commit(tx, session, table, table.reseat(person.id))
        return Joined("back")
    if table.closing:
        raise Refused("closing")
    commit(tx, session, table, _seat(tx, session, table, person))
    if free_chips(tx, person.id) < MIN_STACK_ANTES * table.ante:
        return Joined("short", shortage_at(tx, table, person.id))
    return Joined("next_hand" if table.current else "taken")


def tap_leave(tx: Transaction, address: Address, person: int) -> Left:
    """With a hand to lose, it takes a second tap."""
    session, table = find(tx, address)
    at_stake = person in table.ids and table.current and table.current.can_bet(person)
    if at_stake and not confirmed(tx, session, table, person, "leave"):
        return Left.UNCONFIRMED
    return leave(tx, address, person)


def leave(tx: Transaction, address: Address, person: int) -> Left:
    session, table = find(tx, address)
    if person not in table.ids:
        raise Refused("not_seated")
    others = tuple(c for c in table.confirmations if c.person != person)
    after = replace(table.unseat(person), confirmations=others)
    if session.place.private:
        _close(tx, session, table, after)
    else:
        commit(tx, session, table, after)
    current = table.current
    if current is None or person not in current.in_play:
        return Left.BETWEEN_HANDS
    if not current.can_bet(person):
        return Left.ALL_IN
    return Left.PASSED if current.to_act == person else Left.WILL_PASS


def leave_chat(tx: Transaction, chat: int, person: int) -> None:
    for session in sessions.open_in(tx.db, YURDON, chat):
        if person in TABLE.load(session.state).ids:
            leave(tx, session.place, person)


def is_host(tx: Transaction, address: Address, person: int) -> bool:
    return find(tx, address)[1].hosted_by(person)


def close(tx: Transaction, address: Address, by: int, admin: bool) -> bool:
    """Returns whether a hand has to end first."""
    session, table = _find_as_host(tx, address, by, admin)
    if not table.closing:
        _close(tx, session, table, table)
    return table.current is not None


def add_computer(tx: Transaction, address: Address, by: int, admin: bool) -> None:
    session, table = _find_as_host(tx, address, by, admin)
    if table.ante > COMPUTER_MAX_ANTE:
        raise Refused("computer_ante", most=COMPUTER_MAX_ANTE)
    _need_free_seat(table)
    commit(tx, session, table, _seat_computer(table))


def remove_computer(tx: Transaction, address: Address, by: int, admin: bool) -> None:
    session, table = _find_as_host(tx, address, by, admin)
    if table.current:
        raise Refused("hand_running")
    if not table.computers:
        raise Refused("no_computer")
    commit(tx, session, table, table.unseat(table.computers[-1]))


def _bring_down(tx: Transaction, session: Session, by: Person, ante: int | None) -> None:
    table = shown = TABLE.load(session.state)
    if table.current is None:
        shown = restyled(tx, session, table, by)
        if session.place.private and ante:  # there is nobody else to ask
            shown = replace(shown, ante=ante)
    notice = OTHER_ANTE if ante not in (None, shown.ante) else None
    tx.repost(advance(tx, session, table, shown), notice, urgent=False)


def _close(tx: Transaction, session: Session, before: Table, table: Table) -> None:
    """Between hands the closed table is the answer, so it comes to the bottom."""
    closed = advance(tx, session, before, replace(table, closing=Closing.ASKED))
    (tx.save if before.current else tx.repost)(closed)


def _find_as_host(tx: Transaction, address: Address, by: int, admin: bool) -> tuple[Session, Table]:
    session, table = find(tx, address)
    if not (admin or table.hosted_by(by)):
        raise Refused("not_host")
    return session, table


def _need_free_seat(table: Table) -> None:
    if len(table.players) >= MAX_PLAYERS:
        raise Refused("table_full", most=MAX_PLAYERS)


def _seat(tx: Transaction, session: Session, table: Table, person: Person) -> Table:
    free_chips(tx, person.id)
    people.set_name(tx.db, person.id, person.name, unless_forgotten=session.place.private)
    return table.seat(person.id)


def _seat_computer(table: Table) -> Table:
    return table.seat(next(player for player in count(-1, -1) if player not in table.computers))
