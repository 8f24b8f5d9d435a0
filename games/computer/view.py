"""What the seat to act may see."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from games.cards import Cards
from games.yurdon.betting import Option, options, play
from games.yurdon.hand import Hand, Move, Seat, start


@dataclass(frozen=True, slots=True)
class View:
    cards: Cards = field(repr=False)
    seat: int
    public: Hand  # the hand with every seat's cards taken out
    options: tuple[Option, ...]


def view(hand: Hand) -> View:
    if hand.turn is None:
        raise ValueError("the hand is over")
    seats = tuple(Seat((), seat.stack, seat.paid, seat.passed) for seat in hand.seats)
    return View(hand.seats[hand.turn].cards, hand.turn, replace(hand, seats=seats), options(hand))


def turns(now: Hand) -> Iterator[tuple[Hand, Move]]:
    """Each move so far, after the hand that it was made in, with all cards taken out."""
    hand = start(now.ante, [seat.stack for seat in now.seats], [()] * len(now.seats), now.rules)
    for played in now.log:
        if played.seat != hand.turn:  # settled as having passed, in a hand cut short
            return
        move = Move(played.action, played.chips)
        yield hand, move
        hand = play(hand, move)
