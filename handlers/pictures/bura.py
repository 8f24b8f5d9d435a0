"""The Bura pictures: the player's hand, and how it ended."""

from games.cards import Cards, Suit
from handlers.pictures import card_faces, text
from handlers.pictures.canvas import Box, Canvas, felt
from handlers.pictures.colours import (
    DARK_GREEN,
    GOLD,
    LIGHT_BLUE,
    PALE_GREEN,
    PAPER,
    WHITE,
    Colour,
    net_colour,
    suit_colour,
)
from handlers.pictures.specs import BuraHand, BuraResult
from handlers.pictures.vector import ARROW, PIPS

_WIDTH = 720

_HAND_HEIGHT = 304
_HAND_CARD = 166
_HAND_SLOTS = tuple(
    Box(27 + index * 186, 40, _HAND_CARD, card_faces.height(_HAND_CARD)) for index in range(3)
)

_RESULT_HEIGHT = 528
_CARD = 128
_TALL = card_faces.height(_CARD)
_STEP = _CARD + 13
_LEFT = 174  # of the cards; the labels go before it
_DEALER, _PLAYER = 24, 254  # the tops of the rows
_BETWEEN = (_DEALER + _TALL + _PLAYER) // 2
_BAR = 72
_RESULT_SLOTS = tuple(
    Box(_LEFT + index * _STEP, top, _CARD, _TALL)
    for top in (_DEALER, _PLAYER)
    for index in range(3)
)


def paint_hand(hand: BuraHand) -> Canvas:
    """The player's three cards beside the trump."""
    canvas = felt(_WIDTH, _HAND_HEIGHT, _HAND_SLOTS)
    for card, slot in zip(hand.cards, _HAND_SLOTS, strict=True):
        box = slot
        if card.suit == hand.trump:
            box = slot._replace(y=slot.y - 12)
            canvas.panel(box.grown(6), 18, GOLD)
        canvas.card(card_faces.face(card, hand.faces, _HAND_CARD), box.x, box.y)
    paint_trump(canvas, hand.trump, hand.trump_label, 644, 135, 51)
    return canvas


def paint_result(result: BuraResult) -> Canvas:
    """The dealer's cards above the player's, each answer facing its lead."""
    canvas = felt(_WIDTH, _RESULT_HEIGHT, _RESULT_SLOTS)
    answer_colour = LIGHT_BLUE if result.beaten else PALE_GREEN
    for top, name, cards, led in (
        (_DEALER, result.dealer_label, result.dealer, result.dealer_led),
        (_PLAYER, result.player_label, result.player, not result.dealer_led),
    ):
        played = result.lead if led else result.answer
        if played:
            tag, colour = (result.lead_label, GOLD) if led else (result.answer_label, answer_colour)
            _frame(canvas, top, len(played), tag, colour)
        y = top + _TALL // 2 - (54 if played else 0)
        canvas.paint(text.line(name, 34, 135, 26), _LEFT // 2, y, WHITE)
        # A hand that played nothing stays bright: it is what explains the outcome.
        _row(canvas, result.faces, top, cards, played, folded=not result.lead and top == _PLAYER)
    if result.beaten:
        for index in range(len(result.answer)):
            x = _LEFT + index * _STEP + _CARD // 2
            canvas.shape(ARROW, x, _BETWEEN, 37 if result.dealer_led else -37, LIGHT_BLUE)
    paint_trump(canvas, result.trump, result.trump_label, 657, _BETWEEN - 15, 42)
    _verdict(canvas, result)
    return canvas


def _frame(canvas: Canvas, top: int, count: int, tag: str, colour: Colour) -> None:
    """A frame round the cards played, with a tab that names their part."""
    canvas.panel(Box(_LEFT, top, (count - 1) * _STEP + _CARD, _TALL).grown(7), 16, colour)
    middle = top + _TALL // 2
    canvas.panel(Box(15, middle - 24, _LEFT + 8, 48), 16, colour)
    canvas.paint(text.line(tag, 32, 140, 22), _LEFT // 2 + 6, middle - 2, DARK_GREEN)


def _row(
    canvas: Canvas, faces: str, top: int, cards: Cards, played: Cards, *, folded: bool
) -> None:
    rest = tuple(card for card in cards if card not in played)
    for index, card in enumerate(played + rest):
        dimmed = folded or (bool(played) and card in rest)
        canvas.card(card_faces.face(card, faces, _CARD, dimmed=dimmed), _LEFT + index * _STEP, top)


def _verdict(canvas: Canvas, result: BuraResult) -> None:
    canvas.panel(Box(0, _RESULT_HEIGHT - _BAR, _WIDTH, _BAR), 0, DARK_GREEN)
    y = _RESULT_HEIGHT - _BAR // 2
    net = text.line(text.signed(result.net), 48, 225, 30)
    canvas.paint(net, _WIDTH - 24, y, net_colour(result.net), "right")
    canvas.paint(text.line(result.verdict, 33, _WIDTH - 69 - net.width, 23), 24, y, WHITE, "left")


def paint_trump(canvas: Canvas, suit: Suit, label: str, x: int, y: int, radius: int) -> None:
    """The suit in a disc centred on (x, y), with its label beneath."""
    canvas.disc(x, y, radius, GOLD)
    canvas.disc(x, y, radius - radius // 9, PAPER)
    canvas.shape(PIPS[suit], x, y, radius * 9 // 8, suit_colour(suit))
    size = radius // 3 * 2
    caption = text.line(label, size, radius * 5 // 2, size - 8)
    canvas.paint(caption, x, y + radius + size * 4 // 5, GOLD)
