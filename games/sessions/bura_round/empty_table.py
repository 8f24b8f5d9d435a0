"""A Yurdon table at which nobody sits gives way to Bura."""

from dataclasses import replace

from games.sessions.core.transaction import Transaction
from games.sessions.yurdon import tables
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.transitions import commit
from storage.sessions import Place


def close(tx: Transaction, place: Place) -> None:
    if not tables.is_open(tx, place):
        return
    session, table = tables.find(tx, place)
    booked = table.tournament and table.tournament.night  # whose entries open with nobody in them
    if not (table.present or table.current or table.in_tournament or booked):
        commit(tx, session, table, replace(table, closing=Closing.ASKED))
