"""Opening a Yurdon table, taking and giving up seats, and closing it."""

from dataclasses import replace
from itertools import count

from games.sessions.transaction import DEFAULT_ANTE, Person, Refused, Transaction
from games.sessions.wallet import free_chips
from games.sessions.yurdon.state import TABLE, YURDON, Closing, Table
from games.sessions.yurdon.transitions import advance, commit
from games.yurdon.deck import MAX_PLAYERS
from games.yurdon.hand import MIN_STACK_ANTES
from storage import people, preferences, sessions
from storage.sessions import Place, Session

COMPUTER_MAX_ANTE = 100
PRIVATE_COMPUTERS = 2
ALREADY_OPEN = "already_open"  # a notice

# A button names its table by chat and session id. A typed command means the table in its place.
Address = Place | tuple[int, int]


def find(tx: Transaction, address: Address) -> tuple[Session, Table]:
    if not isinstance(address, Place):
        session = tx.tapped(YURDON, *address)
    elif found := sessions.open_at(tx.db, YURDON, address):
        session = found
    else:
        raise Refused("no_table")
    return session, TABLE.load(session.state)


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
    if ante is None:
        ante = default_ante(tx, place)
    if not 1 <= ante <= max_ante(tx, place):
        raise Refused("yurdon_ante", most=max_ante(tx, place), usual=default_ante(tx, place))
    if session := sessions.open_at(tx.db, YURDON, place):
        table = TABLE.load(session.state)
        shown = table if table.current else restyled(tx, session, table, opener)
        tx.repost(advance(tx, session, table, shown), ALREADY_OPEN, urgent=False)
        return
    language = tx.own_language(opener) if opener.id > 0 else opener.language
    table = Table(ante, opener.id, language, tx.style(place, language))
    session = sessions.create(tx.db, YURDON, place, TABLE.dump(table))
    seated = _seat(tx, table, opener) if opener.id > 0 else table
    for _ in range(PRIVATE_COMPUTERS if place.private else 0):
        seated = _seat_computer(seated)
    commit(tx, session, table, seated)


def join(tx: Transaction, address: Address, person: Person) -> tuple[Table, bool]:
    """Returns the table, and whether the person has the chips to be dealt in."""
    session, table = find(tx, address)
    if person.id in table.ids:
        raise Refused("already_seated")
    if table.closing:
        raise Refused("closing")
    _need_free_seat(table)
    commit(tx, session, table, _seat(tx, table, person))
    return table, free_chips(tx, person.id) >= MIN_STACK_ANTES * table.ante


def leave(tx: Transaction, address: Address, person: int) -> bool:
    """Returns whether the person was still in the hand."""
    session, table = find(tx, address)
    if person not in table.ids:
        raise Refused("not_seated")
    after = table.unseat(person)
    if session.place.private:
        after = replace(after, closing=Closing.ASKED)
    commit(tx, session, table, after)
    return table.current is not None and person in table.current.in_play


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
        commit(tx, session, table, replace(table, closing=Closing.ASKED))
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


def _find_as_host(tx: Transaction, address: Address, by: int, admin: bool) -> tuple[Session, Table]:
    session, table = find(tx, address)
    if not (admin or table.hosted_by(by)):
        raise Refused("not_host")
    return session, table


def _need_free_seat(table: Table) -> None:
    if len(table.players) >= MAX_PLAYERS:
        raise Refused("table_full", most=MAX_PLAYERS)


def _seat(tx: Transaction, table: Table, person: Person) -> Table:
    free_chips(tx, person.id)
    people.set_name(tx.db, person.id, person.name)
    return table.seat(person.id)


def _seat_computer(table: Table) -> Table:
    return table.seat(next(player for player in count(-1, -1) if player not in table.computers))
