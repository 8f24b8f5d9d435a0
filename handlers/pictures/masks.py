"""Smooth-edged stencils, kept because the same few are used again and again."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from handlers.pictures.paths import Outline, placed

_FINE = 4


@lru_cache(maxsize=32)
def rounded(width: int, height: int, radius: int, opacity: int = 255) -> Image.Image:
    mask = Image.new("L", (width, height), opacity)
    disc = Image.new("L", (2 * radius * _FINE,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), opacity)
    disc = disc.reduce(_FINE)
    for x, to_x in ((0, 0), (radius, width - radius)):
        for y, to_y in ((0, 0), (radius, height - radius)):
            mask.paste(disc.crop((x, y, x + radius, y + radius)), (to_x, to_y))
    return mask


@lru_cache(maxsize=8)
def shadow(width: int, height: int, blur: int) -> Image.Image:
    """Of a card, with a margin of twice the blur all round."""
    mask = Image.new("L", (width + 4 * blur, height + 4 * blur))
    mask.paste(rounded(width, height, 2 * blur, 150), (2 * blur, 2 * blur))
    return mask.filter(ImageFilter.GaussianBlur(blur * 0.8))


@lru_cache(maxsize=32)
def shape(outline: Outline, size: int) -> Image.Image:
    """Upside down if the size is negative."""
    side = abs(size) * _FINE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon(placed(outline, (side / 2, side / 2), size * _FINE / 100), 255)
    return mask.reduce(_FINE)
