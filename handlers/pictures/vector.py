"""Vector drawing: outlines from SVG paths, the shared shapes, and a pen with smooth edges."""

import re
from functools import cache

from PIL import Image, ImageDraw

from games.cards import Suit
from handlers.pictures.colours import Colour

Point = tuple[float, float]
Outline = tuple[Point, ...]

_STEPS = 16  # straight pieces in a curve
_OVERSAMPLE = 3


@cache
def trace(path: str) -> Outline:
    """Flattens a path of absolute M, L and C commands to points."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLC])([^MLC]*)", path):
        numbers = [float(word) for word in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve(points[-1], *given) if command == "C" else given
    return tuple(points)


def mirrored(path: str) -> Outline:
    """A shape symmetric about x = 0, from the path of its right half."""
    half = trace(path)
    return half + tuple((-x, y) for x, y in reversed(half))


def placed(outline: Outline, at: Point, scale: float) -> Outline:
    """A negative scale turns the shape upside down."""
    return tuple((at[0] + x * scale, at[1] + y * scale) for x, y in outline)


def _curve(*controls: Point) -> list[Point]:
    a, b, c, d = (complex(*point) for point in controls)
    points = []
    for step in range(1, _STEPS + 1):
        t = step / _STEPS
        s = 1 - t
        z = s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d
        points.append((z.real, z.imag))
    return points


# Each shape fills a square 100 across, centred on the origin.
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
STAR = mirrored("M0 -48 L13 -16 L48 -13 L21 9 L30 43 L0 25")
CUP = mirrored(  # the path doubles back inside the handle to leave a hole
    "M0 -48 L33 -48 L33 -43 L30 -43 L30 -39 L49 -39 C50 -16 38 -3 20 0 L23 -6"
    " C35 -10 42 -19 43 -33 L30 -33 C29 -22 27 -13 23 -6 L20 0 C16 7 11 11 5 13"
    " C4 24 7 31 17 34 L17 38 L25 38 L25 49 L0 49"
)


class Pen:
    """Draws on a sheet in units of the caller's choice, `unit` finished pixels long.

    Pillow does not anti-alias shapes, so they are drawn large and shrunk.
    """

    def __init__(self, size: tuple[int, int], unit: float, paper: Colour) -> None:
        self._sheet = Image.new("RGB", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), paper)
        self._draw = ImageDraw.Draw(self._sheet)
        self._scale = unit * _OVERSAMPLE
        self._origin = (self._sheet.width / 2, 0.0)  # the middle of the top edge

    def fill(self, outline: Outline, colour: Colour) -> None:
        self._draw.polygon(placed(outline, self._origin, self._scale), colour)

    def line(self, outline: Outline, colour: Colour, width: float) -> None:
        points = placed(outline, self._origin, self._scale)
        self._draw.line(points, colour, max(1, round(width * self._scale)))

    def dot(self, at: Point, radius: float, colour: Colour) -> None:
        (centre,) = placed((at,), self._origin, self._scale)
        self._draw.circle(centre, radius * self._scale, colour)

    def shape(self, outline: Outline, at: Point, size: float, colour: Colour) -> None:
        """A pip or a sign, `size` units across; upside down if that is negative."""
        self.fill(placed(outline, at, size / 100), colour)

    def finish(self) -> Image.Image:
        return self._sheet.reduce(_OVERSAMPLE)
