"""The games as the database has them."""

from collections import defaultdict
from typing import NamedTuple

from games.sessions.bura.state import BURA, BURA_RECORD, BURA_STATE
from games.sessions.bura_round.record import ROUND_RECORD
from games.sessions.bura_round.state import ROUND
from games.sessions.yurdon.record import HAND_RECORD, TOURNAMENT_RECORD
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from tests.support.shell import rows

RECORDS = {
    YURDON: HAND_RECORD,
    BURA: BURA_RECORD,
    TOURNAMENT: TOURNAMENT_RECORD,
    ROUND: ROUND_RECORD,
}


class Stored(NamedTuple):
    """A finished hand or tournament."""

    game: str
    chat: int
    session: int
    number: int
    record: object
    nets: dict  # what it did to each person's wallet


def history(database):
    """Oldest first."""
    nets = defaultdict(dict)
    for hand, person, net in rows(database, "SELECT hand, person, net FROM plays"):
        nets[hand][person] = net
    query = """SELECT hands.id, iif(kind = 'round', kind, game), chat, session, number, record
        FROM hands JOIN sessions ON sessions.id = session ORDER BY hands.id"""
    return [
        Stored(game, chat, session, number, RECORDS[game].load(record), nets[id])
        for id, game, chat, session, number, record in rows(database, query)
    ]


def chats_in_play(database):
    """Those with an open table or tournament, or a Bura hand."""
    open_games = rows(database, "SELECT chat, kind, state FROM sessions WHERE open")
    return {
        chat for chat, kind, state in open_games if kind != BURA or BURA_STATE.load(state).wager
    }


def chats_owed_a_redraw(database):
    return {chat for (chat,) in rows(database, "SELECT chat FROM displays WHERE shown < version")}


def payments(database, reason):
    """What the ledger gave each person for that reason, by session."""
    query = f"""SELECT -game.account, own.account, sum(own.chips)
        FROM transactions
        JOIN entries own ON own.txn = id AND own.account > 0
        JOIN entries game ON game.txn = id AND game.account < 0
        WHERE reason = '{reason}' GROUP BY 1, 2"""
    paid = defaultdict(dict)
    for session, person, chips in rows(database, query):
        paid[session][person] = chips
    return paid
