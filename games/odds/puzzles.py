"""Bura hands whose choice is a real decision."""

from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from games.bura.hand import FOLD
from games.bura.tricks import arrange
from games.cards import DECK, HAND_SIZE, Cards, Suit
from games.odds.values import values

# The best choice's lead over the next, in antes. Less is all but a tie, and more is obvious.
LEAST_GAP, MOST_GAP = Fraction(1, 20), Fraction(1, 2)
MOST_FOLDS = 0.4  # of a set. Over half of all such hands are folds, which would be a way to score


@dataclass(frozen=True, slots=True)
class Puzzle:
    trump: Suit
    cards: Cards = field(repr=False)


def worths(puzzle: Puzzle) -> dict[Cards, Fraction]:
    """Best first, and to a hundredth of an ante, so that costs add up as they are shown."""
    return {choice: round(worth, 2) for choice, worth in values(puzzle.trump, puzzle.cards)}


def draw(count: int, source: Random) -> tuple[Puzzle, ...]:
    found: dict[Puzzle, bool] = {}  # and whether to fold
    while len(found) < count:
        trump = source.choice(list(Suit))
        cards = arrange(tuple(source.sample(DECK, HAND_SIZE)), trump)
        (best, most), (_, next_most), *_ = values(trump, cards)
        enough_folds = sum(found.values()) >= MOST_FOLDS * count
        if LEAST_GAP <= most - next_most <= MOST_GAP and not (best == FOLD and enough_folds):
            found[Puzzle(trump, cards)] = best == FOLD
    return tuple(source.sample(list(found), count))  # or the last would never be folds
