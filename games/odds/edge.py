"""What Bura returns to the player, over every deal."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from games.bura.hand import FOLD
from games.bura.pay import bonus_odds
from games.cards import DECK, HAND_SIZE, Cards
from games.odds.strategy import simple_choice
from games.odds.symmetry import TRUMP
from games.odds.values import values


@dataclass(frozen=True, slots=True)
class Returns:
    hands: int
    best: Fraction  # antes a hand
    best_folds: int
    simple: Fraction  # the same, playing by `simple_choice`
    simple_folds: int
    bonus: Fraction  # per chip of the bonus bet


def player_hands() -> list[Cards]:
    return list(combinations(DECK, HAND_SIZE))


def returns(hands: Iterable[Cards]) -> Returns:
    """The averages over `hands`. One trump suit stands for all four, which play alike."""
    count = best_folds = simple_folds = bonus = 0
    best = simple = Fraction(0)
    for cards in hands:
        ranked = values(TRUMP, cards)
        best_choice, best_antes = ranked[0]
        choice = simple_choice(TRUMP, cards)
        count += 1
        best += best_antes
        best_folds += best_choice == FOLD
        simple += dict(ranked)[choice]
        simple_folds += choice == FOLD
        bonus += bonus_odds(cards, TRUMP)
    return Returns(
        count, best / count, best_folds, simple / count, simple_folds, Fraction(bonus, count)
    )
