"""The 20 kinds of hand in the deck for two or three players.

Hands of one kind differ only by a renaming of suits.
"""

from itertools import combinations

from games.cards import HAND_SIZE, Cards
from games.yurdon.deck import deck_for
from games.yurdon.score import score, scoring


def shape(cards: Cards) -> tuple[int, tuple[str, ...], bool]:
    """Equal for hands that differ only by a renaming of suits."""
    ranks = tuple(sorted(card.rank for card in cards))
    return score(cards), ranks, len(scoring(cards)) == HAND_SIZE


HANDS: tuple[Cards, ...] = tuple(combinations(deck_for(2), HAND_SIZE))

_EXAMPLES = dict(sorted({shape(cards): cards for cards in HANDS}.items()))
_NUMBERS = {shape: number for number, shape in enumerate(_EXAMPLES)}

# One hand of each kind, weakest first.
KINDS: tuple[Cards, ...] = tuple(_EXAMPLES.values())


def kind(cards: Cards) -> int:
    return _NUMBERS[shape(cards)]
