"""Carries a table from one stored state to the next: forced moves, chips, history, the timer."""

from dataclasses import replace

from games.computer.player import choose
from games.computer.view import view
from games.sessions import timing
from games.sessions.transaction import Transaction
from games.sessions.yurdon.bankroll import bankroll_of
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import TABLE, Table, is_computer
from games.yurdon import betting
from games.yurdon.hand import PASS
from storage import sessions
from storage.sessions import Session, Timer

IDLE_SECONDS = 600


def commit(tx: Transaction, session: Session, before: Table, table: Table) -> None:
    tx.save(advance(tx, session, before, table))


def advance(tx: Transaction, session: Session, before: Table, table: Table) -> Session:
    """Everything that follows from a change to the table. The caller stores the session."""
    bankroll = bankroll_of(table)
    table = _play_forced_moves(tx, table)
    bankroll.move_chips(tx, session, before, table)
    if table.current and table.current.hand.over:
        between_hands = replace(table, played=table.played + 1, current=None)
        table = bankroll.finish_hand(tx, session, between_hands, HandRecord.of(table.current))
    session = session._replace(open=not table.closed, state=TABLE.dump(table))
    return timing.with_timer(session, _timer(session, table), tx.now)


def save_unseen(tx: Transaction, session: Session, table: Table) -> None:
    """Store a change that does not show on the table."""
    sessions.save(tx.db, session._replace(state=TABLE.dump(table)))


def _timer(session: Session, table: Table) -> Timer | None:
    if session.place.private or table.closed:
        return None
    if table.turn:
        return Timer(table.turn, table.style.turn_seconds, on_show=True, remind=True)
    return Timer(f"idle {session.version}", IDLE_SECONDS)


def _play_forced_moves(tx: Transaction, table: Table) -> Table:
    """Play on until a person has to decide."""
    while (current := table.current) and (player := current.to_act) is not None:
        if not current.in_play:
            table = table.with_hand(betting.cut_short(current.hand))
        elif player in current.left:
            table = table.with_move(PASS)
        elif is_computer(player):
            table = table.with_move(choose(view(current.hand), tx.randomness.source))
        else:
            break
    return table
