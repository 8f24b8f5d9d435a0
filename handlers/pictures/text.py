"""Text in the bundled fonts, as masks to paint through."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

SANS = "Roboto-Bold.ttf"
SLAB = "RobotoSlab-Bold.otf"

_LONGEST = 80  # more letters than any line has room for


@lru_cache(maxsize=32)
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # Given a path it cannot open, Pillow would go looking among the system's fonts.
    data = BytesIO((files("handlers.pictures") / "fonts" / name).read_bytes())
    return ImageFont.truetype(data, size, layout_engine=ImageFont.Layout.BASIC)


def printable(text: str) -> str:
    """Without what the font lacks. Decorative alphabets become plain letters first."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST])
    return " ".join("".join(char for char in plain if char.isspace() or _in_font(char)).split())


def signed(net: int) -> str:
    return f"{net:+,}".replace("-", "−").replace(",", " ") if net else "0"


@lru_cache(maxsize=128)
def line(text: str, size: int, room: int, smallest: int | None = None) -> Image.Image:
    """At most `room` wide: shrunk as far as `smallest`, then cut with an ellipsis.

    The capitals are centred on the height of the mask.
    """
    text = printable(text)
    while size > (smallest or size) and font(SANS, size).getlength(text) > room:
        size -= 2
    face = font(SANS, size)
    if face.getlength(text) > room:
        while text and face.getlength(text + "...") > room:
            text = text[:-1].rstrip()
        text += "..."
    mask = Image.new("L", (round(face.getlength(text)) + 1, round(size * 1.4)))
    ImageDraw.Draw(mask).text((0, round(size * 1.055)), text, 255, face, "ls")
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


@lru_cache(maxsize=1024)
def _in_font(char: str) -> bool:
    return font(SANS, 24).getmask(char).getbbox() is not None
