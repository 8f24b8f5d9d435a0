"""The state of one hand. Seats are in turn order, the dealer last."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards

MIN_STACK_ANTES = 2
MAX_STACK_ANTES = 50


class Action(StrEnum):
    PASS = "pass"
    BET = "bet"
    MATCH = "match"
    RAISE = "raise"
    SHOW = "show"
    SHORT = "short"  # all-in for less than the stake


class Move(NamedTuple):
    action: Action
    chips: int = 0


PASS = Move(Action.PASS)


class Played(NamedTuple):
    """One line of a hand's log."""

    seat: int
    action: Action
    chips: int


@dataclass(frozen=True, slots=True)
class Seat:
    cards: Cards = field(repr=False)
    stack: int  # brought to the hand, the ante included
    paid: int
    passed: bool = False

    @property
    def left(self) -> int:
        return self.stack - self.paid

    @property
    def all_in(self) -> bool:
        return self.paid == self.stack

    @property
    def can_bet(self) -> bool:
        return not self.passed and self.paid < self.stack


@dataclass(frozen=True, slots=True)
class Hand:
    ante: int
    seats: tuple[Seat, ...]
    turn: int | None = 0  # None once the hand is over
    stake: int = 0
    log: tuple[Played, ...] = ()
    cut_short: bool = False  # settled as if everyone still in were all-in

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def pot(self) -> int:
        return sum(seat.paid for seat in self.seats)

    @property
    def still_in(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.passed]

    @property
    def opened(self) -> list[int]:
        """The seats whose cards everyone may see."""
        still_in = self.still_in
        return still_in if self.over and len(still_in) > 1 else []


def start(ante: int, stacks: Sequence[int], cards: Sequence[Cards]) -> Hand:
    seats = (Seat(held, stack, ante) for held, stack in zip(cards, stacks, strict=True))
    return Hand(ante, tuple(seats))
