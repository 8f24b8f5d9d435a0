"""A tournament as a table's bankroll. Only its buy-ins and prizes touch a wallet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection

from games.sessions.core.kind import Held
from games.sessions.core.transaction import Transaction
from games.sessions.players import wallet
from games.sessions.yurdon import league, tournament_clock
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.record import (
    HAND_RECORD,
    TOURNAMENT_RECORD,
    Finisher,
    HandRecord,
    TournamentRecord,
)
from games.sessions.yurdon.state import TOURNAMENT, YURDON, Table, is_computer
from games.sessions.yurdon.venues import Group, Solo
from games.yurdon.hand import MAX_STACK_ANTES
from games.yurdon.tournament import Tournament
from storage import history, ledger
from storage import league as stored_league
from storage.sessions import Session

RECORD_NUMBER = 0  # the tournament's own record, beside those of its hands


class TournamentChips:
    def stacks(self, tx: Transaction, table: Table) -> dict[int, int]:
        most = MAX_STACK_ANTES * table.ante
        return {player: min(chips, most) for player, chips in _of(table).chips.items()}

    def short(self, tx: Transaction, table: Table) -> dict[int, wallet.Shortage]:
        return {}

    def move_chips(self, tx: Transaction, session: Session, before: Table, after: Table) -> None:
        """Buy-ins, and their refunds before the start."""
        was, now = self.held(before).in_play, _buy_ins(after)
        if was != now:
            paid = Counter(was)
            paid.subtract(now)
            wallet.pay(tx, "buy-in", ledger.session_account(session.id), paid, but=session.id)
            ledger.hold(tx.db, session.id, was, now)

    def finish_hand(
        self, tx: Transaction, session: Session, table: Table, record: HandRecord
    ) -> Table:
        played, number = record.played, record.played.number
        missed = [
            player
            for player in {*played.left, *played.timed_out}.intersection(table.away, played.ids)
            if played.seat_of(player).paid <= played.hand.ante
        ]
        table = tournament_clock.after_hand(
            table, _of(table).after_hand(number, record.nets_by_player, missed)
        )
        places, chips = _of(table).final_places(), _of(table).chips
        out = {player: places.get(player, 0) for player in played.ids if player not in chips}
        text = HAND_RECORD.dump(replace(record, tournament=True, knocked_out=out))
        stored = history.add(tx.db, YURDON, session.id, number, tx.now, text, {})
        history.add_plays(tx.db, stored, (p for p in played.ids if not is_computer(p)))
        players = tuple(player for player in table.players if player.id in chips)
        decided = len(chips) == 1 or all(map(is_computer, chips))
        return replace(
            table, players=players, closing=Closing.FINISHED if decided else table.closing
        )

    def close(self, tx: Transaction, session: Session, table: Table) -> None:
        tournament = _of(table)
        if tournament.started:
            prizes = tournament.prizes()
            _pay_out(tx, session, table, "prize", prizes)
            _record(tx, session, table, prizes)
        else:
            _pay_out(tx, session, table, "refund", tournament.paid)

    def held(self, table: Table) -> Held:
        buy_ins = {} if table.closed else _buy_ins(table)
        return Held(sum(buy_ins.values()), buy_ins)

    def faults(self, db: Connection, session: Session, table: Table) -> Iterator[str]:
        tournament = _of(table)
        yield from tournament.faults()
        if (current := table.current) and any(
            current.seat_of(player).stack > tournament.chips.get(player, 0)
            for player in current.ids
        ):
            yield "has a stack larger than its owner's tournament chips"
        if table.closed and tournament.started:
            if not history.has_record(db, session.id, RECORD_NUMBER):
                yield "has no record of its end"
                return
            record = TOURNAMENT_RECORD.load(history.record(db, session.id, RECORD_NUMBER))
            if (prizes := sum(each.prize for each in record.finishers)) != tournament.prize_pool:
                yield f"paid {prizes} in prizes, but took {tournament.prize_pool} in buy-ins"
            if {each.id: each.paid for each in record.finishers} != tournament.paid:
                yield "has a record of buy-ins that differ from its state"


def is_rated(table: Table) -> bool:
    """Whether it counts for a league."""
    return isinstance(table.venue, Group) and len(table.entrants) >= league.LEAST_PEOPLE


def _of(table: Table) -> Tournament:
    assert table.tournament
    return table.tournament


def _buy_ins(table: Table) -> dict[int, int]:
    return {player: chips for player, chips in _of(table).paid.items() if chips}


def _pay_out(
    tx: Transaction, session: Session, table: Table, reason: str, chips: dict[int, int]
) -> None:
    wallet.pay(tx, reason, ledger.session_account(session.id), chips, but=session.id)
    ledger.hold(tx.db, session.id, _buy_ins(table), {})


def _record(tx: Transaction, session: Session, table: Table, prizes: dict[int, int]) -> None:
    tournament, finished = _of(table), table.closing is Closing.FINISHED
    ranks, chips, paid = tournament.ranks(), tournament.chips, tournament.paid
    scores = is_rated(table) and (finished or not tournament.takes_entries)
    points = tournament.points() if scores else {}
    finishers = tuple(
        Finisher(p, rank, chips.get(p, 0), paid[p], prizes[p], points.get(p, 0))
        for p, rank in ranks.items()
    )
    text = TOURNAMENT_RECORD.dump(TournamentRecord(finishers, tuple(paid), table.played, finished))
    nets = {p: prizes[p] - paid[p] for p in ranks if not is_computer(p)}
    stored = history.add(tx.db, TOURNAMENT, session.id, RECORD_NUMBER, tx.now, text, nets)
    league.score(tx, session.chat, stored, points, next(iter(ranks)) if finished else None)
    for person in nets if finished else nets.keys() - chips.keys():
        finish = stored_league.Finish(ranks[person], len(ranks))
        stored_league.add_finish(tx.db, person, stored, isinstance(table.venue, Solo), finish)
