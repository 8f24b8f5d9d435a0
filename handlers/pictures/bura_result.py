"""A finished Bura hand: the dealer's cards above the player's, each answer facing its lead."""

from games.cards import Cards
from handlers.pictures import faces, lettering, marks
from handlers.pictures.colours import GOLD, MIST, SHADE, SKY, WHITE, Colour
from handlers.pictures.felt import Box, Felt
from handlers.pictures.shapes import ARROW
from handlers.pictures.specs import BuraResult

_WIDTH, _HEIGHT = 960, 716
_CARD = 170
_TALL = faces.height(_CARD)
_STEP = _CARD + 18
_LEFT = 232  # of the cards; the labels go before it
_DEALER, _PLAYER = 36, 344  # the tops of the rows
_BETWEEN = (_DEALER + _TALL + _PLAYER) // 2
_BAR = 98


def paint(result: BuraResult) -> Felt:
    felt = Felt(_WIDTH, _HEIGHT, result.faces)
    answer_colour = SKY if result.beaten else MIST
    for top, name, cards, led in (
        (_DEALER, result.dealer_label, result.dealer, result.dealer_led),
        (_PLAYER, result.player_label, result.player, not result.dealer_led),
    ):
        played = result.lead if led else result.answer
        if played:
            tag, colour = (result.lead_label, GOLD) if led else (result.answer_label, answer_colour)
            _tray(felt, top, len(played), tag, colour)
        y = top + _TALL // 2 - (72 if played else 0)
        felt.stamp(lettering.line(name, 46, 180, 34), _LEFT // 2, y, WHITE)
        # A hand that played nothing stays bright: it is what explains the outcome.
        _row(felt, top, cards, played, folded=not result.lead and top == _PLAYER)
    if result.beaten:
        for place in range(len(result.answer)):
            x = _LEFT + place * _STEP + _CARD // 2
            felt.shape(ARROW, x, _BETWEEN, 50 if result.dealer_led else -50, SKY)
    marks.trump(felt, result.trump, result.trump_label, 876, _BETWEEN - 20, 56)
    _verdict(felt, result)
    return felt


def _tray(felt: Felt, top: int, count: int, tag: str, colour: Colour) -> None:
    """A frame round the cards played, with a tab that names their part."""
    felt.panel(Box(_LEFT, top, (count - 1) * _STEP + _CARD, _TALL).grown(9), 22, colour)
    middle = top + _TALL // 2
    felt.panel(Box(20, middle - 32, _LEFT + 10, 64), 22, colour)
    felt.stamp(lettering.line(tag, 42, 186, 30), _LEFT // 2 + 8, middle - 2, SHADE)


def _row(felt: Felt, top: int, cards: Cards, played: Cards, *, folded: bool) -> None:
    rest = tuple(card for card in cards if card not in played)
    for place, card in enumerate(played + rest):
        dimmed = folded or (bool(played) and card in rest)
        felt.card(card, _LEFT + place * _STEP, top, _CARD, dimmed=dimmed)


def _verdict(felt: Felt, result: BuraResult) -> None:
    felt.panel(Box(0, _HEIGHT - _BAR, _WIDTH, _BAR), 1, SHADE)
    y = _HEIGHT - _BAR // 2
    net = lettering.line(marks.signed(result.net), 64, 300, 40)
    felt.stamp(net, _WIDTH - 32, y, marks.tint(result.net), "right")
    felt.stamp(
        lettering.line(result.verdict, 44, _WIDTH - 92 - net.width, 30), 32, y, WHITE, "left"
    )
