"""Where a Yurdon table stands: in a group, alone with computers, or among friends.

The game is the same everywhere. Whatever differs with the company is answered here.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import TYPE_CHECKING, ClassVar, Literal

from games.cards import Card, Cards
from games.fair import Draw
from games.sessions.core import commitments
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import DAY, Person, Transaction
from games.sessions.yurdon.closing import Closing
from games.yurdon.deck import MAX_PLAYERS
from storage import displays, ledger, people, rivals, seeds
from storage.displays import Display
from storage.sessions import Session, Timer

if TYPE_CHECKING:
    from games.sessions.yurdon.record import HandRecord
    from games.sessions.yurdon.state import Table

MOST_WITH_COMPUTERS = 6
FRIENDS_WAIT = 3 * DAY  # for a move, or for a deal
MOST_VISITORS = 12  # whom a host is offered to send away


class Venue:
    """The usual answers. Each venue below says only where it differs."""

    seats: ClassVar[int]
    opening_computers: ClassVar[int] = 0
    tournament_computers: ClassVar[int] = 0
    admins_host: ClassVar[bool] = True  # as well as the table's own host
    kicks_for_good: ClassVar[bool] = False

    def clock(self, table: "Table", usual: Timer) -> Timer | None:
        """The timer that runs while the table waits for people."""
        return usual

    def language(self, tx: Transaction, table: "Table", spoken: str | None) -> str:
        """`spoken` is that of whoever has just asked for the table or dealt."""
        return table.opener_language

    def learn_name(self, tx: Transaction, person: Person) -> None:
        people.set_name(tx.db, person.id, person.name, unless_forgotten=True)

    def names(self, tx: Transaction, players: Collection[int]) -> dict[int, str]:
        return people.names(tx.db, players)

    def visitors(self, tx: Transaction, session: Session, table: "Table") -> list[int]:
        """People whom the host may send away even if they have no seat."""
        return []

    def shuffle(
        self, tx: Transaction, session: Session, deck: Cards
    ) -> tuple[Sequence[Card], Draw | None]:
        """With no proof of fairness: revealing one would show the hands that people passed."""
        return tx.randomness.shuffled(deck), None

    def next_hash(self, tx: Transaction, session: Session) -> str | None:
        """What the next deal is promised to be."""
        return None

    def has_lost_its_secret(self, tx: Transaction, session: Session) -> bool:
        """The promised one, in a restore."""
        return False

    def count_hand(self, tx: Transaction, record: "HandRecord") -> None:
        """Add a finished hand to the running scores."""

    def scores(self, tx: Transaction, viewer: int) -> dict[int, tuple[int, int]]:
        """Hands won and lost, by rival."""
        return {}

    def after_change(self, tx: Transaction, session: Session, table: "Table") -> "Table":
        """Whatever follows here from any change to the table."""
        return table

    def after_shown(self, tx: Transaction, session: Session, table: "Table") -> None:
        """One of its chats now shows it."""

    def faults(self, db: Connection, session: Session, table: "Table") -> Iterator[str]:
        return iter(())


@dataclass(frozen=True, slots=True)
class Group(Venue):
    """One message that everyone shares."""

    sort: Literal["group"] = "group"

    seats = MAX_PLAYERS

    def language(self, tx: Transaction, table: "Table", spoken: str | None) -> str:
        seated = (player for player in table.ids if player not in table.computers)
        return tx.most_spoken(seated, table.opener_language)

    def learn_name(self, tx: Transaction, person: Person) -> None:
        """Even after /forget, as the group must see who has sat down."""
        people.set_name(tx.db, person.id, person.name)


@dataclass(frozen=True, slots=True)
class Solo(Venue):
    """One person against computers. It waits for ever, and every deal can be checked."""

    sort: Literal["solo"] = "solo"

    seats = MOST_WITH_COMPUTERS
    opening_computers = 2
    tournament_computers = 5

    def clock(self, table: "Table", usual: Timer) -> None:
        return None

    def language(self, tx: Transaction, table: "Table", spoken: str | None) -> str:
        return spoken or table.opener_language

    def shuffle(
        self, tx: Transaction, session: Session, deck: Cards
    ) -> tuple[Sequence[Card], Draw]:
        draw = commitments.spend(tx, ledger.session_account(session.id), session.chat)
        return tx.randomness.in_fair_order(draw.secret, draw.seed, deck), draw

    def next_hash(self, tx: Transaction, session: Session) -> str | None:
        return commitments.next_hash(tx, ledger.session_account(session.id))

    def has_lost_its_secret(self, tx: Transaction, session: Session) -> bool:
        return seeds.is_dropped(tx.db, ledger.session_account(session.id))

    def after_change(self, tx: Transaction, session: Session, table: "Table") -> "Table":
        if table.closed:
            seeds.remove(tx.db, ledger.session_account(session.id))
        elif not table.current:
            commitments.next_seeds(tx, ledger.session_account(session.id))
        return table


@dataclass(frozen=True, slots=True)
class Friends(Venue):
    """People who came by a link, each with a copy of the table in their own chat."""

    link: str = field(repr=False)
    next: int | None = None  # the session in which they play on
    sort: Literal["friends"] = "friends"

    seats = 6
    admins_host = False  # everyone is the admin of their own chat
    kicks_for_good = True

    def clock(self, table: "Table", usual: Timer) -> Timer:
        """A turn runs from when its player's own copy shows it.

        The long waits do not depend on being shown, so a restart leaves them alone.
        """
        current = table.current
        if current and current.overdue:
            return Timer(f"late {table.turn}", FRIENDS_WAIT - usual.seconds, chat=current.to_act)
        if current:
            return usual._replace(chat=current.to_act)
        if table.in_tournament:
            return usual
        return Timer(f"idle {table.played} {table.joins}", FRIENDS_WAIT)

    def learn_name(self, tx: Transaction, person: Person) -> None:
        """After /forget only this table knows it."""
        Venue.learn_name(self, tx, person)
        if people.is_forgotten(tx.db, person.id):
            people.set_table_name(tx.db, self.link, person.id, person.name)

    def names(self, tx: Transaction, players: Collection[int]) -> dict[int, str]:
        return people.table_names(tx.db, self.link) | people.names(tx.db, players)

    def visitors(self, tx: Transaction, session: Session, table: "Table") -> list[int]:
        """Whoever has come by the link can come again, so having left is no escape."""
        came = sorted(displays.of(tx.db, session.id), key=lambda d: (not d.open, -d.active_at))
        return [d.place.chat for d in came if d.place.chat not in table.kicked][:MOST_VISITORS]

    def count_hand(self, tx: Transaction, record: "HandRecord") -> None:
        ids = record.played.ids
        rivals.add_hand(tx.db, ids, [ids[seat] for seat in record.winners])

    def scores(self, tx: Transaction, viewer: int) -> dict[int, tuple[int, int]]:
        return rivals.scores(tx.db, viewer)

    def after_change(self, tx: Transaction, session: Session, table: "Table") -> "Table":
        """It is shown to those who play, and a tournament to anyone who has not been kicked."""
        every = displays.of(tx.db, session.id)
        shown = {display.place.chat: display for display in every if display.open}
        for display in every:
            if not display.open:
                _tell_how_it_ended(tx, session, table, display)
        staying = shown.keys() - table.kicked if table.tournament else table.playing
        for person in shown.keys() - staying:
            close_display(tx, session, table, shown[person])
        if staying or table.closing or table.in_tournament:
            return table
        return replace(table, closing=Closing.ASKED)

    def after_shown(self, tx: Transaction, session: Session, table: "Table") -> None:
        goes_on = session.open or table.closing is Closing.REPLACED
        if not (goes_on or displays.any_behind(tx.db, session.id)):
            people.drop_table_names(tx.db, self.link)

    def faults(self, db: Connection, session: Session, table: "Table") -> Iterator[str]:
        shown = {display.viewer for display in displays.open_of(db, session.id)}
        if session.open and not shown.issuperset(table.present):
            yield "has a player who is not shown it"


def close_display(tx: Transaction, session: Session, table: "Table", display: Display) -> None:
    """Its chat is shown no later hand. If it asked to leave, the answer comes at the bottom."""
    dealt_in = table.current is not None and display.place.chat in table.current.ids
    delivery = replace(DELIVERY.load(display.delivery), left_after=table.played + dealt_in)
    last = display.reposted(None) if display.place.chat == tx.chat else display
    tx.redraw_display(
        session, last._replace(open=False, notice=None, delivery=DELIVERY.dump(delivery))
    )


def _tell_how_it_ended(tx: Transaction, session: Session, table: "Table", left: Display) -> None:
    """Someone who has left still hears the end of their last hand, and of their tournament."""
    delivery = DELIVERY.load(left.delivery)
    if table.closed and table.in_tournament and left.place.chat in table.entrants:
        at_end = replace(delivery, results=table.played, left_after=table.played)
        tx.redraw_display(session, left.reposted(None)._replace(delivery=DELIVERY.dump(at_end)))
    elif delivery.results < table.played == delivery.left_after and not left.unreachable:
        tx.redraw_display(session, left)
