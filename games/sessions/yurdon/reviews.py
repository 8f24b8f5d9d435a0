"""Which hands have a review: those that one person played against computers, in private."""

import logging
from functools import partial
from typing import NamedTuple

from games.computer.review import Decision, cost, review
from games.computer.state import MAX_SEATS
from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.yurdon import tables
from games.sessions.yurdon.record import HAND_RECORD, HandRecord
from games.sessions.yurdon.state import YURDON
from games.sessions.yurdon.transitions import commit
from games.sessions.yurdon.venues import Solo
from storage import history
from storage.sessions import Place

log = logging.getLogger(__name__)


class Reviewed(NamedTuple):
    record: HandRecord  # with every hand open
    seat: int
    decisions: list[Decision]


class Offer(NamedTuple):
    """A review that a person can open."""

    person: int
    hand: int  # its id in the history
    cost: float | None  # of their mistake, once the hand has been priced


def offer(tx: Transaction, person: int, hand: int, record: HandRecord) -> Offer | None:
    if len(record.played.players) > MAX_SEATS or history.chat_of(tx.db, hand) != person:
        return None
    return Offer(person, hand, history.cost(tx.db, person, YURDON, hand))


async def priced(manager: Manager, offered: Offer, record: HandRecord) -> Offer:
    """A result waits for this, and is owed until it is shown, so a restart loses no price."""
    if offered.cost is not None:
        return offered
    seat = record.played.ids.index(offered.person)
    try:
        chips = await manager.database.run_aside(partial(cost, record.played.hand, seat))
    except Exception:  # the result matters more than the figure on its button
        log.exception("Hand %d cannot be priced. This is a bug", offered.hand)
        return offered
    await manager.write(_store, offered, chips, record.tournament)
    return offered._replace(cost=chips)


def _store(tx: Transaction, offered: Offer, chips: int, tournament: bool) -> None:
    """A tournament's chips are not a wallet's, so its mistakes are counted but not added up."""
    if history.add_cost(tx.db, offered.person, YURDON, offered.hand, chips) and not tournament:
        history.add_to_mistakes(tx.db, offered.person, YURDON, chips)


def pause_for(tx: Transaction, place: Place) -> None:
    """Or a tournament's next hand would push the review out of sight within seconds."""
    if tables.is_open(tx, place):
        session, table = tables.find(tx, place)
        if isinstance(table.venue, Solo) and table.deals_itself:
            commit(tx, session, table, table.with_tournament(paused=True))


def of(tx: Transaction, person: int, hand: int) -> Reviewed:
    play = history.play(tx.db, person, hand)
    record = HAND_RECORD.load(play.record) if play and play.game == YURDON else None
    if not (record and offer(tx, person, hand, record)):
        raise Refused("unknown_button")
    seat = record.played.ids.index(person)
    return Reviewed(record, seat, review(record.played.hand, seat))
