"""A picture being drawn: cards, panels and text on green felt. Positions are in pixels."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from games.cards import Card
from handlers.pictures import card_faces
from handlers.pictures.colours import DARK_GREEN, FELT_DARK, FELT_LIGHT, Colour
from handlers.pictures.vector import Outline, placed

_QUALITY = 85
_OVERSAMPLE = 4
_DIMMED = 170  # the opacity of a card that plays no part


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    def __init__(self, width: int, height: int, letters: str) -> None:
        self._image = _background(width, height).copy()
        self._letters = letters

    def card(self, card: Card, x: int, y: int, width: int, *, dimmed: bool = False) -> None:
        face = card_faces.face(card, self._letters, width)
        if not dimmed:
            blur = max(3, width // 32)
            self._paint_border(
                DARK_GREEN, x - 2 * blur, y - blur, _shadow_mask(*face.size, blur), 5 * blur
            )
        outline = _rounded_mask(*face.size, width // 13, _DIMMED if dimmed else 255)
        self._image.paste(face, (x, y), outline)

    def panel(self, box: Box, radius: int, colour: Colour, opacity: int = 255) -> None:
        mask = _rounded_mask(box.width, box.height, radius, opacity)
        if opacity < 255:
            self._image.paste(colour, (box.x, box.y), mask)
        else:
            self._paint_border(colour, box.x, box.y, mask, radius)
            x, y, width, height = box.grown(-radius)
            self._image.paste(colour, (x, y, x + width, y + height))

    def disc(self, x: int, y: int, radius: int, colour: Colour) -> None:
        self.panel(Box(x, y, 0, 0).grown(radius), radius, colour)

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
        self._image.paste(colour, (left, y - mask.height // 2), mask)

    def jpeg(self) -> bytes:
        output = BytesIO()
        self._image.save(output, "JPEG", quality=_QUALITY)
        return output.getvalue()

    def _paint_border(self, colour: Colour, x: int, y: int, mask: Image.Image, depth: int) -> None:
        """Paint only the border of a mask. Blending is slow, and wasted on a covered middle."""
        width, height = mask.size
        for strip in (
            (0, 0, width, depth),
            (0, height - depth, width, height),
            (0, depth, depth, height - depth),
            (width - depth, depth, width, height - depth),
        ):
            self._image.paste(colour, (x + strip[0], y + strip[1]), mask.crop(strip))


@lru_cache(maxsize=3)  # both Bura pictures and a showdown
def _background(width: int, height: int) -> Image.Image:
    glow = ImageOps.colorize(Image.radial_gradient("L"), FELT_LIGHT, FELT_DARK)
    return glow.resize((width, height), Image.Resampling.BILINEAR)


@lru_cache(maxsize=32)
def _rounded_mask(width: int, height: int, radius: int, opacity: int = 255) -> Image.Image:
    mask = Image.new("L", (width, height), opacity)
    disc = Image.new("L", (2 * radius * _OVERSAMPLE,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), opacity)
    disc = disc.reduce(_OVERSAMPLE)
    for x, to_x in ((0, 0), (radius, width - radius)):
        for y, to_y in ((0, 0), (radius, height - radius)):
            mask.paste(disc.crop((x, y, x + radius, y + radius)), (to_x, to_y))
    return mask


@lru_cache(maxsize=8)
def _shadow_mask(width: int, height: int, blur: int) -> Image.Image:
    """Of a card, with a margin of twice the blur all round."""
    mask = Image.new("L", (width + 4 * blur, height + 4 * blur))
    mask.paste(_rounded_mask(width, height, 2 * blur, 150), (2 * blur, 2 * blur))
    return mask.filter(ImageFilter.GaussianBlur(blur * 0.8))


@lru_cache(maxsize=32)
def _shape_mask(outline: Outline, size: int) -> Image.Image:
    """Upside down if the size is negative."""
    side = abs(size) * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon(
        placed(outline, (side / 2, side / 2), size * _OVERSAMPLE / 100), 255
    )
    return mask.reduce(_OVERSAMPLE)
