"""Suits and signs, each in a square 100 across, centred on the origin."""

from games.cards import Suit
from handlers.pictures.paths import mirrored

PIPS = {
    Suit.SPADES: mirrored(
        "M0 -50 C12 -28 44 -14 44 11 C44 35 14 40 4 21 C5 35 9 44 18 50 L0 50",
    ),
    Suit.HEARTS: mirrored(
        "M0 -25 C7 -54 47 -53 47 -19 C47 6 14 24 0 49",
    ),
    Suit.DIAMONDS: mirrored(
        "M0 -50 C11 -32 25 -14 40 0 C25 14 11 32 0 50",
    ),
    Suit.CLUBS: mirrored(
        "M0 -49 C22 -49 30 -24 12 -8 C30 -19 49 -8 49 11 C49 37 14 42 4 17 C4 33 9 44 18 50 L0 50",
    ),
}

ARROW = mirrored("M0 -46 L46 4 L18 4 L18 46 L0 46")  # points up
CROWN = mirrored("M0 -42 L22 0 L50 -26 L39 38 L0 38")
