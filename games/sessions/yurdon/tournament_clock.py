"""A tournament's clock, which counts the time in which its people could play."""

from dataclasses import replace

from games.sessions.core import timing
from games.sessions.core.transaction import Transaction
from games.sessions.yurdon.state import Table
from games.yurdon.tournament import SOLO_HAND_SECONDS, Tournament
from storage.sessions import Session

NEXT_DEAL_SECONDS = 6
REDRAW_SECONDS = 5  # a longer wait for the table to be shown is not play


def read(tx: Transaction, session: Session, table: Table) -> Table:
    """With the play since the last change counted.

    That is no more than the table's own timer has run. It starts afresh when the table is
    shown after any outage, so the clock stands still for whatever stops a turn.
    """
    tournament, deadline = table.tournament, timing.deadline(session, tx.now)
    if not (tournament and tournament.clock_at and session.timer and deadline):
        return table
    timer_ran = session.timer.seconds - max(0, deadline - tx.now)
    in_view = timer_ran + REDRAW_SECONDS if session.unreachable_since is None else 0
    seconds = max(0, min(tx.now - tournament.clock_at, in_view, tx.since_outage))
    return table.with_tournament(
        clock=tournament.clock + seconds,
        since_deal=tournament.since_deal + seconds,
        clock_at=tx.now,
    )


def run_or_stop(table: Table, now: float) -> Table:
    """It stands still before the start, in a pause, and with everyone away."""
    if table.tournament is None:
        return table
    runs = (table.current or table.deals_itself) and not table.computers
    return table.with_tournament(clock_at=now if runs else None)


def after_hand(table: Table, tournament: Tournament) -> Table:
    """The next ante is the one due at its deal. It is fixed now, as the result announces it."""
    if table.closing:  # or stalling the last hand would close the entries, and so score points
        return replace(table, tournament=tournament)
    if table.computers:
        tournament = tournament.after(SOLO_HAND_SECONDS)
    tournament = replace(tournament, since_deal=-NEXT_DEAL_SECONDS)
    return replace(table, tournament=tournament, ante=tournament.ante(NEXT_DEAL_SECONDS))
