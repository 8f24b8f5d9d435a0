"""The face of a card, laid out 100 units wide and 140 tall with x = 0 down the middle."""

from functools import lru_cache
from itertools import cycle

from PIL import Image

from games.cards import Card, Rank
from handlers.pictures import court_cards, text
from handlers.pictures.colours import BRASS, CREAM, FELT, PAPER, suit_colour
from handlers.pictures.vector import PIPS, Pen, Point

_LETTERED = (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)
_SMALLEST_FULL = 100  # narrower cards are a blur in a chat unless they show one large pip


def _pairs(*rows: float) -> tuple[Point, ...]:
    return tuple((x, y) for y in rows for x in (-13.5, 13.5))


_LAYOUTS: dict[Rank, tuple[float, tuple[Point, ...]]] = {
    Rank.TWO: (32, ((0, 32), (0, 108))),
    Rank.THREE: (29, ((0, 29), (0, 70), (0, 111))),
    Rank.FOUR: (23, _pairs(25, 115)),
    Rank.FIVE: (23, (*_pairs(25, 115), (0, 70))),
    Rank.SIX: (23, _pairs(25, 70, 115)),
    Rank.SEVEN: (21, (*_pairs(25, 70, 115), (0, 47.5))),
    Rank.EIGHT: (21, (*_pairs(25, 70, 115), (0, 47.5), (0, 92.5))),
    Rank.NINE: (19, (*_pairs(22, 53, 87, 118), (0, 70))),
    Rank.TEN: (19, (*_pairs(21, 56, 84, 119), (0, 38.5), (0, 101.5))),
}


def height(width: int) -> int:
    return 2 * round(width * 0.7)  # even, so that the halves of a court card meet


def face(card: Card, letters: str, width: int, *, dimmed: bool = False) -> Image.Image:
    rank = letters[_LETTERED.index(card.rank)] if card.rank in _LETTERED else card.rank.value
    image, dim_palette = _face(card, rank, width)
    if dimmed:
        image = image.copy()
        image.putpalette(dim_palette)
    return image


@lru_cache(maxsize=6 * (52 + 16))  # six widths, and the lettered cards in a second language
def _face(card: Card, rank: str, width: int) -> tuple[Image.Image, bytes]:
    """With a palette the deck takes a quarter of the memory, and dimming is a change of palette."""
    paint = _full if width >= _SMALLEST_FULL else _compact
    image = paint(card, rank, width).quantize(255, Image.Quantize.MAXCOVERAGE)
    levels = zip(image.getpalette() or (), cycle(FELT))
    return image, bytes((2 * own + felt) // 3 for own, felt in levels)


def _full(card: Card, rank: str, width: int) -> Image.Image:
    unit, colour, pip = width / 100, suit_colour(card.suit), PIPS[card.suit]
    pen = Pen((width, height(width)), unit, PAPER)
    pen.shape(pip, (-36.5, 39.5), 16, colour)
    pen.shape(pip, (36.5, 100.5), -16, colour)
    if card.rank in _LAYOUTS:
        size, centres = _LAYOUTS[card.rank]
        for x, y in centres:
            pen.shape(pip, (x, y), size if y <= 70 else -size, colour)
    elif card.rank == Rank.ACE:
        for radius, ring in ((33, BRASS), (32, PAPER), (30.4, CREAM)):
            pen.dot((0, 70), radius, ring)
        pen.shape(pip, (0, 70), 46, colour)
    else:
        court_cards.figure(pen, card)
    image = pen.finish()

    mask = text.card_rank(rank, round(20 * unit), round(19 * unit))
    corner = (round(13.5 * unit - mask.width / 2), round(5.5 * unit))
    image.paste(colour, corner, mask)
    if card.rank in _LAYOUTS or card.rank == Rank.ACE:
        image = image.rotate(180)
        image.paste(colour, corner, mask)
        return image.rotate(180)
    image.paste(image.crop((0, 0, width, image.height // 2)).rotate(180), (0, image.height // 2))
    return image


def _compact(card: Card, rank: str, width: int) -> Image.Image:
    unit, colour = width / 100, suit_colour(card.suit)
    pen = Pen((width, height(width)), unit, PAPER)
    pen.shape(PIPS[card.suit], (0, 102), 58, colour)
    image = pen.finish()
    mask = text.card_rank(rank, round(50 * unit), round(78 * unit))
    image.paste(colour, ((width - mask.width) // 2, round(11 * unit)), mask)
    return image
