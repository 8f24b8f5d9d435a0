"""A group's league. It counts places in tournaments, which no chips can buy."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from games.sessions.core.transaction import Transaction
from storage import league
from storage.league import Champion, Rating

LEAST_PEOPLE = 3
NEW_POINTS = 1000
POINTS_PER_ORDINAL = 20

_MODEL = PlackettLuce()


def rate(tx: Transaction, chat: int, ranks: Mapping[int, int]) -> dict[int, tuple[int, int]]:
    """Count a finished tournament. Returns each person's points, before and after."""
    if len(ranks) < LEAST_PEOPLE:
        return {}
    known = league.ratings(tx.db, chat, ranks.keys())
    before = [known.get(p) or Rating(p, _MODEL.mu, _MODEL.sigma, NEW_POINTS, 0) for p in ranks]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    points = {}
    for old, [new] in zip(before, _MODEL.rate(teams, ranks=list(ranks.values())), strict=True):
        won = ranks[old.person] == 1
        now = NEW_POINTS + round(POINTS_PER_ORDINAL * new.ordinal())
        league.save_rating(
            tx.db, chat, Rating(old.person, new.mu, new.sigma, now, old.titles + won)
        )
        points[old.person] = old.points, now
        if won:
            league.add_champion(tx.db, chat, Champion(old.person, int(tx.now), len(ranks)))
    return points
