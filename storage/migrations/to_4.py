"""Schema 3 to 4: a Yurdon table gets a venue, and its tournament takes what only that needs.

A tournament's ante rose by hands. It gets a clock, set to when its present ante begins.
"""

import json
from sqlite3 import Connection

from storage.migrations.to_2 import BATCH, Json, dump, unless_damaged

_OF_A_TOURNAMENT = ("night", "away", "asked_to_end", "deserted_for")
_RISE_SECONDS = {"quick": 90, "normal": 180, "long": 420}


def convert(db: Connection) -> None:
    query = "SELECT id, state FROM sessions WHERE kind = 'yurdon' AND id > ? ORDER BY id LIMIT ?"
    last = 0
    while tables := db.execute(query, (last, BATCH)).fetchall():
        for last, text in tables:
            with unless_damaged(f"session {last}"):
                state = dump(_table(json.loads(text)))
                db.execute("UPDATE sessions SET state = ? WHERE id = ?", (state, last))


def _table(table: Json) -> Json:
    solo, link, following = (table.pop(name, None) for name in ("solo", "link", "next"))
    if link:
        table["venue"] = {"sort": "friends", "link": link, "next": following}
    else:
        table["venue"] = {"sort": "solo" if solo else "group"}
    moved = {name: table.pop(name) for name in _OF_A_TOURNAMENT if name in table}
    if tournament := table.get("tournament"):
        rises = table.get("played", 0) // tournament.pop("hands_per_ante", 1)
        tournament |= moved | {"clock": rises * _RISE_SECONDS[tournament["length"]]}
    table.pop("side_tables", None)
    return table
