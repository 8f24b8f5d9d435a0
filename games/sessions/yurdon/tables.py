"""Finding a Yurdon table, making one, showing it again and closing it."""

from dataclasses import replace

from games.sessions.bura_round import offers
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import DEFAULT_ANTE, Person, Refused, Transaction
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.state import TABLE, YURDON, Confirmation, Table
from games.sessions.yurdon.transitions import advance, commit, save_unseen
from games.sessions.yurdon.venues import Friends, Group, Solo
from games.yurdon.tournament import Tournament
from storage import displays, preferences, sessions
from storage.displays import Display
from storage.sessions import NO_CHAT, Place, Session

COMPUTER_MAX_ANTE = 100
CONFIRM_WITHIN = 60  # seconds
# Notices, on a table that is shown in place of what was asked for.
OTHER_STAKES = "other_stakes"
NO_TABLE = "no_table"  # it is a tournament
FINISH_FIRST = "finish_first"  # a tournament waits for its hand
INVITING = "inviting"  # its link is wanted, and the viewer's other tables
MADE_ROOM = "made_room"  # they have left it for one more than they may have
OVERVIEW = "overview"  # of a tournament

# A table by chat and session id, or else the place's own: a group's, or that against computers.
Address = Place | tuple[int, int]


def look_up(tx: Transaction, address: Address) -> Session | None:
    if isinstance(address, Place):
        return sessions.open_at(tx.db, YURDON, address)
    return tx.tapped(YURDON, *address)


def find(tx: Transaction, address: Address) -> tuple[Session, Table]:
    if (session := look_up(tx, address)) is None:
        raise Refused("no_table")
    return session, TABLE.load(session.state)


def find_as_host(tx: Transaction, address: Address, by: int, admin: bool) -> tuple[Session, Table]:
    session, table = find(tx, address)
    if not (admin or table.hosted_by(by)):
        raise Refused("not_host")
    return session, table


def is_host(tx: Transaction, address: Address, person: int) -> bool:
    return find(tx, address)[1].hosted_by(person)


def is_in_the_way(tx: Transaction, address: Address, person: int) -> bool:
    """Whether an ordinary table is open there, and is somebody else's."""
    session = look_up(tx, address)
    table = TABLE.load(session.state) if session else None
    return table is not None and table.tournament is None and not table.hosted_by(person)


def is_open(tx: Transaction, address: Address) -> bool:
    if isinstance(address, Place):
        return look_up(tx, address) is not None
    display = displays.find(tx.db, address[1], address[0])
    return display is not None and display.open


def language(tx: Transaction, place: Place) -> str | None:
    """That of the place's own table. One of friends follows the chat's."""
    session = look_up(tx, place)
    return TABLE.load(session.state).style.language if session else None


def admins_host(tx: Transaction, address: Address) -> bool:
    """Whether the chat's admins have rights over that table."""
    return find(tx, address)[1].venue.admins_host


def max_ante(tx: Transaction, place: Place) -> int:
    most = COMPUTER_MAX_ANTE if place.private else preferences.load(tx.db, place.chat).max_ante
    return min(tx.limits.yurdon_max_ante, most or tx.limits.yurdon_max_ante)


def default_ante(tx: Transaction, place: Place) -> int:
    return min(preferences.load(tx.db, place.chat).ante or DEFAULT_ANTE, max_ante(tx, place))


def opening_ante(tx: Transaction, place: Place, asked: int | None, refusal: str) -> int:
    most, usual = max_ante(tx, place), default_ante(tx, place)
    if asked is not None and not 1 <= asked <= most:
        raise Refused(refusal, most=most, usual=usual)
    return asked or usual


def create(
    tx: Transaction, place: Place, opener: Person, ante: int, tournament: Tournament | None = None
) -> tuple[Session, Table]:
    """An opener who posts as a chat has that chat's id."""
    offers.make_way(tx, place)
    spoken = tx.own_language(opener) if opener.id > 0 else opener.language
    venue = Solo() if place.private else Group()
    table = Table(ante, opener.id, spoken, tx.style(place, spoken), venue, tournament)
    return tx.create(YURDON, place, TABLE.dump(table)), table


def create_for_friends(
    tx: Transaction,
    opener: Person,
    ante: int,
    tournament: Tournament | None,
    link: str | None = None,
) -> tuple[Session, Table]:
    """It is on display nowhere yet."""
    style = tx.style(Place(NO_CHAT), opener.language)
    table = Table(
        ante, opener.id, opener.language, style, Friends(""), tournament
    )  # its link needs its id
    session = sessions.create(tx.db, YURDON, NO_CHAT, TABLE.dump(table))
    table = replace(table, venue=Friends(link or f"table{session.id}_{tx.randomness.letters(20)}"))
    session = session._replace(state=TABLE.dump(table))
    sessions.save(tx.db, session)
    return session, table


def show_to(tx: Transaction, session: Session, table: Table, place: Place, language: str) -> None:
    """From the present on, so with no result from before they came."""
    display = displays.find(tx.db, session.id, place.chat) or Display(session.id, place, YURDON)
    before = DELIVERY.load(display.delivery)
    delivery = replace(before, results=table.played, on_result=False, left_after=None)
    opened = display._replace(place=place, open=True, language=language, unreachable=False)
    displays.create(tx.db, opened.reposted(None)._replace(delivery=DELIVERY.dump(delivery)))


def bring_down(
    tx: Transaction, session: Session, place: Place, table: Table, notice: str | None
) -> None:
    session = advance(tx, session, table, table)
    sessions.save(tx.db, session)
    tx.bring_down(session, place, notice, urgent=False)


def follow_antes(tx: Transaction, chat: int, ante: int | None) -> None:
    """A group's new ante, or new highest ante, applies to its open tables from the next hand."""
    for session in sessions.open_in(tx.db, YURDON, chat):
        table = TABLE.load(session.state)
        new = min(ante or table.ante, max_ante(tx, Place(chat)))
        if table.tournament is None and new != table.ante:
            commit(tx, session, table, replace(table, ante=new, ante_changed=True))


def announce_rules(tx: Transaction, chat: int) -> None:
    for session in sessions.open_in(tx.db, YURDON, chat):
        table = TABLE.load(session.state)
        commit(tx, session, table, replace(table, rules_changed=True))


def close(tx: Transaction, address: Address, by: int, admin: bool) -> bool:
    """Returns whether a hand has to end first."""
    session, table = find_as_host(tx, address, by, admin)
    if not table.closing:
        commit_closing(tx, session, table, table)
    return table.current is not None


def close_all(tx: Transaction, chat: int) -> None:
    """The group may not play. Its hands are played out."""
    for session in sessions.open_in(tx.db, YURDON, chat):
        if not (table := TABLE.load(session.state)).closing:
            commit(tx, session, table, replace(table, closing=Closing.SHUT_OUT))


def commit_closing(tx: Transaction, session: Session, before: Table, table: Table) -> None:
    """Between hands the closed table is the answer, so it comes to the bottom."""
    closed = advance(tx, session, before, replace(table, closing=Closing.ASKED))
    (tx.save if before.current else tx.repost)(closed)


def confirmed(tx: Transaction, session: Session, table: Table, person: int, what: str) -> bool:
    """Whether this is their second tap. A first one is noted."""
    # A tap that waited through an outage may be the second half of a double tap.
    within = min(CONFIRM_WITHIN, tx.since_outage)
    recent = [c for c in table.confirmations if abs(tx.now - c.at) <= within]
    if any((c.person, c.what) == (person, what) for c in recent):
        return True
    waiting = (*(c for c in recent if c.person != person), Confirmation(person, what, tx.now))
    save_unseen(tx, session, replace(table, confirmations=waiting))
    return False
