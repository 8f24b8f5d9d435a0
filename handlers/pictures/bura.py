"""The Bura pictures: the player's hand, and how it ended."""

from games.cards import Cards, Suit
from handlers.pictures import card_faces, text
from handlers.pictures.canvas import Box, Canvas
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

_HAND_CARD = 222
_HAND_STEP = _HAND_CARD + 26

_WIDTH, _HEIGHT = 960, 716
_CARD = 170
_TALL = card_faces.height(_CARD)
_STEP = _CARD + 18
_LEFT = 232  # of the cards; the labels go before it
_DEALER, _PLAYER = 36, 344  # the tops of the rows
_BETWEEN = (_DEALER + _TALL + _PLAYER) // 2
_BAR = 98


def paint_hand(hand: BuraHand) -> Canvas:
    """The player's three cards beside the trump."""
    canvas = Canvas(960, 450, hand.faces)
    for index, card in enumerate(hand.cards):
        x, y = 36 + index * _HAND_STEP, 74
        if card.suit == hand.trump:
            y -= 18
            canvas.panel(
                Box(x, y, _HAND_CARD, card_faces.height(_HAND_CARD)).grown(8),
                _HAND_CARD // 13 + 8,
                GOLD,
            )
        canvas.card(card, x, y, _HAND_CARD)
    _trump(canvas, hand.trump, hand.trump_label, 858, 200, 68)
    return canvas


def paint_result(result: BuraResult) -> Canvas:
    """The dealer's cards above the player's, each answer facing its lead."""
    canvas = Canvas(_WIDTH, _HEIGHT, result.faces)
    answer_colour = LIGHT_BLUE if result.beaten else PALE_GREEN
    for top, name, cards, led in (
        (_DEALER, result.dealer_label, result.dealer, result.dealer_led),
        (_PLAYER, result.player_label, result.player, not result.dealer_led),
    ):
        played = result.lead if led else result.answer
        if played:
            tag, colour = (result.lead_label, GOLD) if led else (result.answer_label, answer_colour)
            _frame(canvas, top, len(played), tag, colour)
        y = top + _TALL // 2 - (72 if played else 0)
        canvas.paint(text.line(name, 46, 180, 34), _LEFT // 2, y, WHITE)
        # A hand that played nothing stays bright: it is what explains the outcome.
        _row(canvas, top, cards, played, folded=not result.lead and top == _PLAYER)
    if result.beaten:
        for index in range(len(result.answer)):
            x = _LEFT + index * _STEP + _CARD // 2
            canvas.shape(ARROW, x, _BETWEEN, 50 if result.dealer_led else -50, LIGHT_BLUE)
    _trump(canvas, result.trump, result.trump_label, 876, _BETWEEN - 20, 56)
    _verdict(canvas, result)
    return canvas


def _frame(canvas: Canvas, top: int, count: int, tag: str, colour: Colour) -> None:
    """A frame round the cards played, with a tab that names their part."""
    canvas.panel(Box(_LEFT, top, (count - 1) * _STEP + _CARD, _TALL).grown(9), 22, colour)
    middle = top + _TALL // 2
    canvas.panel(Box(20, middle - 32, _LEFT + 10, 64), 22, colour)
    canvas.paint(text.line(tag, 42, 186, 30), _LEFT // 2 + 8, middle - 2, DARK_GREEN)


def _row(canvas: Canvas, top: int, cards: Cards, played: Cards, *, folded: bool) -> None:
    rest = tuple(card for card in cards if card not in played)
    for index, card in enumerate(played + rest):
        dimmed = folded or (bool(played) and card in rest)
        canvas.card(card, _LEFT + index * _STEP, top, _CARD, dimmed=dimmed)


def _verdict(canvas: Canvas, result: BuraResult) -> None:
    canvas.panel(Box(0, _HEIGHT - _BAR, _WIDTH, _BAR), 1, DARK_GREEN)
    y = _HEIGHT - _BAR // 2
    net = text.line(text.signed(result.net), 64, 300, 40)
    canvas.paint(net, _WIDTH - 32, y, net_colour(result.net), "right")
    canvas.paint(text.line(result.verdict, 44, _WIDTH - 92 - net.width, 30), 32, y, WHITE, "left")


def _trump(canvas: Canvas, suit: Suit, label: str, x: int, y: int, radius: int) -> None:
    """The suit in a disc centred on (x, y), with its label beneath."""
    canvas.disc(x, y, radius, GOLD)
    canvas.disc(x, y, radius - radius // 9, PAPER)
    canvas.shape(PIPS[suit], x, y, radius * 9 // 8, suit_colour(suit))
    size = radius // 3 * 2
    caption = text.line(label, size, radius * 5 // 2, size - 10)
    canvas.paint(caption, x, y + radius + size * 4 // 5, GOLD)
