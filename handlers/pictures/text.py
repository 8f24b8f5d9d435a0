"""Text in the bundled fonts, as masks to paint through."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

SANS = "Roboto-Bold.ttf"
SLAB = "RobotoSlab-Bold.otf"

_LONGEST = 80  # more letters than any line has room for


@lru_cache(maxsize=48)
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    # Given a path it cannot open, Pillow would go looking among the system's fonts.
    data = BytesIO((files("handlers.pictures") / "fonts" / file).read_bytes())
    return ImageFont.truetype(data, size, layout_engine=ImageFont.Layout.BASIC)


def printable(text: str) -> str:
    """Without what the font lacks. Decorative alphabets become plain letters first."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST])
    return " ".join("".join(char for char in plain if char.isspace() or _in_font(char)).split())


def name(text: str) -> str:
    """A player's name without its ornaments, or nothing unless every letter can be drawn."""
    letters = [char for char in unicodedata.normalize("NFKC", text[:_LONGEST]) if char.isalnum()]
    return printable(text) if letters and all(map(_in_font, letters)) else ""


def signed(net: int) -> str:
    return f"{net:+,}".replace("-", "−").replace(",", " ") if net else "0"


@lru_cache(maxsize=256)
def line(text: str, size: int, room: int, smallest: int | None = None) -> Image.Image:
    """At most `room` wide: shrunk as far as `smallest`, then cut with an ellipsis.

    The capitals are centred on the height of the mask.
    """
    text = printable(text)
    while size > (smallest or size) and _width(text, size) > room:
        size -= 2
    if _width(text, size) > room:
        while text and _width(text + "...", size) > room:
            text = text[:-1].rstrip()
        text += "..."
    # Names and sums seldom repeat but their letters do, and the font has no kerning to lose.
    mask = Image.new("L", (_width(text, size) + 1, round(size * 1.4)))
    x, baseline = 0, round(size * 1.055)
    for char in text:
        glyph, left, top = _glyph(char, size)
        mask.paste(255, (x + left, baseline + top), glyph)
        x += _advance(char, size)
    return mask


@lru_cache(maxsize=128)
def card_rank(text: str, height: int, room: int) -> Image.Image:
    """A card's rank with capitals `height` tall, narrowed if it is wider than `room`."""
    large = 3 * height
    face = font(SLAB, round(large / 0.711))
    mask = Image.new("L", (4 * large, 3 * (height + height // 3 + 1)))
    x = float(large)
    for char in text:
        ImageDraw.Draw(mask).text((x, large + 3), char, 255, face, "ls")
        x += face.getlength(char) * 0.88  # set tight, for the ten
    left, _, right, _ = mask.getbbox() or (0, 0, 3, 0)
    size = (min(room, (right - left) // 3), mask.height // 3)
    return mask.crop((left, 0, right, mask.height)).resize(size, Image.Resampling.LANCZOS)


def _width(text: str, size: int) -> int:
    return sum(_advance(char, size) for char in text)


@lru_cache(maxsize=4096)
def _advance(char: str, size: int) -> int:
    return round(font(SANS, size).getlength(char))


@lru_cache(maxsize=2048)
def _glyph(char: str, size: int) -> tuple[Image.Image, int, int]:
    """Its mask, and where that lies from the start of the baseline."""
    face = font(SANS, size)
    left, top, right, bottom = map(int, face.getbbox(char, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, 255, face, "ls")
    return mask, left, top


@lru_cache(maxsize=1024)
def _in_font(char: str) -> bool:
    return font(SANS, 24).getmask(char).getbbox() is not None
