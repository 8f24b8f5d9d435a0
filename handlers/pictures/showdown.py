"""The opened hands of a Yurdon showdown: a row each for a few, a grid of tiles for more."""

from math import ceil

from PIL import Image

from games.yurdon.score import scoring
from handlers.pictures import card_faces, text
from handlers.pictures.canvas import Box, Canvas
from handlers.pictures.colours import (
    DARK_GREEN,
    FELT,
    FELT_DARK,
    GOLD,
    PALE_GREEN,
    PANEL,
    WHITE,
    net_colour,
)
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.pictures.vector import CROWN

_MOST_ROWS = 3
_GAP = 12
_ROWS_WIDTH, _GRID_WIDTH = 720, 960


def paint(showdown: Showdown) -> Canvas:
    return _rows(showdown) if len(showdown.hands) <= _MOST_ROWS else _grid(showdown)


def _rows(showdown: Showdown) -> Canvas:
    count = len(showdown.hands)
    card = 128 if count < _MOST_ROWS else 106
    tall = card_faces.height(card) + 30
    canvas = Canvas(Image.new("RGB", (_ROWS_WIDTH, count * (tall + _GAP) + _GAP), FELT))
    for index, hand in enumerate(showdown.hands):
        box = Box(_GAP, _GAP + index * (tall + _GAP), _ROWS_WIDTH - 2 * _GAP, tall)
        _tile(canvas, box, hand)
        cards_x = box.x + box.width - 15 - 3 * card - 2 * 9
        _cards(canvas, showdown.faces, hand, cards_x, box.y + 15, card, 9)
        left, right, middle = box.x + 20, cards_x - 16, box.y + tall // 2
        _name(canvas, hand, left, right, middle - 42, 35)
        _outcome(canvas, hand, left, right, middle + 30, 57)
        if index and _tied(showdown.hands[index - 1], hand):
            _equals(canvas, (left + right) // 2, box.y - _GAP // 2, 28)
    return canvas


def _grid(showdown: Showdown) -> Canvas:
    count = len(showdown.hands)
    columns = 2 if count <= 4 else 3 if count in (5, 6, 9) else 4
    card, font_size = {2: (128, 42), 3: (90, 36), 4: (66, 32)}[columns]
    rows = ceil(count / columns)
    wide = (_GRID_WIDTH - _GAP) // columns - _GAP
    band = font_size * 3 // 2  # above the cards for the name, below them for the numbers
    tall = card_faces.height(card) + 2 * band
    canvas = Canvas(Image.new("RGB", (_GRID_WIDTH, rows * (tall + _GAP) + _GAP), FELT))
    for index, hand in enumerate(showdown.hands):
        row, column = divmod(index, columns)
        indent = max(0, (row + 1) * columns - count) * (wide + _GAP) // 2
        box = Box(_GAP + indent + column * (wide + _GAP), _GAP + row * (tall + _GAP), wide, tall)
        _tile(canvas, box, hand)
        gap = card // 16
        margin = (wide - 3 * card - 2 * gap) // 2
        left, right = box.x + margin, box.x + wide - margin
        _name(canvas, hand, left, right, box.y + band // 2 + 2, font_size)
        _cards(canvas, showdown.faces, hand, left, box.y + band, card, gap)
        _outcome(canvas, hand, left + 2, right - 2, box.y + tall - band // 2 - 1, font_size + 4)
        if column and _tied(showdown.hands[index - 1], hand):
            _equals(canvas, box.x - _GAP // 2, box.y + tall // 2, font_size * 2 // 3)
    return canvas


def _tile(canvas: Canvas, box: Box, hand: OpenedHand) -> None:
    if hand.winner:
        canvas.panel(box.grown(2), 20, GOLD)
        canvas.panel(box.grown(-3), 15, FELT_DARK)
    else:
        canvas.panel(box, 18, PANEL)


def _tied(one: OpenedHand, other: OpenedHand) -> bool:
    """Winners of different pots need not have tied."""
    return one.winner and other.winner and one.rank == other.rank


def _equals(canvas: Canvas, x: int, y: int, radius: int) -> None:
    """An equals sign that joins two tiles."""
    canvas.disc(x, y, radius, GOLD)
    half, bar = radius * 5 // 9, radius // 4
    for top in (y - bar - bar // 2, y + bar // 2):
        canvas.panel(Box(x - half, top, 2 * half, bar), 0, DARK_GREEN)


def _cards(
    canvas: Canvas, faces: str, hand: OpenedHand, x: int, y: int, width: int, gap: int
) -> None:
    counting = scoring(hand.cards)
    for index, card in enumerate(sorted(hand.cards, key=lambda card: card not in counting)):
        face = card_faces.face(card, faces, width, dimmed=card not in counting)
        canvas.card(face, x + index * (width + gap), y)


def _name(canvas: Canvas, hand: OpenedHand, left: int, right: int, y: int, size: int) -> None:
    colour = GOLD if hand.winner else WHITE
    name = text.name(hand.name)
    if name:
        rank = text.line(f"{hand.rank}.", size * 3 // 4, right - left)
        canvas.paint(rank, left, y + size // 11, PALE_GREEN, "left")
        left += rank.width + size // 6
    else:
        name = f"#{hand.rank}"
    canvas.paint(text.line(name, size, right - left, size - 6), left, y, colour, "left")


def _outcome(canvas: Canvas, hand: OpenedHand, left: int, right: int, y: int, size: int) -> None:
    """The score, crowned if it won, and the chips won or lost."""
    if hand.winner:
        crown = size * 3 // 4
        canvas.shape(CROWN, left + crown // 2, y, crown, GOLD)
        left += crown + size // 8
    score = text.line(str(hand.score), size, right - left)
    canvas.paint(score, left, y, GOLD if hand.winner else WHITE, "left")
    room = right - left - score.width - 9
    net = text.line(text.signed(hand.net), min(size * 5 // 6, 39), room, 17)
    canvas.paint(net, right, y, net_colour(hand.net), "right")
