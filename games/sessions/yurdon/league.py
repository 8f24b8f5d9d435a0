"""A group's league: points for places in tournaments, season by season."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

from games.sessions.core.transaction import DAY, Transaction
from storage import chats, league
from storage.league import Champion

LEAST_PEOPLE = 3
BEST_RESULTS = 8  # of each person's, in a season


class Place(NamedTuple):
    rank: int  # equals share one
    person: int
    points: int
    wins: int


def season_of(at: float) -> int:
    """Calendar quarters, counted from the year 0."""
    date = datetime.fromtimestamp(at, UTC)
    return 4 * date.year + (date.month - 1) // 3


def days_left(now: float) -> int:
    year, quarter = divmod(season_of(now) + 1, 4)
    return ceil((datetime(year, 3 * quarter + 1, 1, tzinfo=UTC).timestamp() - now) / DAY)


def score(
    tx: Transaction, chat: int, record: int, points: Mapping[int, int], winner: int | None
) -> None:
    for person, won in points.items():
        league.add_result(tx.db, chat, season_of(tx.now), person, record, won, person == winner)
    if winner and points:
        league.add_champion(tx.db, chat, Champion(winner, int(tx.now), len(points)))


def standings(tx: Transaction, chat: int, season: int) -> list[Place]:
    """Best first. Equal totals are parted by wins."""
    results: dict[int, list[tuple[int, bool]]] = defaultdict(list)
    for person, points, won in league.results(tx.db, chat, season):
        results[person].append((points, won))
    merits = {
        person: (sum(sorted(p for p, _ in own)[-BEST_RESULTS:]), sum(won for _, won in own))
        for person, own in results.items()
    }
    order = sorted(merits.values(), reverse=True)
    return sorted(Place(order.index(merit) + 1, person, *merit) for person, merit in merits.items())


def past_champions(tx: Transaction, chat: int, most: int) -> dict[int, list[int]]:
    """By season, newest first."""
    return {
        season: [place.person for place in standings(tx, chat, season) if place.rank == 1]
        for season in league.seasons_before(tx.db, chat, season_of(tx.now), most)
    }


def take_podium(tx: Transaction, chat: int) -> tuple[int, list[Place]] | None:
    """The last finished season and its best three, once."""
    for season in league.seasons_before(tx.db, chat, season_of(tx.now), 1):
        if league.note_podium(tx.db, chat, season):
            return season, [place for place in standings(tx, chat, season) if place.rank <= 3]
    return None


def name_group(tx: Transaction, chat: int, name: str) -> None:
    chats.set_name(tx.db, chat, name)
