"""The figures that `/status` and `yurdon-bot status` both show."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from games.sessions.core.codec import Codec
from games.sessions.core.transaction import DAY
from games.sessions.yurdon.state import TABLE, is_computer
from storage import facts, figures, standings


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """What only the running bot knows. It stores one every few seconds."""

    version: str
    started_at: float
    at: float
    hearing: bool  # from Telegram
    budget_used: float | None  # of Telegram's, over the last minute. None with pacing off


class Activity(NamedTuple):
    players: int
    hands: int


class Status(NamedTuple):
    heartbeat: Heartbeat | None
    today: Activity
    week: Activity
    open_games: int
    house: dict[str, int]
    database_bytes: int
    last_backup: float | None


_HEARTBEAT = Codec(Heartbeat)


def beat(db: Connection, heartbeat: Heartbeat | None) -> None:
    facts.put(db, "heartbeat", _HEARTBEAT.dump(heartbeat) if heartbeat else None)


def backed_up(db: Connection, at: float) -> None:
    facts.put(db, "last_backup", at)


def status(db: Connection, now: float) -> Status:
    heartbeat = facts.get(db, "heartbeat")
    return Status(
        _HEARTBEAT.load(heartbeat) if heartbeat else None,
        _activity(db, now // DAY * DAY),
        _activity(db, standings.week_start(now)),
        figures.open_games(db),
        figures.house_results(db),
        figures.size(db),
        facts.get(db, "last_backup"),
    )


def _activity(db: Connection, midnight: float) -> Activity:
    players, hands = figures.players_and_hands(db, midnight)
    # A tournament enters its players' history only when it ends.
    entrants = {
        player
        for table in map(TABLE.load, figures.tournaments_played_since(db, midnight))
        for player in table.entrants
        if not is_computer(player) and not figures.has_played(db, player, midnight)
    }
    return Activity(players + len(entrants), hands)
