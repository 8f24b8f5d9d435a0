"""The end of a tournament: a podium for the first three, and a list of the rest beneath."""

from math import ceil, cos, radians, sin

from PIL import Image, ImageDraw

from games.cards import Suit
from handlers.pictures import text
from handlers.pictures.canvas import Box, Canvas, blank_felt
from handlers.pictures.colours import (
    BRASS,
    BRONZE,
    DARK_GREEN,
    FELT_LIGHT,
    GAIN,
    GOLD,
    LIGHT_BLUE,
    LOSS,
    PALE_GREEN,
    PANEL,
    SILVER,
    WHITE,
    Colour,
)
from handlers.pictures.specs import Finisher, Podium
from handlers.pictures.vector import CUP, PIPS, STAR

_WIDTH = 960
_FLOOR = 570
_STEP_WIDTH = 300
_STEP_HEIGHTS = {1: 230, 2: 180, 3: 146}
_MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
_CUP_Y = 190
_ROW = 50
_GAP = 12

# How far to either side of the cup, how far down, and how large.
_CONFETTI = ((128, 128, 26), (160, 214, 20), (226, 150, 34), (300, 112, 20), (388, 160, 26))
_CONFETTI_COLOURS = (GOLD, LIGHT_BLUE, LOSS, WHITE, GAIN)


def paint(podium: Podium) -> Canvas:
    first, second, *third = podium.finishers[:3]
    steps, rest = (second, first, *third), podium.finishers[3:]
    rows = ceil(len(rest) / 2)
    left = (_WIDTH - len(steps) * _STEP_WIDTH) // 2
    cup_x = left + _STEP_WIDTH * 3 // 2
    canvas = Canvas(_background(_FLOOR + rows * _ROW + 2 * _GAP, cup_x))
    canvas.paint(text.line(podium.title, 60, _WIDTH - 60, 40), _WIDTH // 2, 52, WHITE)
    _cup(canvas, cup_x)
    for index, finisher in enumerate(steps):
        _step(canvas, finisher, left + index * _STEP_WIDTH)
    wide = (_WIDTH - 3 * _GAP) // 2
    indent = (wide + _GAP) // 2 if len(rest) == 1 else 0
    for index, finisher in enumerate(rest):
        column, row = divmod(index, rows)
        x, y = _GAP + indent + column * (wide + _GAP), _FLOOR + _GAP + 2 + row * _ROW
        _row(canvas, finisher, Box(x, y, wide, _ROW - 4))
    return canvas


def _background(height: int, cup_x: int) -> Image.Image:
    """Felt with rays that spread from the cup, above a dark floor."""
    rays = Image.new("L", (2 * _WIDTH, 2 * _FLOOR))  # drawn double and shrunk, for smooth edges
    x, y, far = 2 * cup_x, 2 * _CUP_Y, 2 * _WIDTH
    for angle in range(-5, 355, 20):
        edges = map(radians, (angle, angle + 10))
        ends = [(x + far * cos(edge), y + far * sin(edge)) for edge in edges]
        ImageDraw.Draw(rays).polygon([(x, y), *ends], 90)
    image = Image.new("RGB", (_WIDTH, height), DARK_GREEN)
    image.paste(blank_felt(_WIDTH, _FLOOR, ()))
    image.paste(FELT_LIGHT, (0, 0), rays.reduce(2))
    return image


def _cup(canvas: Canvas, x: int) -> None:
    """With suits falling round it like confetti."""
    for side in (-1, 1):
        for index, (away, y, size) in enumerate(_CONFETTI):
            pip = PIPS[tuple(Suit)[(index + side) % len(Suit)]]
            colour = _CONFETTI_COLOURS[(index + side) % len(_CONFETTI_COLOURS)]
            if x + side * away < _WIDTH - size:
                canvas.shape(pip, x + side * away, y + side * 8, size, colour)
    canvas.shape(CUP, x, _CUP_Y + 5, 170, DARK_GREEN)
    canvas.shape(CUP, x, _CUP_Y, 170, GOLD)
    canvas.shape(STAR, x, _CUP_Y - 38, 56, _darker(BRASS))


def _step(canvas: Canvas, finisher: Finisher, left: int) -> None:
    """Its height and metal go by rank, so those who tie stand level."""
    metal, height = _MEDALS[finisher.rank], _STEP_HEIGHTS[finisher.rank]
    middle, top = left + _STEP_WIDTH // 2, _FLOOR - height
    canvas.panel(Box(left + 8, top + 18, _STEP_WIDTH - 16, height - 18), 0, metal)
    canvas.panel(Box(left + 8, top + 18, _STEP_WIDTH - 16, 8), 0, _darker(metal))
    canvas.panel(Box(left + 2, top, _STEP_WIDTH - 4, 20), 8, _lighter(metal))

    won = finisher.rank == 1
    name = text.name(finisher.name) or f"#{finisher.rank}"
    # The winner's name is above the others, so it may be wider than its step.
    size, room = (52, _STEP_WIDTH * 3 // 2) if won else (44, _STEP_WIDTH - 16)
    label = text.line(name, size, room, 28)
    canvas.paint(label, middle, top - 32, GOLD if won else WHITE)

    bottom = _FLOOR
    if finisher.prize:
        bottom -= 62
        canvas.panel(Box(left + 18, bottom, _STEP_WIDTH - 36, 52), 16, DARK_GREEN)
        prize = text.line(text.signed(finisher.prize), 42, _STEP_WIDTH - 52, 28)
        canvas.paint(prize, middle, bottom + 26, GAIN)
    number = text.line(str(finisher.rank), height * 3 // 4 - 50, _STEP_WIDTH)
    canvas.paint(number, middle, (top + 26 + bottom) // 2, DARK_GREEN)


def _row(canvas: Canvas, finisher: Finisher, box: Box) -> None:
    canvas.panel(box, 14, PANEL)
    left, right, y = box.x + 62, box.x + box.width - 14, box.y + box.height // 2
    # A tie can leave a medallist with no step to stand on.
    medal = _MEDALS.get(finisher.rank)
    if medal:
        canvas.disc(box.x + 30, y, 19, medal)
    rank = text.line(str(finisher.rank), 28, 50)
    canvas.paint(rank, box.x + 30, y, DARK_GREEN if medal else PALE_GREEN)
    if finisher.prize:
        prize = text.line(text.signed(finisher.prize), 30, 180, 22)
        canvas.paint(prize, right, y, GAIN, "right")
        right -= prize.width + _GAP
    name = text.name(finisher.name) or f"#{finisher.rank}"
    canvas.paint(text.line(name, 32, right - left, 26), left, y, WHITE, "left")


def _darker(colour: Colour) -> Colour:
    red, green, blue = (level * 4 // 5 for level in colour)
    return red, green, blue


def _lighter(colour: Colour) -> Colour:
    red, green, blue = ((level + 255) // 2 for level in colour)
    return red, green, blue
