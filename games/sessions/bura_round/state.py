"""A group's run of rounds: who has staked, and the round in progress."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from games import fair_table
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

    def face_up(self, person: int) -> Cards:
        """The cards of everyone else."""
        others = (wager for other, wager in self.wagers.items() if other != person)
        return tuple(card for wager in others for card in wager.deal.player)

    def worths(self, person: int) -> list[tuple[Cards, Fraction]]:
        return self.wagers[person].worths_beside(self.face_up(person))


@dataclass(frozen=True, slots=True)
class Rounds:
    style: Style
    spoken: str  # by whoever opened it
    ante: int
    bonus: int  # on offer
    played: int = 0
    # Who has tapped anything and not sat out since: in this round, the last, and the one before.
    tapped: tuple[int, ...] = ()
    expected: tuple[int, ...] = ()
    expected_before: tuple[int, ...] = ()
    called_by: int | None = None  # the first of those who are in, while the countdown runs
    stakes: dict[int, int] = field(default_factory=dict)  # each person's bonus bet, until the deal
    dealt: Dealt | None = None
    closing: bool = False
    totals: dict[int, int] = field(default_factory=dict)  # each player's net since it opened

    @property
    def turn(self) -> str | None:
        return f"round {self.played + 1}" if self.dealt else None

    @property
    def in_play(self) -> dict[int, int]:
        if self.dealt:
            return {person: wager.set_aside for person, wager in self.dealt.wagers.items()}
        return {person: chips_needed(self.ante, bonus) for person, bonus in self.stakes.items()}

    @property
    def all_are_in(self) -> bool:
        """Whether the deal has nobody left to wait for. A first round cannot know who will come."""
        awaited = {*self.tapped, *self.expected, *self.expected_before} - self.stakes.keys()
        is_full = len(self.stakes) == fair_table.SEATS
        return bool(self.played and self.stakes) and (is_full or not awaited)

    def without(self, person: int) -> Self:
        def others(people: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(other for other in people if other != person)

        stakes = {other: bonus for other, bonus in self.stakes.items() if other != person}
        return replace(
            self,
            tapped=others(self.tapped),
            expected=others(self.expected),
            expected_before=others(self.expected_before),
            stakes=stakes,
            called_by=next(iter(stakes), None),
        )


ROUNDS = Codec(Rounds)
