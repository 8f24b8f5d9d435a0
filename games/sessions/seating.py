"""Opening a Yurdon table, taking and giving up seats, and closing it."""

from dataclasses import replace
from itertools import count

from games.sessions.croupier import commit
from games.sessions.table import TABLE, Closing, Notice, Table
from games.sessions.wallet import free_chips
from games.sessions.work import DEFAULT_ANTE, YURDON, Person, Refused, Work
from games.yurdon.deck import MAX_PLAYERS
from games.yurdon.hand import MIN_STACK_ANTES
from storage import people, preferences, sessions
from storage.sessions import Place, Session

COMPUTER_MAX_ANTE = 100
PRIVATE_COMPUTERS = 2

# A button names its table by chat and session id. A typed command means the table in its place.
Address = Place | tuple[int, int]


def find(work: Work, address: Address) -> tuple[Session, Table]:
    if not isinstance(address, Place):
        session = work.tapped(YURDON, *address)
    elif found := sessions.open_at(work.db, YURDON, address):
        session = found
    else:
        raise Refused("no_table")
    return session, TABLE.load(session.state)


def max_ante(work: Work, place: Place) -> int:
    most = work.house.yurdon_max_ante
    return min(most, COMPUTER_MAX_ANTE) if place.private else most


def default_ante(work: Work, place: Place) -> int:
    return min(preferences.load(work.db, place.chat).ante or DEFAULT_ANTE, max_ante(work, place))


def restyled(work: Work, session: Session, table: Table, by: Person) -> Table:
    spoken = by.language if session.place.private else table.opener_language
    return replace(table, style=work.style(session.place, spoken))


def open_table(work: Work, place: Place, opener: Person, ante: int | None) -> None:
    """An opener who posts as a chat has that chat's id, and gets no seat."""
    if ante is None:
        ante = default_ante(work, place)
    if not 1 <= ante <= max_ante(work, place):
        raise Refused("yurdon_ante", most=max_ante(work, place), usual=default_ante(work, place))
    if session := sessions.open_at(work.db, YURDON, place):
        table = TABLE.load(session.state)
        shown = table if table.dealt else restyled(work, session, table, opener)
        commit(work, session, table, shown.posted_again(Notice.ALREADY_OPEN), urgent=False)
        return
    language = work.own_language(opener) if opener.id > 0 else opener.language
    table = Table(ante, opener.id, language, work.style(place, language))
    session = sessions.create(work.db, YURDON, place, TABLE.dump(table))
    seated = _seat(work, table, opener) if opener.id > 0 else table
    for _ in range(PRIVATE_COMPUTERS if place.private else 0):
        seated = _seat_computer(seated)
    commit(work, session, table, seated)


def join(work: Work, address: Address, person: Person) -> tuple[Table, bool]:
    """Returns the table, and whether the person has the chips to be dealt in."""
    session, table = find(work, address)
    if person.id in table.players:
        raise Refused("already_seated")
    if table.closing:
        raise Refused("closing")
    _need_free_seat(table)
    commit(work, session, table, _seat(work, table, person))
    return table, free_chips(work, person.id) >= MIN_STACK_ANTES * table.ante


def leave(work: Work, address: Address, person: int) -> bool:
    """Returns whether the person was still in the hand."""
    session, table = find(work, address)
    if person not in table.players:
        raise Refused("not_seated")
    after = table.unseat(person)
    if session.place.private:
        after = replace(after, closing=Closing.ASKED)
    commit(work, session, table, after)
    return table.dealt is not None and person in table.dealt.in_play


def leave_chat(work: Work, chat: int, person: int) -> None:
    for session in sessions.live_in(work.db, chat):
        if session.open and person in TABLE.load(session.state).players:
            leave(work, session.place, person)


def is_host(work: Work, address: Address, person: int) -> bool:
    return find(work, address)[1].hosted_by(person)


def close(work: Work, address: Address, by: int, admin: bool) -> bool:
    """Returns whether a hand has to end first."""
    session, table = _find_as_host(work, address, by, admin)
    if not table.closing:
        commit(work, session, table, replace(table, closing=Closing.ASKED))
    return table.dealt is not None


def add_computer(work: Work, address: Address, by: int, admin: bool) -> None:
    session, table = _find_as_host(work, address, by, admin)
    if table.ante > COMPUTER_MAX_ANTE:
        raise Refused("computer_ante", most=COMPUTER_MAX_ANTE)
    _need_free_seat(table)
    commit(work, session, table, _seat_computer(table))


def remove_computer(work: Work, address: Address, by: int, admin: bool) -> None:
    session, table = _find_as_host(work, address, by, admin)
    if table.dealt:
        raise Refused("hand_running")
    if not table.computers:
        raise Refused("no_computer")
    commit(work, session, table, table.unseat(table.computers[-1]))


def _find_as_host(work: Work, address: Address, by: int, admin: bool) -> tuple[Session, Table]:
    session, table = find(work, address)
    if not (admin or table.hosted_by(by)):
        raise Refused("not_host")
    return session, table


def _need_free_seat(table: Table) -> None:
    if len(table.sitters) >= MAX_PLAYERS:
        raise Refused("table_full", most=MAX_PLAYERS)


def _seat(work: Work, table: Table, person: Person) -> Table:
    free_chips(work, person.id)
    people.set_name(work.db, person.id, person.name)
    return table.seat(person.id)


def _seat_computer(table: Table) -> Table:
    return table.seat(next(player for player in count(-1, -1) if player not in table.computers))
