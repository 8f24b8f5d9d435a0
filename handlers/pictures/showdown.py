"""The opened hands of a Yurdon showdown: a row each for a few, a grid of tiles for more."""

from math import ceil

from games.yurdon.score import scoring
from handlers.pictures import faces, lettering, marks
from handlers.pictures.colours import FELT_DARK, GOLD, MIST, SHADE, WHITE
from handlers.pictures.felt import Box, Felt
from handlers.pictures.shapes import CROWN
from handlers.pictures.specs import OpenedHand, Showdown

_MOST_ROWS = 3
_GAP = 16


def paint(showdown: Showdown) -> Felt:
    return _rows(showdown) if len(showdown.hands) <= _MOST_ROWS else _grid(showdown)


def _rows(showdown: Showdown) -> Felt:
    count = len(showdown.hands)
    card = 170 if count < _MOST_ROWS else 140
    tall = faces.height(card) + 40
    felt = Felt(960, count * (tall + _GAP) + _GAP, showdown.faces)
    for place, hand in enumerate(showdown.hands):
        box = Box(_GAP, _GAP + place * (tall + _GAP), 960 - 2 * _GAP, tall)
        _tile(felt, box, hand)
        cards_x = box.x + box.width - 20 - 3 * card - 2 * 12
        _cards(felt, hand, cards_x, box.y + 20, card, 12)
        left, right, middle = box.x + 26, cards_x - 22, box.y + tall // 2
        _name(felt, hand, left, right, middle - 56, 46)
        _outcome(felt, hand, left, right, middle + 40, 76)
    return felt


def _grid(showdown: Showdown) -> Felt:
    count = len(showdown.hands)
    columns = 2 if count <= 4 else 3 if count in (5, 6, 9) else 4
    card, text = {2: (170, 56), 3: (120, 48), 4: (88, 42)}[columns]
    rows = ceil(count / columns)
    wide = (1280 - _GAP) // columns - _GAP
    band = text * 3 // 2  # above the cards for the name, below them for the numbers
    tall = faces.height(card) + 2 * band
    felt = Felt(1280, rows * (tall + _GAP) + _GAP, showdown.faces)
    for place, hand in enumerate(showdown.hands):
        row, column = divmod(place, columns)
        indent = max(0, (row + 1) * columns - count) * (wide + _GAP) // 2
        box = Box(_GAP + indent + column * (wide + _GAP), _GAP + row * (tall + _GAP), wide, tall)
        _tile(felt, box, hand)
        gap = card // 16
        margin = (wide - 3 * card - 2 * gap) // 2
        left, right = box.x + margin, box.x + wide - margin
        _name(felt, hand, left, right, box.y + band // 2 + 2, text)
        _cards(felt, hand, left, box.y + band, card, gap)
        _outcome(felt, hand, left + 2, right - 2, box.y + tall - band // 2 - 1, text + 6)
    return felt


def _tile(felt: Felt, box: Box, hand: OpenedHand) -> None:
    if hand.winner:
        felt.panel(box.grown(3), 27, GOLD)
        felt.panel(box.grown(-4), 20, FELT_DARK)
    else:
        felt.panel(box, 24, SHADE, 110)


def _cards(felt: Felt, hand: OpenedHand, x: int, y: int, width: int, gap: int) -> None:
    counting = scoring(hand.cards)
    for place, card in enumerate(sorted(hand.cards, key=lambda card: card not in counting)):
        felt.card(card, x + place * (width + gap), y, width, dimmed=card not in counting)


def _name(felt: Felt, hand: OpenedHand, left: int, right: int, y: int, size: int) -> None:
    colour = GOLD if hand.winner else WHITE
    name = lettering.printable(hand.name)
    if any(char.isalnum() for char in name):
        seat = lettering.line(f"{hand.seat}.", size * 3 // 4, right - left)
        felt.stamp(seat, left, y + size // 11, MIST, "left")
        left += seat.width + size // 6
    else:
        name = f"#{hand.seat}"
    felt.stamp(lettering.line(name, size, right - left, size - 6), left, y, colour, "left")


def _outcome(felt: Felt, hand: OpenedHand, left: int, right: int, y: int, size: int) -> None:
    """The score, crowned if it won, and the chips won or lost."""
    if hand.winner:
        crown = size * 3 // 4
        felt.shape(CROWN, left + crown // 2, y, crown, GOLD)
        left += crown + size // 8
    score = lettering.line(str(hand.score), size, right - left)
    felt.stamp(score, left, y, GOLD if hand.winner else WHITE, "left")
    room = right - left - score.width - 12
    net = lettering.line(marks.signed(hand.net), min(size * 5 // 6, 52), room, 22)
    felt.stamp(net, right, y, marks.tint(hand.net), "right")
