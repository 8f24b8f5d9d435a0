"""The running score of each two people who have met at a table of friends."""

from collections.abc import Collection
from itertools import permutations
from sqlite3 import Connection


def add_hand(db: Connection, people: Collection[int], winners: Collection[int]) -> None:
    """A winner scores against each of those who did not win."""
    db.executemany(
        """INSERT INTO rivals VALUES (?, ?, ?, ?) ON CONFLICT (person, rival)
            DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost""",
        (
            (
                one,
                other,
                (one in winners) > (other in winners),
                (one in winners) < (other in winners),
            )
            for one, other in permutations(people, 2)
        ),
    )


def scores(db: Connection, person: int) -> dict[int, tuple[int, int]]:
    """Hands won and lost by rival, the most played first."""
    query = "SELECT rival, won, lost FROM rivals WHERE person = ? ORDER BY won + lost DESC, rival"
    return {rival: (won, lost) for rival, won, lost in db.execute(query, (person,))}
