"""Opening an ordinary Yurdon table, and taking and giving up seats."""

from dataclasses import replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from games.sessions.core.transaction import Person, Refused, Transaction
from games.sessions.players.wallet import Shortage, free_chips
from games.sessions.yurdon import tables
from games.sessions.yurdon.bankroll import shortage_at
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.state import QUITTING, TABLE, YURDON, Table, is_computer
from games.sessions.yurdon.tables import COMPUTER_MAX_ANTE, Address, confirmed, find, find_as_host
from games.sessions.yurdon.transitions import commit, restyled
from games.sessions.yurdon.venues import MOST_WITH_COMPUTERS, Friends, Solo, close_display
from games.yurdon.hand import MIN_STACK_ANTES
from storage import access, displays, invitations, nights, sessions
from storage.sessions import Place, Session


class Left(StrEnum):
    UNCONFIRMED = "confirm_leave"
    UNCONFIRMED_SOLO = "confirm_quit"
    BETWEEN_HANDS = "left"
    PASSED = "left_passed"
    WILL_PASS = "left_hand"
    ALL_IN = "left_all_in"
    AWAY = "away"
    REFUNDED = "left_refunded"


class Joined(NamedTuple):
    how: str  # names a message
    shortage: Shortage | None = None
    chips: int = 0


def open_table(tx: Transaction, place: Place, opener: Person, ante: int | None) -> bool:
    """Returns whether it is a new one. An opener who posts as a chat gets no seat."""
    opening = tables.opening_ante(tx, place, ante, "yurdon_ante")
    if session := sessions.open_at(tx.db, YURDON, place):
        _show_again(tx, session, place, opener, ante)
        return False
    session, empty = tables.create(tx, place, opener, opening)
    table = seat(tx, session, empty, opener) if opener.id > 0 else empty
    for _ in range(table.venue.opening_computers):
        table = _seat_computer(table)
    commit(tx, session, empty, table)
    return True


def set_private_ante(tx: Transaction, address: Address, ante: int) -> None:
    session, table = find(tx, address)
    if table.current:
        raise Refused("hand_running")
    commit(tx, session, table, replace(table, ante=ante))


def join(tx: Transaction, address: Address, person: Person) -> Joined:
    _refuse_if_banned(tx, person.id)
    session, table = find(tx, address)
    if person.id in table.ids:
        raise Refused("already_seated")
    if table.venue.kicks_for_good and person.id in table.kicked:
        raise Refused("link_kicked")
    if table.current and person.id in table.current.kicked:
        raise Refused("kicked")
    if len(table.players) - len(table.computers) >= table.venue.seats:
        raise Refused("table_full", most=table.venue.seats)
    if table.current and person.id in table.current.in_play:
        commit(tx, session, table, table.come_back(person.id))
        return Joined("back")
    if table.closing:
        raise Refused("closing")
    commit(tx, session, table, seat(tx, session, table, person))
    if free_chips(tx, person.id) < MIN_STACK_ANTES * table.ante:
        return Joined("short", shortage_at(tx, table, person.id))
    return Joined("next_hand" if table.current else "taken")


def ask_to_leave(tx: Transaction, address: Address, person: int) -> Left:
    """With a hand or a private tournament to lose, they must ask twice."""
    session, table = find(tx, address)
    current = table.current
    at_stake = current and current.can_bet(person) and person not in current.left
    solo_tournament = table.in_tournament and isinstance(table.venue, Solo)
    # Having played on since the first tap, they are asked again.
    what = f"leave {current.seat_of(person).paid}" if current and at_stake else QUITTING
    if (at_stake or solo_tournament) and not confirmed(tx, session, table, person, what):
        return Left.UNCONFIRMED_SOLO if solo_tournament else Left.UNCONFIRMED
    return leave(tx, address, person)


def leave(tx: Transaction, address: Address, person: int) -> Left:
    session, table = find(tx, address)
    still_in = table.in_tournament and person in table.present
    if isinstance(table.venue, Friends) and table.tournament and not still_in:
        walk_away(tx, session, table, person)
        paid = not table.in_tournament and table.tournament.paid.get(person)
        return Left.REFUNDED if paid else Left.BETWEEN_HANDS
    if person not in table.ids and not (table.current and table.current.can_bet(person)):
        raise Refused("not_in_tournament" if table.tournament else "not_seated")
    after = table.leave(person).without_confirmation(person)
    if isinstance(table.venue, Solo):
        tables.commit_closing(tx, session, table, after)
    else:
        commit(tx, session, table, after)
        if person in after.away:
            return Left.AWAY
    current = table.current
    if current is None or person not in current.in_play:
        return Left.REFUNDED if table.tournament and table.tournament.buy_in else Left.BETWEEN_HANDS
    if not current.can_bet(person):
        return Left.ALL_IN
    return Left.PASSED if current.to_act == person else Left.WILL_PASS


def walk_away(tx: Transaction, session: Session, table: Table, person: int) -> None:
    """Leave a table of friends, and stop being shown it."""
    close_display(tx, session, table, tx.display(session, person))
    after = table.leave(person) if person in table.playing else table
    commit(tx, session, table, after.without_confirmation(person))


def leave_chat(tx: Transaction, chat: int, person: int) -> None:
    invitations.remove(tx.db, chat, [person])
    nights.remove_reminder(tx.db, chat, person)
    for session in sessions.open_in(tx.db, YURDON, chat):
        if person in TABLE.load(session.state).ids:
            leave(tx, (chat, session.id), person)


def unseat_everywhere(tx: Transaction, person: int) -> None:
    """They play out a hand that they are in, and a tournament that has started."""
    in_groups = sessions.in_groups_mentioning(tx.db, YURDON, person)
    for session in (*in_groups, *sessions.open_in(tx.db, YURDON, person)):
        if person not in (table := TABLE.load(session.state)).ids:
            continue
        if isinstance(table.venue, Solo):
            commit(tx, session, table, replace(table, closing=Closing.SHUT_OUT))
        elif not table.in_tournament:
            commit(tx, session, table, table.unseat(person))


def seated_people(
    tx: Transaction, address: Address, by: int, admin: bool
) -> tuple[int, list[int], dict[int, str]]:
    """For a host who would take a seat away: the session, its people, and their names."""
    session, table = _find_for_removal(tx, address, by, admin)
    here = _people_at(tx, session, table)
    if all(person == by for person in here):
        raise Refused("nobody_to_remove")
    return session.id, here, table.venue.names(tx, here)


def remove(
    tx: Transaction, address: Address, by: int, admin: bool, person: int
) -> tuple[str, bool]:
    """Returns their name, and whether they play out a hand: or a host could win it this way."""
    session, table = _find_for_removal(tx, address, by, admin)
    if person not in _people_at(tx, session, table):
        raise Refused("already_gone")
    if (gone := displays.find(tx.db, session.id, person)) and not gone.open:
        tx.redraw_display(session, gone)  # which offers them their seat back
    commit(tx, session, table, table.kick(person))
    playing = table.current is not None and person in table.current.in_play
    return table.venue.names(tx, [person]).get(person, ""), playing


def add_computer(tx: Transaction, address: Address, by: int, admin: bool) -> None:
    session, table = find_as_host(tx, address, by, admin)
    if isinstance(table.venue, Friends):
        raise Refused("unknown_button")
    if table.ante > COMPUTER_MAX_ANTE:
        raise Refused("computer_ante", most=COMPUTER_MAX_ANTE)
    if len(table.players) >= MOST_WITH_COMPUTERS:
        raise Refused("computer_seats", most=MOST_WITH_COMPUTERS)
    commit(tx, session, table, _seat_computer(table))


def remove_computer(tx: Transaction, address: Address, by: int, admin: bool) -> None:
    session, table = find_as_host(tx, address, by, admin)
    if table.current:
        raise Refused("hand_running")
    if not table.computers:
        raise Refused("no_computer")
    commit(tx, session, table, table.unseat(table.computers[-1]))


def seat(tx: Transaction, session: Session, table: Table, person: Person) -> Table:
    admit(tx, table, person)
    table = table.seat(person.id)
    return table if table.current else restyled(tx, session, table)


def admit(tx: Transaction, table: Table, person: Person) -> None:
    """Give them a wallet, and make their name known to the table."""
    _refuse_if_banned(tx, person.id)
    free_chips(tx, person.id)
    table.venue.learn_name(tx, person)


def _show_again(
    tx: Transaction, session: Session, place: Place, asker: Person, ante: int | None
) -> None:
    """The table that is there already, saying how it differs from the one that was asked for."""
    table = TABLE.load(session.state)
    if table.current is None:
        table = restyled(tx, session, table, asker.language)
    notice = None
    if table.tournament:
        notice = tables.NO_TABLE if ante or not table.in_tournament else None
    elif ante and isinstance(table.venue, Solo) and not table.current:  # there is nobody to ask
        table = replace(table, ante=ante)
    elif ante not in (None, table.ante):
        notice = tables.OTHER_STAKES
    tables.bring_down(tx, session, place, table, notice)


def _people_at(tx: Transaction, session: Session, table: Table) -> list[int]:
    here = dict.fromkeys([*table.ids, *table.venue.visitors(tx, session, table)])
    return [person for person in here if not is_computer(person)]


def _refuse_if_banned(tx: Transaction, person: int) -> None:
    """The ban may have landed since their update was let in, and a seat would outlast it."""
    if person not in tx.limits.owner_ids and access.is_banned(tx.db, person):
        raise Refused("banned")


def _seat_computer(table: Table) -> Table:
    return table.seat(next(player for player in count(-1, -1) if player not in table.computers))


def _find_for_removal(
    tx: Transaction, address: Address, by: int, admin: bool
) -> tuple[Session, Table]:
    if find(tx, address)[1].in_tournament:
        raise Refused("already_started")
    return find_as_host(tx, address, by, admin)
