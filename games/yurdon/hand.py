"""The state of one hand. Seats are in turn order, the dealer last."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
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


@dataclass(frozen=True, slots=True)
class Rules:
    """What may differ from table to table. The default is the original game."""

    circles: int | None = None  # the most turns a player has in a hand


ORIGINAL = Rules()


@dataclass(frozen=True, slots=True)
class Played:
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
    rules: Rules = ORIGINAL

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

    def turns_left(self, seat: int) -> int | None:
        """None where there is no limit."""
        if self.rules.circles is None:
            return None
        return self.rules.circles - sum(line.seat == seat for line in self.log)

    @property
    def last_circle(self) -> bool:
        """Whether the player to act is on their last turn."""
        return self.turn is not None and self.turns_left(self.turn) == 1

    def covers(self, seat: Seat) -> bool:
        return all(seat.paid >= other.paid for other in self.seats if other.all_in)

    def next_turn(self, after: int) -> int | None:
        """The seat that acts after that one, or None if the hand is over."""
        seats = self.seats
        if len(self.still_in) == 1:
            return None
        clockwise = [(after + step) % len(seats) for step in range(1, len(seats) + 1)]
        bettors = [index for index in clockwise if seats[index].can_bet]
        if not bettors or (len(bettors) == 1 and self.covers(seats[bettors[0]])):
            return None
        return None if self.turns_left(bettors[0]) == 0 else bettors[0]


def start(
    ante: int, stacks: Sequence[int], cards: Sequence[Cards], rules: Rules = ORIGINAL
) -> Hand:
    """A stack of an ante or less is all-in from the deal, so the hand may be over at once."""
    seats = (Seat(held, stack, min(ante, stack)) for held, stack in zip(cards, stacks, strict=True))
    hand = Hand(ante, tuple(seats), rules=rules)
    return replace(hand, turn=hand.next_turn(after=-1))
