"""Schema 1 to 2: stored JSON gets named fields, and each finished hand gets its outcome."""

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection, Row
from typing import Any

from storage.migrations import rules_1

log = logging.getLogger(__name__)

Json = dict[str, Any]

IDLE_SECONDS = 600
BATCH = 1000
_UNCHANGED = ("id", "chat", "thread", "open", "version", "shown", "state")


def convert(db: Connection) -> None:
    totals = _convert_hands(db)
    rows = db.cursor()
    rows.row_factory = Row
    for old in rows.execute("SELECT * FROM old_sessions"):
        new = {name: old[name] for name in _UNCHANGED} | {"kind": old["game"]}
        with unless_damaged(f"session {old['id']}"):
            new |= _session(old, totals[old["id"]])
        names = ", ".join(new)
        db.execute(f"INSERT INTO sessions ({names}) VALUES (:{', :'.join(new)})", new)
    db.execute("DROP TABLE old_sessions")


def _convert_hands(db: Connection) -> defaultdict[int, Counter[int]]:
    """Returns each Yurdon table's totals, by player."""
    totals: defaultdict[int, Counter[int]] = defaultdict(Counter)
    rare: Counter[tuple[int, str]] = Counter()
    chats = dict(db.execute("SELECT id, chat FROM old_sessions"))
    last, query = 0, "SELECT id, session, game, record FROM hands WHERE id > ? ORDER BY id LIMIT ?"
    while hands := db.execute(query, (last, BATCH)).fetchall():
        for last, session, game, text in hands:
            with unless_damaged(f"hand {last}"):
                old = json.loads(text)
                record = (
                    _yurdon_record(old, totals[session]) if game == "yurdon" else _bura_record(old)
                )
                db.execute("UPDATE hands SET record = ? WHERE id = ?", (dump(record), last))
                rare.update(_rare_hands(record, chats.get(session, 0)))
    db.executemany("INSERT INTO rare_hands VALUES (?, ?, ?)", [(*k, n) for k, n in rare.items()])
    return totals


def _rare_hands(record: Json, chat: int) -> list[tuple[int, str]]:
    if "wager" in record:
        return [(chat, record["combination"])] if record["combination"] else []
    seats = zip(record["played"]["players"], record["played"]["hand"]["seats"], strict=True)
    return [
        (player["id"], "yurdon")
        for player, seat in seats
        if player["id"] > 0 and rules_1.one_rank(seat["cards"])
    ]


@contextmanager
def unless_damaged(what: str) -> Iterator[None]:
    """One row that no release could read must not keep the others shut."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        log.warning("The JSON of %s is damaged, and stays as it is: %s", what, type(error).__name__)


def _session(old: Row, totals: Counter[int]) -> Json:
    state, yurdon = json.loads(old["state"]), old["game"] == "yurdon"
    on_result = state.get("on_result", False)
    # A result that is still owed gets its new message without being asked.
    repost = state.get("copy", 0) != old["copy"] and not on_result
    delivery = {
        "results": old["told"],
        "message_id": old["message_id"],
        "picture": old["picture"],
        "keep": old["keep"],
        "on_result": on_result,
    }
    if old["shown"] == old["version"] and (turn := _turn(state)):
        # When it was shown was not always stored. A typed move for it counts, as it did.
        delivery["turn"] = {"name": turn, "date": int(old["clock_from"] or 0), "started_at": 0}
    return {
        **(_timer(old, state) if yurdon and old["open"] and old["chat"] < 0 else {}),
        "unreachable_since": old["stuck_since"],
        "reposts": repost,
        "delivery": dump(delivery),
        "state": dump(_table(state) | {"totals": totals} if yurdon else _bura_state(state)),
    }


def _turn(state: Json) -> str | None:
    if dealt := state.get("dealt"):
        return f"turn {dealt['number']}.{len(dealt['hand']['log'])}"
    return f"hand {state['wager']['number']}" if state.get("wager") else None


def _timer(old: Row, table: Json) -> Json:
    dealt = table.get("dealt")
    return {
        "timer": _turn(table) or "idle",
        "timer_seconds": table["style"][2] if dealt else IDLE_SECONDS,
        "timer_on_show": bool(dealt),
        "timer_remind": bool(dealt),
        "due_at": old["due_at"],
    }


def _table(old: Json) -> Json:
    return {
        **{name: old[name] for name in ("ante", "opener", "opener_language", "played", "closing")},
        "style": _style(old["style"]),
        "players": _players(old["sitters"]),
        "joins": old["places"],
        "dealer_order": old["dealer_place"],
        "current": old["dealt"] and _table_hand(old["dealt"]),
    }


def _table_hand(old: Json) -> Json:
    hand = old["hand"]
    seats = [seat | {"cards": _cards(seat["cards"])} for seat in hand["seats"]]
    log = [dict(zip(("seat", "action", "chips"), line, strict=True)) for line in hand["log"]]
    return {
        **{name: old[name] for name in ("number", "left", "timed_out", "unseated")},
        "players": _players(old["sitters"]),
        "hand": hand | {"seats": seats, "log": log, "rules": {"circles": None}},
    }


def _yurdon_record(old: Json, totals: Counter[int]) -> Json:
    """It adds the hand to its table's totals."""
    played = _table_hand(old)
    outcome, ids = rules_1.yurdon_outcome(played["hand"]), [p["id"] for p in played["players"]]
    totals.update(dict(zip(ids, outcome["nets"], strict=True)))
    return {"played": played, **outcome, "totals": {player: totals[player] for player in ids}}


def _bura_state(old: Json) -> Json:
    return {
        **{name: old[name] for name in ("ante", "bonus", "played")},
        "style": _style(old["style"]),
        "wager": old["wager"] and _wager(old["wager"]),
    }


def _wager(old: Json) -> Json:
    deal = old["deal"]
    return old | {"deal": deal | {who: _cards(deal[who]) for who in ("player", "dealer")}}


def _bura_record(old: Json) -> Json:
    wager, choice = _wager(old["wager"]), _cards(old["choice"])
    chosen = {"wager": wager, "choice": choice, "best": _cards(old["best"]), "cost": old["cost"]}
    return chosen | rules_1.bura_outcome(wager, choice)


def _style(old: list[Any]) -> Json:
    return dict(zip(("language", "pictures", "turn_seconds"), old, strict=True))


def _players(old: list[list[int]]) -> list[Json]:
    return [{"order": order, "id": id, "timeouts": timeouts} for order, id, timeouts in old]


def _cards(old: list[list[str]]) -> list[str]:
    return [rank + suit for rank, suit in old]


def dump(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
