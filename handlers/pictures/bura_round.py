"""A round of Bura in a group: the dealer and the trump, above every hand."""

from math import ceil

from PIL import Image

from games.cards import HAND_SIZE, Cards
from handlers.pictures import card_faces, text
from handlers.pictures.bura import paint_trump
from handlers.pictures.canvas import Box, Canvas
from handlers.pictures.colours import (
    BLUE,
    FELT,
    GOLD,
    PALE_GREEN,
    PANEL,
    PAPER,
    WHITE,
    net_colour,
)
from handlers.pictures.specs import BuraRound, RoundSeat

_WIDTH, _GAP = 720, 12
_CARD = 92
_TALL = card_faces.height(_CARD)
_STEP = _CARD + 14
_HAND = (HAND_SIZE - 1) * _STEP + _CARD
_TOP = _TALL + 36  # of the seats
_SEAT_WIDTH, _SEAT_HEIGHT = (_WIDTH - 3 * _GAP) // 2, _TALL + 96


def paint(table: BuraRound) -> Canvas:
    height = _TOP + ceil(len(table.seats) / 2) * (_SEAT_HEIGHT + _GAP)
    canvas, left = Canvas(Image.new("RGB", (_WIDTH, height), FELT)), (_WIDTH - _HAND) // 2
    canvas.paint(text.line(table.dealer_label, 36, left - 40, 26), left // 2, _TOP // 2, WHITE)
    if table.dealer:
        _cards(canvas, table.faces, table.dealer, (), left, 18)
    else:
        _backs(canvas, left, 18)
    paint_trump(canvas, table.trump, table.trump_label, _WIDTH - left // 2, 62, 44)
    for index, seat in enumerate(table.seats):
        row, column = divmod(index, 2)
        alone = index == len(table.seats) - 1 and not column
        x = (_WIDTH - _SEAT_WIDTH) // 2 if alone else _GAP + column * (_SEAT_WIDTH + _GAP)
        box = Box(x, _TOP + row * (_SEAT_HEIGHT + _GAP), _SEAT_WIDTH, _SEAT_HEIGHT)
        _seat(canvas, table.faces, seat, index + 1, box)
    return canvas


def _seat(canvas: Canvas, faces: str, seat: RoundSeat, number: int, box: Box) -> None:
    canvas.panel(box, 16, PANEL)
    left, room, foot = box.x + (box.width - _HAND) // 2, _HAND, box.y + box.height - 22
    _cards(canvas, faces, seat.cards, seat.played, left, box.y + 52)
    if seat.net is None:
        for at in range(HAND_SIZE):  # as on the buttons
            canvas.paint(
                text.line(str(at + 1), 28, _CARD), left + at * _STEP + _CARD // 2, foot, GOLD
            )
    else:
        net = text.line(text.signed(seat.net), 36, _HAND // 2, 24)
        canvas.paint(net, left + _HAND, box.y + 26, net_colour(seat.net), "right")
        for line, down in outcome_lines(seat.outcome):
            canvas.paint(line, left + _HAND // 2, foot + down, PALE_GREEN)
        room -= net.width + _GAP
    name = text.line(text.name(seat.name) or f"#{number}", 32, room, 24)
    canvas.paint(name, left, box.y + 26, WHITE, "left")


def outcome_lines(outcome: str) -> list[tuple[Image.Image, int]]:
    """Each with its way down from the middle. A bonus hand, after the comma, gets the second."""
    first, _, second = outcome.partition(", ")
    if not second:
        return [(text.line(first, 26, _HAND, 18), 0)]
    return [(text.line(first, 18, _HAND), -8), (text.line(second, 18, _HAND), 11)]


def _cards(canvas: Canvas, faces: str, cards: Cards, played: Cards, x: int, y: int) -> None:
    for at, card in enumerate(cards):
        box = Box(x + at * _STEP, y, _CARD, _TALL)
        if card in played:
            canvas.panel(box.grown(5), 11, GOLD)
        dimmed = bool(played) and card not in played
        canvas.card(card_faces.face(card, faces, _CARD, dimmed=dimmed), box.x, box.y)


def _backs(canvas: Canvas, x: int, y: int) -> None:
    for at in range(HAND_SIZE):
        box = Box(x + at * _STEP, y, _CARD, _TALL)
        for inset, colour in ((0, PAPER), (6, BLUE), (16, PAPER), (18, BLUE)):
            canvas.panel(box.grown(-inset), 7, colour)
