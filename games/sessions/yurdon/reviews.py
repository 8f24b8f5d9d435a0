"""Which hands have a review: those that one person played against computers, in private."""

from typing import NamedTuple

from games.computer.review import Review, review
from games.computer.state import MAX_SEATS
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.yurdon import tables
from games.sessions.yurdon.record import HAND_RECORD, HandRecord
from games.sessions.yurdon.state import YURDON, TableHand
from games.sessions.yurdon.transitions import commit
from games.sessions.yurdon.venues import Solo
from storage import history
from storage.sessions import Place


class Reviewed(NamedTuple):
    record: HandRecord  # with every hand open
    seat: int
    review: Review


def is_possible(tx: Transaction, person: int, hand: int, played: TableHand) -> bool:
    return len(played.players) <= MAX_SEATS and history.chat_of(tx.db, hand) == person


def pause_for(tx: Transaction, place: Place) -> None:
    """Or a tournament's next hand would push the review out of sight within seconds."""
    if tables.is_open(tx, place):
        session, table = tables.find(tx, place)
        if isinstance(table.venue, Solo) and table.deals_itself:
            commit(tx, session, table, table.with_tournament(paused=True))


def of(tx: Transaction, person: int, hand: int) -> Reviewed:
    play = history.play(tx.db, person, hand)
    record = HAND_RECORD.load(play.record) if play and play.game == YURDON else None
    if not (record and is_possible(tx, person, hand, record.played)):
        raise Refused("unknown_button")
    seat = record.played.ids.index(person)
    return Reviewed(record, seat, review(record.played.hand, seat))
