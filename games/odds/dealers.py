"""Every hand the dealer can hold, indexed by what the rules ask about it.

A set of hands is an integer with one bit per hand, so a single `&` puts a question to all
22,100 at once and `bit_count` counts the answers. Trumps are `symmetry.TRUMP` throughout.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from operator import or_
from threading import Lock
from typing import TypeVar

from games.bura.hand import THROWN_IN, dealer_lead, has_game
from games.bura.tricks import POINTS, beats, points
from games.cards import DECK, HAND_SIZE, Card, Cards
from games.odds.symmetry import TRUMP

Hands = int
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Dealers:
    without: dict[Card, Hands]
    with_game: Hands
    by_lead_size: dict[int, Hands]  # 0: has no lead
    by_lead_points: dict[int, Hands]
    by_thrown_points: dict[int, Hands]
    # One entry per place in the dealer's hand or lead, looked up by a card of the player's.
    card_beats: list[dict[Card, Hands]]
    lead_loses_to: list[dict[Card, Hands]]


_building = Lock()


def dealers() -> Dealers:
    with _building:
        return _build()


def union(sets: Iterable[Hands]) -> Hands:
    return reduce(or_, sets, 0)


@cache
def _build() -> Dealers:
    hands = list(combinations(DECK, HAND_SIZE))
    games = [has_game(hand, TRUMP) for hand in hands]
    leads = [
        dealer_lead(hand, TRUMP) if game else () for hand, game in zip(hands, games, strict=True)
    ]
    held = [_group([hand[place] for hand in hands]) for place in range(HAND_SIZE)]
    led = [_group([lead[place : place + 1] for lead in leads]) for place in range(HAND_SIZE)]
    everyone = (1 << len(hands)) - 1
    return Dealers(
        without={card: everyone ^ union(place.get(card, 0) for place in held) for card in DECK},
        with_game=_group(games)[True],
        by_lead_size=_group([len(lead) for lead in leads]),
        by_lead_points=_group([points(lead) for lead in leads]),
        by_thrown_points=_group([_thrown_points(hand) for hand in hands]),
        card_beats=[
            {
                mine: union(place.get(card, 0) for card in DECK if beats(card, mine, TRUMP))
                for mine in DECK
            }
            for place in held
        ],
        lead_loses_to=[
            {
                mine: union(place.get((card,), 0) for card in DECK if beats(mine, card, TRUMP))
                for mine in DECK
            }
            for place in led
        ],
    )


def _thrown_points(hand: Cards) -> int:
    return sum(sorted(POINTS[card.rank] for card in hand)[:THROWN_IN])


def _group(keys: Sequence[Key]) -> dict[Key, Hands]:
    """The hands that share each key, given one key per hand."""
    bits: dict[Key, bytearray] = defaultdict(lambda: bytearray(len(keys) // 8 + 1))
    for index, key in enumerate(keys):
        bits[key][index >> 3] |= 1 << (index & 7)
    return {key: int.from_bytes(row, "little") for key, row in bits.items()}
