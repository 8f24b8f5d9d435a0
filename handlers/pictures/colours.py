"""The palette."""

from games.cards import Suit

Colour = tuple[int, int, int]

FELT_LIGHT = (24, 122, 84)
FELT = (17, 96, 68)
FELT_DARK = (8, 62, 46)
PANEL = (9, 60, 43)
DARK_GREEN = (3, 30, 23)
PALE_GREEN = (176, 214, 196)
WHITE = (255, 255, 255)

PAPER = (255, 253, 247)
CREAM = (247, 236, 208)
BLACK = (24, 26, 36)
RED = (208, 24, 40)
BLUE = (36, 78, 156)
BRASS = (226, 166, 44)
SKIN = (252, 222, 190)

GOLD = (255, 208, 84)
SILVER = (206, 214, 226)
BRONZE = (222, 148, 92)
LIGHT_BLUE = (140, 214, 255)
GAIN = (128, 240, 156)
LOSS = (255, 150, 138)


def suit_colour(suit: Suit) -> Colour:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK


def net_colour(net: int) -> Colour:
    return GAIN if net > 0 else LOSS if net < 0 else PALE_GREEN
