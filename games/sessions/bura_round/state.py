"""A group's run of rounds: who has staked, and the round in progress."""

from dataclasses import dataclass, field

from games.cards import Cards
from games.sessions.bura.state import Wager, chips_needed
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Style

ROUND = "round"


@dataclass(frozen=True, slots=True)
class Dealt:
    wagers: dict[int, Wager]  # by person, in the order of their seats
    root: str = field(repr=False)
    chosen: dict[int, Cards] = field(default_factory=dict, repr=False)

    @property
    def waiting(self) -> list[int]:
        return [person for person in self.wagers if person not in self.chosen]


@dataclass(frozen=True, slots=True)
class Rounds:
    style: Style
    spoken: str  # by whoever opened it
    ante: int
    bonus: int  # on offer
    played: int = 0
    expected: tuple[int, ...] = ()  # the last round's players
    called_by: int | None = None  # the first of those who are in, while the countdown runs
    stakes: dict[int, int] = field(default_factory=dict)  # each person's bonus bet, until the deal
    dealt: Dealt | None = None
    closing: bool = False

    @property
    def turn(self) -> str | None:
        return f"round {self.played + 1}" if self.dealt else None

    @property
    def in_play(self) -> dict[int, int]:
        if self.dealt:
            return {person: wager.set_aside for person, wager in self.dealt.wagers.items()}
        return {person: chips_needed(self.ante, bonus) for person, bonus in self.stakes.items()}


ROUNDS = Codec(Rounds)
