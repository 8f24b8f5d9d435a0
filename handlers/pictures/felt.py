"""The card table, and the ways to lay things on it. Places are in pixels."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageOps

from games.cards import Card
from handlers.pictures import faces, masks
from handlers.pictures.colours import FELT_DARK, FELT_LIGHT, SHADE, Colour
from handlers.pictures.paths import Outline

_QUALITY = 85
_DIMMED = 170  # the opacity of a card that plays no part


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Felt:
    def __init__(self, width: int, height: int, letters: str) -> None:
        self._image = _cloth(width, height).copy()
        self._letters = letters

    def card(self, card: Card, x: int, y: int, width: int, *, dimmed: bool = False) -> None:
        face = faces.face(card, self._letters, width)
        if not dimmed:
            blur = max(3, width // 32)
            self._rim(SHADE, x - 2 * blur, y - blur, masks.shadow(*face.size, blur), 5 * blur)
        outline = masks.rounded(*face.size, width // 13, _DIMMED if dimmed else 255)
        self._image.paste(face, (x, y), outline)

    def panel(self, box: Box, radius: int, colour: Colour, opacity: int = 255) -> None:
        mask = masks.rounded(box.width, box.height, radius, opacity)
        if opacity < 255:
            self._image.paste(colour, (box.x, box.y), mask)
        else:
            self._rim(colour, box.x, box.y, mask, radius)
            x, y, width, height = box.grown(-radius)
            self._image.paste(colour, (x, y, x + width, y + height))

    def disc(self, x: int, y: int, radius: int, colour: Colour) -> None:
        self.panel(Box(x, y, 0, 0).grown(radius), radius, colour)

    def shape(self, outline: Outline, x: int, y: int, size: int, colour: Colour) -> None:
        self.stamp(masks.shape(outline, size), x, y, colour)

    def stamp(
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

    def _rim(self, colour: Colour, x: int, y: int, mask: Image.Image, depth: int) -> None:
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
def _cloth(width: int, height: int) -> Image.Image:
    glow = ImageOps.colorize(Image.radial_gradient("L"), FELT_LIGHT, FELT_DARK)
    return glow.resize((width, height), Image.Resampling.BILINEAR)
