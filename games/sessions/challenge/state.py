"""A person's challenge session. It is opened once, and holds their latest attempt."""

from dataclasses import dataclass

from games.odds.puzzles import Puzzle
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Style

CHALLENGE = "challenge"
HANDS = 10


@dataclass(frozen=True, slots=True)
class Answer:
    index: int  # in the hand's list of choices
    cost: float  # antes, against the best


@dataclass(frozen=True, slots=True)
class Attempt:
    style: Style
    day: int  # since the epoch, UTC
    puzzles: tuple[Puzzle, ...]
    answers: tuple[Answer, ...] = ()
    number: int = 0  # of the hand in view, from 0. After the last comes the score

    @property
    def played(self) -> int:
        return 0  # it adds nothing to the history

    @property
    def turn(self) -> str | None:
        return None  # and takes no typed moves

    @property
    def answered(self) -> bool:
        """Whether the hand in view has been."""
        return len(self.answers) > self.number


ATTEMPT = Codec(Attempt)
PUZZLES: Codec[tuple[Puzzle, ...]] = Codec(tuple[Puzzle, ...])
