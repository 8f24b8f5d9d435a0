"""Smooth vector drawing. Pillow does not anti-alias shapes, so they are drawn large and shrunk."""

from PIL import Image, ImageDraw

from handlers.pictures.colours import Colour
from handlers.pictures.paths import Outline, Point, placed

OVERSAMPLE = 3


class Pen:
    """Draws on a sheet in units of the caller's choice, `unit` finished pixels long."""

    def __init__(self, size: tuple[int, int], unit: float, paper: Colour) -> None:
        self._sheet = Image.new("RGB", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), paper)
        self._draw = ImageDraw.Draw(self._sheet)
        self._scale = unit * OVERSAMPLE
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
        """One of `shapes`, `size` units across; upside down if that is negative."""
        self.fill(placed(outline, at, size / 100), colour)

    def finish(self) -> Image.Image:
        return self._sheet.reduce(OVERSAMPLE)
