"""The challenge as a kind of session: what its player may see."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.bura.hand import choices
from games.cards import Cards
from games.odds.puzzles import Puzzle, worths
from games.odds.values import chance_to_lose
from games.sessions.challenge.state import ATTEMPT, Attempt
from games.sessions.core.kind import Held, Kind
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Typed
from storage import challenges
from storage.challenges import Score
from storage.sessions import Session


class Worth(NamedTuple):
    choice: Cards
    antes: float  # on average
    chance_to_lose: float


class Review(NamedTuple):
    right: bool
    best: Worth
    other: Worth  # the player's choice if it was wrong, and otherwise the next best


class Ending(NamedTuple):
    score: Score
    rank: int
    among: int
    today: bool  # or else it was finished after its midnight


@dataclass(frozen=True, slots=True)
class ChallengeView:
    day: int
    number: int
    hands: int
    marks: tuple[bool, ...]  # right or wrong, so far
    puzzle: Puzzle | None = None
    review: Review | None = field(default=None, repr=False)
    ending: Ending | None = None


class ChallengeKind(Kind[Attempt]):
    def load(self, session: Session) -> Attempt:
        return ATTEMPT.load(session.state)

    def view(
        self,
        tx: Transaction,
        session: Session,
        state: Attempt,
        result: int | None,
        viewer: int | None,
    ) -> object:
        marks = tuple(answer.cost == 0 for answer in state.answers)
        progress = state.day, state.number, len(state.puzzles), marks
        if state.number < len(state.puzzles):
            puzzle = state.puzzles[state.number]
            review = review_of(puzzle, state.answers[-1].index) if state.answered else None
            return ChallengeView(*progress, puzzle, review)
        score = challenges.score(tx.db, session.chat, state.day)
        assert score
        ending = Ending(score, *challenges.rank(tx.db, score), today=state.day >= tx.today)
        return ChallengeView(*progress, ending=ending)

    def held(self, session: Session, state: Attempt) -> Held:
        return Held()

    def play_typed(self, tx: Transaction, session: Session, state: Attempt, typed: Typed) -> None:
        raise Refused("use_buttons")


def review_of(puzzle: Puzzle, index: int) -> Review:
    ranked, chosen = worths(puzzle), choices(puzzle.cards)[index]
    best, next_best, *_ = ranked

    def worth(choice: Cards) -> Worth:
        loses = chance_to_lose(puzzle.trump, puzzle.cards, choice)
        return Worth(choice, float(ranked[choice]), float(loses))

    return Review(chosen == best, worth(best), worth(next_best if chosen == best else chosen))
