"""What the seat to act may see."""

from dataclasses import dataclass, field, replace

from games.cards import Cards
from games.yurdon.betting import Option, options
from games.yurdon.hand import Hand, Seat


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
