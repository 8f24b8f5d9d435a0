"""One person's decisions in a finished hand against computers.

It works from the betting and the person's own cards. The computers' cards are never read.
"""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from games.cards import Cards
from games.computer import heads_up, multiway
from games.computer.networks import group_scores
from games.computer.odds import Fit, Odds, odds
from games.computer.state import MAX_SEATS
from games.computer.view import View, turns
from games.yurdon.betting import options, play
from games.yurdon.hand import PASS, Action, Hand, Move
from games.yurdon.pots import pots

# No move rules cards out altogether: a stored hand may have been played by older strategies.
_LEAST_LIKELY = 1e-9
_STYLE = 0.25  # how much the way of staying in counts, beside whether to stay in at all
_OTHER_SIZE = 3  # times a computer's usual bet


class Choice(NamedTuple):
    """Something that a computer would have done."""

    action: Action
    chance: float
    chips: int  # for a bet or a raise, the median size


class Price(NamedTuple):
    """The cheapest way to stay in."""

    chips: int
    pot: int  # what the person could then win, these chips included

    @property
    def share(self) -> float:
        return self.chips / self.pot


class Difference(Enum):
    """How a move stands to what a computer would mostly have done."""

    NONE = auto()
    PASSED = auto()  # where it stays in
    STAYED = auto()  # where it passes
    OTHER_WAY = auto()  # of staying in
    LARGER = auto()  # the same action, for far more


@dataclass(frozen=True, slots=True)
class Decision:
    line: int  # its place in the hand's log
    pot: int  # before the move
    move: Move
    computer: tuple[Choice, ...]  # the likeliest first
    price: Price | None  # this and the odds are None if nobody had bet
    odds: Odds | None

    def chance(self, action: Action) -> float:
        """How often a computer would have done that."""
        return sum(choice.chance for choice in self.computer if choice.action is action)

    @property
    def difference(self) -> Difference:
        if self._against > 0:
            return Difference.PASSED if self.move == PASS else Difference.STAYED
        if self._other_way > 0:
            return Difference.OTHER_WAY
        return Difference.LARGER if self._is_far_larger else Difference.NONE

    @property
    def interest(self) -> float:
        """How firmly a computer would have differed, times the chips that hung on it."""
        style = 1 if self._is_far_larger else self._other_way
        return max(self._against, _STYLE * style) * (self.pot + self.move.chips)

    @property
    def usual_chips(self) -> int:
        """What a computer pays when it makes the same kind of move, if it ever does."""
        same = (choice.chips for choice in self.computer if choice.action is self.move.action)
        return next(same, self.move.chips)

    @property
    def _is_far_larger(self) -> bool:
        """Small sums are all alike, so it must be more than the pot too."""
        return self.move.chips > max(_OTHER_SIZE * self.usual_chips, self.pot)

    @property
    def _against(self) -> float:
        """How much more often a computer goes the other way on whether to stay in."""
        passing = 2 * self.chance(Action.PASS) - 1
        return -passing if self.move == PASS else passing

    @property
    def _other_way(self) -> float:
        """How much more often it stays in by another action."""
        staying = (choice.chance for choice in self.computer if choice.action is not Action.PASS)
        return 0 if self.move == PASS else max(staying, default=0) - self.chance(self.move.action)


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]  # none if the person never had a turn

    @property
    def lead(self) -> Decision | None:
        """The one most worth a look. If a computer agrees with all, that of the largest pot."""
        return max(self.decisions, key=lambda each: (each.interest, each.pot), default=None)


def review(hand: Hand, person: int) -> Review:
    """Every other seat is taken to be a computer's."""
    seats, cards = len(hand.seats), hand.seats[person].cards
    if not hand.over or seats > MAX_SEATS:
        raise ValueError(f"only a finished hand of up to {MAX_SEATS} seats has a review")
    likelihoods = heads_up.likelihoods if seats == 2 else multiway.likelihoods
    fits: dict[int, Fit] = {
        seat: [1.0] * len(group_scores(seats)) for seat in range(seats) if seat != person
    }
    decisions: list[Decision] = []
    for before, move in turns(hand):
        if before.turn == person:
            decisions.append(_decision(before, person, cards, move, fits))
        elif before.turn in fits and any(
            line.seat == person for line in hand.log[len(before.log) :]
        ):
            fits[before.turn] = _narrowed(fits[before.turn], likelihoods(before, move))
    return Review(tuple(decisions))


def _narrowed(fit: Fit, likelihoods: Fit) -> Fit:
    after = [old * new for old, new in zip(fit, likelihoods, strict=True)]
    most = max(after)
    return [each / most + _LEAST_LIKELY for each in after] if most else fit


def _decision(hand: Hand, person: int, cards: Cards, move: Move, fits: dict[int, Fit]) -> Decision:
    move_chances = heads_up.move_chances if len(hand.seats) == 2 else multiway.move_chances
    computer = _by_action(move_chances(View(cards, person, hand, options(hand))))
    faced = (_price(hand), odds(cards, fits, hand.still_in)) if hand.stake else (None, None)
    return Decision(len(hand.log), hand.pot, move, computer, *faced)


def _by_action(chances: dict[Move, float]) -> tuple[Choice, ...]:
    found = []
    for action in Action:
        moves = sorted(move for move in chances if move.action is action and chances[move])
        if totals := [*accumulate(chances[move] for move in moves)]:
            median = moves[sum(total < totals[-1] / 2 for total in totals)]
            found.append(Choice(action, totals[-1], median.chips))
    return tuple(sorted(found, key=lambda choice: -choice.chance))


def _price(hand: Hand) -> Price:
    action, chips, _ = options(hand)[1]
    after = pots(play(hand, Move(action, chips)))
    return Price(chips, sum(pot.chips for pot in after if hand.turn in pot.contenders))
