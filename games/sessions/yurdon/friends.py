"""A table of friends, each in their own chat: opening one, its link, and a rematch."""

import re
from dataclasses import replace
from hmac import compare_digest
from typing import NamedTuple

from games.sessions import router
from games.sessions.core.snapshots import QUIET_SECONDS
from games.sessions.core.transaction import Person, Refused, Transaction
from games.sessions.core.typed import Quoted
from games.sessions.players.wallet import free_chips
from games.sessions.yurdon import own_tables, seating, tables, tournaments
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.own_tables import MOST_TABLES
from games.sessions.yurdon.seating import Joined
from games.sessions.yurdon.state import TABLE, YURDON, Table
from games.sessions.yurdon.transitions import commit, save_unseen
from games.sessions.yurdon.venues import Friends
from games.yurdon.tournament import ANTES, Tournament
from storage import access, displays, rings, sessions
from storage.sessions import NO_CHAT, Place, Session

FRIEND = "friend"  # the command
LINK = re.compile(r"table([0-9]{1,16})_([a-z]{20})")  # the session that it was made for, a secret


class Invitation(NamedTuple):
    """All that someone who has not joined may see."""

    link: str
    opener: str
    ante: int
    buy_in: int | None  # if it is a tournament
    seated: int


def show_or_open(
    tx: Transaction, place: Place, opener: Person, ante: int | None, quoted: Quoted | None
) -> None:
    """Show the table that they mean, with its link. Another ante means a new one."""
    theirs = {session.id: (session, table) for session, table in own_tables.of(tx, opener.id)}
    lowest_first = (game.session.id for game in router.tables_at(tx, place, quoted))
    for session, table in (theirs[id] for id in (*lowest_first, *theirs) if id in theirs):
        if ante in (None, table.ante):
            tables.bring_down(tx, session, place, table, tables.INVITING)
            return
    open_table(tx, place, opener, ante)


def open_table(tx: Transaction, place: Place, opener: Person, ante: int | None) -> None:
    ante = tables.opening_ante(tx, Place(NO_CHAT), ante, "friend_ante")
    _open(tx, place, opener, ante)


def invitation(tx: Transaction, place: Place, link: str) -> Invitation | None:
    """None if they are at that table already, and it has been shown again."""
    return _invite(tx, place, *_linked(tx, link))


def join(tx: Transaction, place: Place, person: Person, link: str) -> Joined | None:
    return _join(tx, place, person, *_linked(tx, link))


def come_back(tx: Transaction, place: Place, person: Person, session_id: int) -> Joined | None:
    return _join(tx, place, person, *_following(tx, *_once_shown(tx, place, session_id)))


def rematch(
    tx: Transaction, place: Place, person: Person, session_id: int, price: int
) -> tuple[Joined | None, dict[int, Invitation]]:
    """The first to ask opens the next table, and the others are invited to it.

    `price` is the buy-in that the button named.
    """
    session, table = _once_shown(tx, place, session_id)
    while table.closed and (following := _venue(table).next):
        session, table = _load(tx, following)
    if not table.closed:
        joined = _join(tx, place, person, session, table)
        return _pay_to_enter(tx, place, person, session.id, price) or joined, {}
    if person.id in table.kicked:
        raise Refused("link_kicked")
    old = table.tournament
    new = old and Tournament(old.buy_in, old.length)
    opened = _open(tx, place, person, ANTES[0] if old else table.ante, new, table.kicked)
    save_unseen(tx, session, replace(table, venue=replace(_venue(table), next=opened)))
    others = {*table.ids, *table.totals, *table.entrants} - {person.id, *table.kicked}
    invited = [other for other in sorted(others) if not access.is_banned(tx.db, other)]
    joined = _pay_to_enter(tx, place, person, opened, price)
    return joined, dict.fromkeys(invited, _invitation(tx, _load(tx, opened)[1]))


def leave_blocked(tx: Transaction, person: int) -> None:
    for session in sessions.open_in(tx.db, YURDON, person):
        table = TABLE.load(session.state)
        if isinstance(table.venue, Friends):
            seating.walk_away(tx, session, table, person)


def _open(
    tx: Transaction,
    place: Place,
    opener: Person,
    ante: int,
    tournament: Tournament | None = None,
    kicked: tuple[int, ...] = (),
) -> int:
    _make_room(tx, opener.id)
    session, table = tables.create_for_friends(tx, opener, ante, tournament)
    save_unseen(tx, session, table := replace(table, kicked=kicked))
    _sit_down(tx, place, opener, session, table)
    return session.id


def _invite(tx: Transaction, place: Place, session: Session, table: Table) -> Invitation | None:
    if tables.is_open(tx, (place.chat, session.id)):
        tx.bring_down(session, place)
        return None
    if refusal := _obstacle(tx, session, table, place.chat):
        raise refusal
    return _invitation(tx, table)


def _invitation(tx: Transaction, table: Table) -> Invitation:
    host = next((person for person in table.ids if table.hosted_by(person)), table.opener)
    opener = table.venue.names(tx, [host]).get(host, "")
    buy_in = table.tournament.buy_in if table.tournament else None
    return Invitation(_venue(table).link, opener, table.ante, buy_in, len(table.players))


def _join(
    tx: Transaction, place: Place, person: Person, session: Session, table: Table
) -> Joined | None:
    if _invite(tx, place, session, table) is None:
        return None
    _make_room(tx, person.id)
    joined = _sit_down(tx, place, person, session, table)
    if len(table.players) == 1:  # who may have put their phone down meanwhile
        waiting = tx.display(session, table.ids[0])
        quiet = tx.now - waiting.active_at > QUIET_SECONDS
        if waiting.open and quiet and not rings.last(tx.db, waiting.place.chat):
            tx.bring_down(session, waiting.place)
    return joined


def _sit_down(
    tx: Transaction, place: Place, person: Person, session: Session, table: Table
) -> Joined | None:
    """A link never costs a buy-in. That takes a tap on the table, which names the price."""
    seating.admit(tx, table, person)
    tables.show_to(tx, session, table, place, person.language)
    address, tournament = (place.chat, session.id), table.tournament
    if tournament is None:
        return seating.join(tx, address, person)
    is_away = person.id in table.away and person.id in table.ids
    if is_away or not (tournament.buy_in or tournament.started):
        return tournaments.enter(tx, address, person)
    commit(tx, session, table, table)
    return None


def _pay_to_enter(
    tx: Transaction, place: Place, person: Person, session_id: int, price: int
) -> Joined | None:
    """At that very price, and while it can be had back. Otherwise the table's Join is there."""
    table = _load(tx, session_id)[1]
    if not table.tournament or table.in_tournament or person.id in table.ids:
        return None
    if price != table.tournament.buy_in or free_chips(tx, person.id) < price:
        return None
    return tournaments.enter(tx, (place.chat, session_id), person)


def _obstacle(tx: Transaction, session: Session, table: Table, person: int) -> Refused | None:
    there = {*table.ids, *(d.place.chat for d in displays.open_of(tx.db, session.id))}
    if table.closing:
        return Refused("link_closed")
    if person in table.kicked:
        return Refused("link_kicked")
    tournament = table.tournament
    if tournament and not (tournament.entrant(person) or tournament.takes_entries):
        return Refused("entries_closed")
    if len(there - {person}) >= Friends.seats:
        return Refused("table_full", most=Friends.seats)
    return None


def _make_room(tx: Transaction, person: int) -> None:
    """For one more table. One where they have no seat goes first, and then the longest idle."""
    theirs = own_tables.shown_to(tx, person)
    if len(theirs) < MOST_TABLES:
        return
    idle = [(session, table) for session, table in theirs if not _is_playing(table, person)]
    if not idle:
        raise Refused("too_many_tables", most=MOST_TABLES)
    session, table = min(idle, key=lambda each: (person in each[1].ids, _idle_since(tx, each[0])))
    seating.walk_away(tx, session, table, person)
    displays.save(tx.db, tx.display(session, person)._replace(notice=tables.MADE_ROOM))


def _is_playing(table: Table, person: int) -> bool:
    return person in table.ids and (table.in_tournament or table.current is not None)


def _idle_since(tx: Transaction, session: Session) -> float:
    return session.due_at - session.timer.seconds if session.timer and session.due_at else tx.now


def _linked(tx: Transaction, link: str) -> tuple[Session, Table]:
    named = LINK.fullmatch(link)
    session = sessions.by_id(tx.db, int(named[1])) if named else None
    if not (session and session.chat == NO_CHAT):
        raise Refused("link_closed")
    table = TABLE.load(session.state)
    if not compare_digest(_venue(table).link, link):
        raise Refused("link_closed")
    return _following(tx, session, table)


def _following(tx: Transaction, session: Session, table: Table) -> tuple[Session, Table]:
    """A table that has become a tournament keeps its link."""
    following = _venue(table).next
    if table.closing is Closing.REPLACED and following:
        return _load(tx, following)
    return session, table


def _venue(table: Table) -> Friends:
    assert isinstance(table.venue, Friends)
    return table.venue


def _once_shown(tx: Transaction, place: Place, session_id: int) -> tuple[Session, Table]:
    """After a restore, a button's number may be another game's."""
    display = displays.find(tx.db, session_id, place.chat)
    if not (display and sessions.get(tx.db, session_id).chat == NO_CHAT):
        raise Refused("link_closed")
    return _load(tx, session_id)


def _load(tx: Transaction, session_id: int) -> tuple[Session, Table]:
    session = sessions.get(tx.db, session_id)
    return session, TABLE.load(session.state)
