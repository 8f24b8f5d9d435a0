"""Where a table's stacks come from, and where its winnings go."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection
from typing import Protocol

from games.sessions.core.kind import Held
from games.sessions.core.transaction import Transaction
from games.sessions.players.wallet import Shortage, free_chips, pay, shortage
from games.sessions.yurdon.record import HAND_RECORD, HandRecord
from games.sessions.yurdon.state import YURDON, Table, TableHand, is_computer
from games.sessions.yurdon.tournament_chips import TournamentChips
from games.yurdon import pots
from games.yurdon.hand import MAX_STACK_ANTES, MIN_STACK_ANTES
from storage import history, ledger, standings
from storage.sessions import Session


class Bankroll(Protocol):
    def stacks(self, tx: Transaction, table: Table) -> dict[int, int]:
        """What each player who can be dealt in brings to the next hand."""

    def short(self, tx: Transaction, table: Table) -> dict[int, Shortage]:
        """The seated people who lack the chips to be dealt in."""

    def move_chips(self, tx: Transaction, session: Session, before: Table, after: Table) -> None:
        """Make the ledger follow a change to the table."""

    def finish_hand(
        self, tx: Transaction, session: Session, table: Table, record: HandRecord
    ) -> Table:
        """Store a finished hand, and count it wherever it counts."""

    def close(self, tx: Transaction, session: Session, table: Table) -> None:
        """Pay out whatever the table still holds."""

    def held(self, table: Table) -> Held: ...

    def faults(self, db: Connection, session: Session, table: Table) -> Iterator[str]:
        """What the audit cannot tell from the ledger."""


class Wallets:
    """People play with their own chips, and computers with the house's."""

    def stacks(self, tx: Transaction, table: Table) -> dict[int, int]:
        least, most = MIN_STACK_ANTES * table.ante, MAX_STACK_ANTES * table.ante
        means = {p: most if is_computer(p) else free_chips(tx, p) for p in table.ids}
        return {player: min(chips, most) for player, chips in means.items() if chips >= least}

    def short(self, tx: Transaction, table: Table) -> dict[int, Shortage]:
        waiting = set(table.present).difference(table.current.ids if table.current else ())
        return {
            person: shortage_at(tx, table, person)
            for person in waiting
            if (ledger.balance(tx.db, person) or 0) < MIN_STACK_ANTES * table.ante
        }

    def move_chips(self, tx: Transaction, session: Session, before: Table, after: Table) -> None:
        if after.current is before.current:
            return
        paid: Counter[int] = Counter()
        reason, in_play = "called off", {}
        if current := after.current:
            paid, over = _flows(current), current.hand.over
            reason = "result" if over else "pass" if before.current else "deal"
            in_play = {} if over else current.in_play
        if before.current:
            paid.subtract(_flows(before.current))
        pay(tx, reason, ledger.session_account(session.id), paid, but=session.id)
        ledger.hold(tx.db, session.id, self.held(before).in_play, in_play)

    def finish_hand(
        self, tx: Transaction, session: Session, table: Table, record: HandRecord
    ) -> Table:
        results = record.nets_by_player
        totals = {player: table.totals.get(player, 0) + net for player, net in results.items()}
        nets = {player: net for player, net in results.items() if not is_computer(player)}
        text = HAND_RECORD.dump(replace(record, totals=totals))
        history.add(tx.db, YURDON, session.id, record.played.number, tx.now, text, nets)
        if len(nets) == len(record.nets):
            standings.add(tx.db, session.chat, tx.now, nets)
        return replace(table, totals=table.totals | totals)

    def close(self, tx: Transaction, session: Session, table: Table) -> None:
        pass  # every hand has paid its own

    def faults(self, db: Connection, session: Session, table: Table) -> Iterator[str]:
        return iter(())

    def held(self, table: Table) -> Held:
        if table.current is None:
            return Held()
        return Held(-_flows(table.current).total(), table.current.in_play)


def bankroll_of(table: Table) -> Bankroll:
    return TournamentChips() if table.tournament else Wallets()


def shortage_at(tx: Transaction, table: Table, person: int) -> Shortage:
    affordable = (ledger.balance(tx.db, person) or 0) // MIN_STACK_ANTES
    return shortage(tx, person, MIN_STACK_ANTES * table.ante, affordable)


def _flows(played: TableHand) -> Counter[int]:
    """What each wallet has gained or lost since just before the deal.

    Those who pass take the rest of their stack back at once.
    """
    hand = played.hand
    chips = pots.net(hand) if hand.over else [-s.paid if s.passed else -s.stack for s in hand.seats]
    flows: Counter[int] = Counter()
    for player, gained in zip(played.ids, chips, strict=True):
        flows[ledger.HOUSE if is_computer(player) else player] += gained
    return flows
