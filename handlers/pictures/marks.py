"""Signs that several pictures share."""

from games.cards import Suit
from handlers.pictures import lettering
from handlers.pictures.colours import GAIN, GOLD, LOSS, MIST, PAPER, Colour, ink
from handlers.pictures.felt import Felt
from handlers.pictures.shapes import PIPS


def trump(felt: Felt, suit: Suit, label: str, x: int, y: int, radius: int) -> None:
    """A medallion centred on (x, y), with its label beneath."""
    felt.disc(x, y, radius, GOLD)
    felt.disc(x, y, radius - radius // 9, PAPER)
    felt.shape(PIPS[suit], x, y, radius * 9 // 8, ink(suit))
    size = radius // 3 * 2
    text = lettering.line(label, size, radius * 5 // 2, size - 10)
    felt.stamp(text, x, y + radius + size * 4 // 5, GOLD)


def signed(net: int) -> str:
    return f"{net:+,}".replace("-", "−").replace(",", " ") if net else "0"


def tint(net: int) -> Colour:
    return GAIN if net > 0 else LOSS if net < 0 else MIST
