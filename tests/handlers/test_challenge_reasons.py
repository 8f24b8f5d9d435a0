"""The reason that a review gives is true, for every answer to every hand that can be set."""

from collections import Counter
from itertools import combinations

from games.bura.hand import FOLD, choices
from games.bura.tricks import points
from games.cards import DECK
from games.odds import puzzles
from games.odds.symmetry import TRUMP, standard
from games.odds.values import chance_to_lose, values
from games.sessions.challenge.kind import review_of
from handlers.views.challenge import reason


def every_puzzle():
    """Up to a renaming of the plain suits."""
    for cards in {tuple(sorted(standard(TRUMP, c))) for c in combinations(DECK, 3)}:
        (_, best), (_, second), *_ = values(TRUMP, cards)
        if puzzles.LEAST_GAP <= best - second <= puzzles.MOST_GAP:
            yield puzzles.Puzzle(TRUMP, cards)


def test_every_reason_is_true():
    given = Counter()
    for puzzle in every_puzzle():
        worths = dict(values(puzzle.trump, puzzle.cards))
        for index, chosen in enumerate(choices(puzzle.cards)):
            review = review_of(puzzle, index)
            best, other = review.best.choice, review.other.choice
            assert worths[best] == max(worths.values()) > worths[other]
            assert review.right == (chosen == best)
            assert chosen in (best, other)
            own, rival = (chance_to_lose(puzzle.trump, puzzle.cards, c) for c in (best, other))
            why = reason(review)
            given[why] += 1
            assert (why == "fold", why == "play") == (best == FOLD, other == FOLD)
            if why == "safer":
                assert own < rival
            if why == "richer":
                assert points(best) > points(other)
                assert round(100 * own) >= round(100 * rival)
            if why == "safer" and points(best) > points(other):  # the figures must bear it out
                assert round(100 * own) < round(100 * rival)
    assert given.keys() == {"fold", "play", "safer", "richer"}
