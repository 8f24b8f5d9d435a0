"""A picture being drawn: cards, panels and text on green felt. Positions are in pixels.

Blending through a mask is over ten times slower than copying, so only corners, signs and
letters are blended. What is left is mostly encoding, which costs by the pixel.
"""

import os
from collections import defaultdict, deque
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import BinaryIO, Literal, NamedTuple, cast

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from handlers.pictures.colours import DARK_GREEN, FELT_DARK, FELT_LIGHT, Colour
from handlers.pictures.vector import Outline, placed

_QUALITY = 85
_OVERSAMPLE = 4

_spare: defaultdict[object, deque[Image.Image]] = defaultdict(lambda: deque(maxlen=16))  # by felt


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    def __init__(
        self, background: Image.Image, give_back: Callable[[Image.Image], None] | None = None
    ) -> None:
        """Draws on the image it is given."""
        self._image, self._give_back = background, give_back

    def card(self, face: Image.Image, x: int, y: int) -> None:
        """Copies the face whole, then rounds it by painting its corners as they were."""
        radius = face.width // 13
        right, bottom = x + face.width - radius, y + face.height - radius
        corners = ((x, y), (right, y), (x, bottom), (right, bottom))
        behind = [self._image.getpixel(corner) for corner in corners]
        self._image.paste(face, (x, y))
        masks = _corners(radius, outside=True)
        for colour, corner, mask in zip(behind, corners, masks, strict=True):
            self._image.paste(cast(Colour, colour), corner, mask)

    def panel(self, box: Box, radius: int, colour: Colour) -> None:
        x, y, width, height = box
        right, bottom = x + width - radius, y + height - radius
        self._image.paste(colour, (x, y + radius, x + width, bottom))
        if radius:
            self._image.paste(colour, (x + radius, y, right, y + radius))
            self._image.paste(colour, (x + radius, bottom, right, y + height))
            corners = ((x, y), (right, y), (x, bottom), (right, bottom))
            for corner, mask in zip(corners, _corners(radius, outside=False), strict=True):
                self._image.paste(colour, corner, mask)

    def disc(self, x: int, y: int, radius: int, colour: Colour) -> None:
        self.paint(_disc_mask(radius), x, y, colour)

    def shape(self, outline: Outline, x: int, y: int, size: int, colour: Colour) -> None:
        self.paint(_shape_mask(outline, size), x, y, colour)

    def paint(
        self,
        mask: Image.Image,
        x: int,
        y: int,
        colour: Colour,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        """Paint through a mask whose height is centred on `y`."""
        left = x - {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        # Pillow blends an image faster than it does a bare colour.
        self._image.paste(Image.new("RGB", mask.size, colour), (left, y - mask.height // 2), mask)

    def jpeg(self) -> bytes:
        """This uses the canvas up."""
        with _file_in_memory() as output:
            self._image.save(output, "JPEG", quality=_QUALITY)
            if self._give_back:
                self._give_back(self._image)
            del self._image
            output.seek(0)
            return output.read()


def _file_in_memory() -> BinaryIO:
    """Pillow lets other threads run while it encodes, but only into a file with a descriptor."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "r+b", buffering=0)
    return BytesIO()


def felt(width: int, height: int, cards: tuple[Box, ...]) -> Canvas:
    """Fresh memory costs as much as the drawing, so an encoded image is wiped and used again."""
    blank = blank_felt(width, height, cards)
    spare = _spare[blank.size, cards]

    def wipe(image: Image.Image) -> None:
        image.paste(blank)
        spare.append(image)

    try:
        return Canvas(spare.pop(), wipe)
    except IndexError:
        return Canvas(blank.copy(), wipe)


@lru_cache(maxsize=4)  # both Bura pictures, the podium and the scorecard
def blank_felt(width: int, height: int, cards: tuple[Box, ...]) -> Image.Image:
    """Lit in the middle, with a shadow wherever a card will lie. It is not to be drawn on."""
    light = ImageOps.colorize(Image.radial_gradient("L"), FELT_LIGHT, FELT_DARK)
    image = light.resize((width, height), Image.Resampling.BILINEAR)
    shadows = Image.new("L", image.size)
    for x, y, wide, tall in cards:
        ImageDraw.Draw(shadows).rounded_rectangle((x, y + 4, x + wide, y + tall + 4), 10, 150)
    image.paste(DARK_GREEN, mask=shadows.filter(ImageFilter.GaussianBlur(3.5)))
    return image


@lru_cache(maxsize=32)
def _disc_mask(radius: int) -> Image.Image:
    mask = Image.new("L", (2 * radius * _OVERSAMPLE,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(_OVERSAMPLE)


@lru_cache(maxsize=32)
def _corners(radius: int, *, outside: bool) -> tuple[Image.Image, ...]:
    """The quarters of a disc, or of what lies outside it, in reading order."""
    disc = ImageOps.invert(_disc_mask(radius)) if outside else _disc_mask(radius)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@lru_cache(maxsize=48)
def _shape_mask(outline: Outline, size: int) -> Image.Image:
    """Upside down if the size is negative."""
    side = abs(size) * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    points = placed(outline, (side / 2, side / 2), size * _OVERSAMPLE / 100)
    ImageDraw.Draw(mask).polygon(points, 255)
    return mask.reduce(_OVERSAMPLE)
