"""A finished round, and one player's part in it."""

from dataclasses import dataclass, field, fields

from games import fair_table
from games.sessions.bura.state import BuraRecord
from games.sessions.core.codec import Codec


@dataclass(frozen=True, slots=True)
class RoundRecord:
    hands: dict[int, BuraRecord]  # by person, in the order of their seats
    root: str = field(repr=False)  # of the seats' keys
    unchosen: tuple[int, ...] = ()
    cut_short: bool = False  # so those were played for, rather than folded
    totals: dict[int, int] = field(default_factory=dict)  # of its players, this round included

    def timed_out(self, person: int) -> bool:
        return person in self.unchosen and not self.cut_short


@dataclass(frozen=True, slots=True)
class SeatRecord(BuraRecord):
    """Like a private hand, with what it takes to check a shared deal."""

    ticket: fair_table.Ticket
    timed_out: bool


def own_hand(stored: str, person: int) -> BuraRecord:
    """From the history of Bura, which holds private hands and rounds alike."""
    record = _EITHER.load(stored)
    if isinstance(record, BuraRecord):
        return record
    seeds = [hand.wager.seed for hand in record.hands.values()]
    ticket = fair_table.ticket(record.root, seeds, list(record.hands).index(person))
    own = {each.name: getattr(record.hands[person], each.name) for each in fields(BuraRecord)}
    return SeatRecord(**own, ticket=ticket, timed_out=record.timed_out(person))


ROUND_RECORD = Codec(RoundRecord)
_EITHER: Codec[BuraRecord | RoundRecord] = Codec(BuraRecord | RoundRecord)  # type: ignore[arg-type]
