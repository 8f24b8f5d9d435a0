"""One person's decisions in a finished hand against computers.

It works from the betting and the person's own cards. The computers' cards are never read.

A decision is judged only where a payment would end the hand. That payment's worth follows from
the odds, and passing is worth nothing. A call all-in with rivals still to act has only bounds, and
is judged where they prove it wrong. So only a person's last decision can be a mistake.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from games.cards import Cards
from games.computer import heads_up, multiway
from games.computer.networks import group_scores
from games.computer.odds import ERROR, Fit, Odds, odds, pot_share
from games.computer.state import MAX_SEATS
from games.computer.view import View, turns
from games.yurdon.betting import options, play
from games.yurdon.hand import PASS, Action, Hand, Move
from games.yurdon.pots import pots

# No move rules cards out altogether: a stored hand may have been played by older strategies.
_LEAST_LIKELY = 1e-9
_WEAK = 0.5  # of an even chance, among those still in, of beating all the rest


class Choice(NamedTuple):
    """Something that a computer would have done."""

    action: Action
    chance: float
    chips: int  # for a bet or a raise, the median size


class Price(NamedTuple):
    """A payment that would end the hand, or else the cheapest way to stay in."""

    move: Move
    pot: int  # what the person could then win, the payment included
    share: float | None  # what they would win of it on average, if the decision can be judged
    bound: bool = False  # the share and the pot are the kindest to what the person did

    @property
    def won(self) -> int:
        """That share in whole chips, so that the sum which a review shows comes out."""
        return round((self.share or 0) * self.pot)

    @property
    def gain(self) -> int:
        """Over passing. It is 0 if the odds' error, or an odd chip, could account for it."""
        gain = 0 if self.share is None else self.share * self.pot - self.move.chips
        return self.won - self.move.chips if abs(gain) > max(ERROR * self.pot, 1) else 0

    def cost(self, made: Move) -> int:
        return max(self.gain if made == PASS else -self.gain, 0)


class Decision(NamedTuple):
    line: int  # its place in the hand's log
    pot: int  # before the move
    move: Move
    computer: tuple[Choice, ...]  # the likeliest first
    odds: Odds
    weak: bool  # so that a bet or a raise is a bluff
    price: Price | None  # None if nobody had bet

    @property
    def cost(self) -> int:
        return self.price.cost(self.move) if self.price else 0


def review(hand: Hand, person: int) -> list[Decision]:
    """Every other seat is taken to be a computer's."""
    return [_decision(hand.seats[person].cards, *turn) for turn in _own_turns(hand, person)]


def cost(hand: Hand, person: int) -> int:
    """The chips lost to a mistake, as `review` has it, for much less work."""
    own = [(before, move) for before, move in turns(hand) if before.turn == person]
    if not (own and (_ending(*own[-1]) or _call_all_in(*own[-1]))):
        return 0
    *_, (before, move, fits) = _own_turns(hand, person)
    return _price(hand.seats[person].cards, before, move, fits).cost(move)


def _own_turns(hand: Hand, person: int) -> Iterator[tuple[Hand, Move, dict[int, Fit]]]:
    """Each with how well the rivals' possible cards fit their moves until then."""
    seats = len(hand.seats)
    if not hand.over or seats > MAX_SEATS:
        raise ValueError(f"only a finished hand of up to {MAX_SEATS} seats has a review")
    likelihoods = heads_up.likelihoods if seats == 2 else multiway.likelihoods
    fits: dict[int, Fit] = {
        seat: [1.0] * len(group_scores(seats)) for seat in range(seats) if seat != person
    }
    for before, move in turns(hand):
        if before.turn == person:
            yield before, move, dict(fits)
        elif before.turn in fits and any(
            line.seat == person for line in hand.log[len(before.log) :]
        ):
            fits[before.turn] = _narrowed(fits[before.turn], likelihoods(before, move))


def _narrowed(fit: Fit, likelihoods: Fit) -> Fit:
    after = [old * new for old, new in zip(fit, likelihoods, strict=True)]
    most = max(after)
    return [each / most + _LEAST_LIKELY for each in after] if most else fit


def _decision(cards: Cards, hand: Hand, move: Move, fits: dict[int, Fit]) -> Decision:
    assert hand.turn is not None
    move_chances = heads_up.move_chances if len(hand.seats) == 2 else multiway.move_chances
    computer = _by_action(move_chances(View(cards, hand.turn, hand, options(hand))))
    chances = odds(cards, fits, hand.still_in)
    weak = chances.best - chances.tied < _WEAK / len(hand.still_in)
    price = _price(cards, hand, move, fits) if hand.stake else None
    return Decision(len(hand.log), hand.pot, move, computer, chances, weak, price)


def _by_action(chances: dict[Move, float]) -> tuple[Choice, ...]:
    found = []
    for action in Action:
        moves = sorted(move for move in chances if move.action is action and chances[move])
        if totals := [*accumulate(chances[move] for move in moves)]:
            median = moves[sum(total < totals[-1] / 2 for total in totals)]
            found.append(Choice(action, totals[-1], median.chips))
    return tuple(sorted(found, key=lambda choice: -choice.chance))


def _price(cards: Cards, hand: Hand, made: Move, fits: dict[int, Fit]) -> Price:
    ending = _ending(hand, made)
    if not ending and (call := _call_all_in(hand, made)):
        bound = (_least if made == PASS else _most)(cards, play(hand, call), call, fits)
        if bound.cost(made):
            return bound
    move = ending or _payments(hand)[0]
    within_reach = [pot for pot in pots(play(hand, move)) if hand.turn in pot.contenders]
    chips = sum(pot.chips for pot in within_reach)
    won = (pot.chips * pot_share(cards, fits, pot.contenders) for pot in within_reach)
    return Price(move, chips, sum(won) / chips if ending else None)


def _least(cards: Cards, called: Hand, call: Move, fits: dict[int, Fit]) -> Price:
    """The worst for a call: nobody pays more, and nobody passes."""
    chips = sum(pot.chips for pot in pots(called) if called.log[-1].seat in pot.contenders)
    return Price(call, chips, pot_share(cards, fits, called.still_in), bound=True)


def _most(cards: Cards, called: Hand, call: Move, fits: dict[int, Fit]) -> Price:
    """The best for a call: everyone pays as much, and then passes unless they are all-in."""
    own, seats = called.seats[called.log[-1].seat].paid, called.seats
    chips = sum(min(own, seat.paid if seat.passed else seat.stack) for seat in seats)
    to_beat = [index for index in fits if seats[index].all_in and seats[index].paid >= own]
    return Price(call, chips, pot_share(cards, fits, to_beat), bound=True)


def _call_all_in(hand: Hand, made: Move) -> Move | None:
    """The one that was made or passed up."""
    assert hand.turn is not None
    call = _payments(hand)[0]
    is_all_in = hand.stake and call.chips == hand.seats[hand.turn].left
    return call if is_all_in and made in (PASS, call) else None


def _ending(hand: Hand, made: Move) -> Move | None:
    """The payment that was made or passed up, if it ends the hand."""
    payments = _payments(hand) if made == PASS else [made]
    return next((move for move in payments if play(hand, move).over), None)


def _payments(hand: Hand) -> list[Move]:
    """Each way to stay in at its least, the cheapest first."""
    return [Move(action, least) for action, least, _ in options(hand)[1:]]
