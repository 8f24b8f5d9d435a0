"""Opening a tournament, entering and leaving it, starting, pausing and ending it."""

from dataclasses import replace
from typing import NamedTuple

from games.sessions.core.transaction import Person, Refused, Stale, Transaction
from games.sessions.players.wallet import Short, free_chips, shortage
from games.sessions.yurdon import seating, tables, tournament_clock
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.seating import Joined
from games.sessions.yurdon.state import CLOSING, ENTERING, TABLE, Table
from games.sessions.yurdon.tables import Address, find, find_as_host
from games.sessions.yurdon.tournament_chips import is_rated
from games.sessions.yurdon.transitions import (
    TOURNAMENT_WAIT_SECONDS,
    commit,
    dealt,
    resumed,
    save_unseen,
)
from games.sessions.yurdon.venues import Friends, Solo
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import MAX_STACK_ANTES
from games.yurdon.tournament import ANTES, MOST_ENTRIES, Length, Tournament
from storage import displays
from storage.sessions import Place, Session

ASKING_SECONDS = 600  # for which a wish to end it counts


class Ending(NamedTuple):
    how: str  # names a message
    needed: int = 0  # more people
    costs_points: bool = False  # as its entries are still open


def open_entries(
    tx: Transaction,
    place: Place,
    opener: Person,
    buy_in: int,
    admin: bool,
    length: Length = Length.NORMAL,
    enter: bool = True,
    meant: Address | None = None,
) -> bool:
    """Returns whether it is a new one. It takes the place of a table that is between hands."""
    session = tables.look_up(tx, meant or place)
    home = Place(session.chat) if session else place
    most = 0 if home.private else MAX_STACK_ANTES * tables.max_ante(tx, home)
    if not 0 <= buy_in <= most:
        raise Refused("buy_in" if most else "buy_in_private", most=most)
    tournament = Tournament(buy_in, length)
    if session:
        table = TABLE.load(session.state)
        if table.tournament:
            other = buy_in not in (0, table.tournament.buy_in)
            notice = (
                tables.OVERVIEW if table.in_tournament else tables.OTHER_STAKES if other else None
            )
            tables.bring_down(tx, session, place, table, notice)
            return False
        if not (admin or table.hosted_by(opener.id)):
            raise Refused("table_in_the_way")
        if table.current and place.private:  # where the hand may be long out of sight
            tables.bring_down(tx, session, place, table, tables.FINISH_FIRST)
            return False
        if table.current:
            raise Refused("hand_running")
        if isinstance(table.venue, Friends):
            _replace_for_friends(tx, session, table, table.venue.link, opener, tournament)
            return True
        commit(tx, session, table, replace(table, closing=Closing.REPLACED))
    session, empty = tables.create(tx, place, opener, ANTES[0], tournament)
    table = empty
    if enter and opener.id > 0 and free_chips(tx, opener.id) >= buy_in:
        table = _entered(seating.seat(tx, session, table, opener), opener.id)
    for computer in range(-1, -1 - table.venue.tournament_computers, -1):
        table = _entered(table.seat(computer), computer)
    commit(tx, session, empty, table)
    return True


def is_open(tx: Transaction, address: Address) -> bool:
    return tables.is_open(tx, address) and find(tx, address)[1].tournament is not None


def enter(tx: Transaction, address: Address, person: Person) -> Joined:
    """Or come back, for someone who is away."""
    session, table, tournament = _find(tx, address)
    if person.id in table.away and person.id in table.ids:
        back = replace(table.come_back(person.id), tournament=tournament.come_back(person.id))
        if not table.present and session.due_at and not table.current:
            waited = TOURNAMENT_WAIT_SECONDS - (session.due_at - tx.now)
            back = back.with_tournament(deserted_for=max(tournament.deserted_for, waited))
        commit(tx, session, table, back if table.present else resumed(tx, session, back))
        return Joined("back_in_tournament")
    if person.id in table.ids:
        raise Refused("already_entered")
    before = tournament.entrant(person.id)
    if table.closing or not tournament.takes_entries:
        raise Refused("entries_closed")
    if before and before.entries >= MOST_ENTRIES:
        raise Refused("no_more_entries")
    if not before and len(tournament.entrants) >= table.venue.seats:
        raise Refused("table_full", most=table.venue.seats)
    price = 0 if before else tournament.buy_in
    if free_chips(tx, person.id) < price:
        raise Short("buy_in_short", shortage(tx, person.id, price, ante=0))
    # After the start there is no refund, and the same button brings back for free those away.
    if (
        price
        and tournament.started
        and not tables.confirmed(tx, session, table, person.id, ENTERING)
    ):
        return Joined("confirm_entry", chips=price)
    seated = seating.seat(tx, session, table.without_confirmation(person.id), person)
    entered, night = _entered(seated, person.id), tournament.night
    waits_for_more = night is not None and night.passed and not tournament.started
    if night and waits_for_more and len(entered.players) >= night.needs(tx.now):
        entered = _started(tx, session, entered)
    commit(tx, session, table, entered)
    return Joined("entered_paid" if price else "entered", chips=price)


def choose_length(tx: Transaction, address: Address, by: int, admin: bool, length: Length) -> None:
    session, table, tournament = _before_start(tx, address, by, admin)
    if length is not tournament.length:
        commit(tx, session, table, table.with_tournament(length=length))


def start(tx: Transaction, address: Address, by: int, admin: bool) -> None:
    _, table, tournament = _find(tx, address)
    booked = tournament.night is not None  # then it has no host, and any entrant may start it
    if booked and not (admin or by in table.ids):
        raise Refused("night_not_entered")
    session, table, tournament = _before_start(tx, address, by, admin or booked)
    if len(tournament.entrants) < MIN_PLAYERS:
        raise Refused("needs_two")
    commit(tx, session, table, _started(tx, session, table))


def pauses_freely(tx: Transaction, address: Address, by: int, paused: bool) -> bool:
    """Whether they need no admin's rights to pause, or to resume."""
    _, table, tournament = _find(tx, address)
    return tournament.may_pause(by) if paused else by in table.ids


def pause(tx: Transaction, address: Address, by: int, admin: bool, paused: bool) -> None:
    """It takes effect between hands."""
    session, table, tournament = _find(tx, address)
    if paused == tournament.paused:
        raise Stale("repeated")
    if not (admin or pauses_freely(tx, address, by, paused)):
        raise Refused("no_more_pauses" if by in table.present else "not_still_in")
    stopped = replace(table, tournament=tournament.paused_by(by))
    commit(tx, session, table, stopped if paused else resumed(tx, session, table))


def ask_to_end(tx: Transaction, address: Address, by: int, admin: bool) -> Ending | None:
    """An admin ends it, or most of those present do. None if the podium is the answer."""
    session, table, tournament = _find(tx, address)
    if table.closing:
        return Ending("after_hand")
    if not (admin or by in table.present):
        raise Refused("not_still_in")
    recent = {p: at for p, at in tournament.asked_to_end.items() if tx.now - at < ASKING_SECONDS}
    asked = {p: at for p, at in (recent | {by: tx.now}).items() if p in table.present}
    needed = len(table.present) // 2 + 1 - len(asked)
    costs_points = is_rated(table) and tournament.takes_entries
    if needed > 0 or len(asked) < 2 or by not in asked:
        table = table.with_tournament(asked_to_end=asked)
        if needed > 0 and not admin:
            save_unseen(tx, session, table)
            return Ending(
                "needs_more" if table.venue.admins_host else "needs_more_friends",
                needed,
                costs_points,
            )
        if not tables.confirmed(tx, session, table, by, CLOSING):  # nobody decides it by a slip
            return Ending(
                "confirm_solo" if isinstance(table.venue, Solo) else "confirm", 0, costs_points
            )
    tables.commit_closing(tx, session, table, table)
    return Ending("after_hand") if table.current else None


def _replace_for_friends(
    tx: Transaction, old: Session, before: Table, link: str, opener: Person, tournament: Tournament
) -> None:
    """Everyone is shown the entries. Only the opener has agreed to a buy-in."""
    showing = displays.open_of(tx.db, old.id)
    session, empty = tables.create_for_friends(tx, opener, ANTES[0], tournament, link)
    commit(
        tx,
        old,
        before,
        replace(before, closing=Closing.REPLACED, venue=Friends(link, next=session.id)),
    )
    for display in showing:
        tables.show_to(tx, session, empty, display.place, display.language or opener.language)
    table = replace(empty, kicked=before.kicked)
    for person in before.ids:
        pays = person == opener.id and free_chips(tx, person) >= tournament.buy_in
        if pays or not tournament.buy_in:
            table = _entered(table.seat(person), person)
    commit(tx, session, empty, table)


def _started(tx: Transaction, session: Session, table: Table) -> Table:
    return dealt(tx, session, table.with_tournament(started=True))


def _entered(table: Table, player: int) -> Table:
    assert table.tournament
    return replace(table, tournament=table.tournament.enter(player))


def _find(tx: Transaction, address: Address) -> tuple[Session, Table, Tournament]:
    session, stored = find(tx, address)
    table = tournament_clock.read(tx, session, stored)
    if table.tournament is None:
        raise Stale("game_gone")
    return session, table, table.tournament


def _before_start(
    tx: Transaction, address: Address, by: int, admin: bool
) -> tuple[Session, Table, Tournament]:
    session, table, tournament = _find(tx, address)
    if tournament.started:
        raise Stale("already_started")
    find_as_host(tx, address, by, admin)
    return session, table, tournament
