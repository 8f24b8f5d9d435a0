"""The player's three Bura cards beside the trump."""

from handlers.pictures import faces, marks
from handlers.pictures.colours import GOLD
from handlers.pictures.felt import Box, Felt
from handlers.pictures.specs import BuraHand

_CARD = 222
_STEP = _CARD + 26


def paint(hand: BuraHand) -> Felt:
    felt = Felt(960, 450, hand.faces)
    for place, card in enumerate(hand.cards):
        x, y = 36 + place * _STEP, 74
        if card.suit == hand.trump:
            y -= 18
            felt.panel(Box(x, y, _CARD, faces.height(_CARD)).grown(8), _CARD // 13 + 8, GOLD)
        felt.card(card, x, y, _CARD)
    marks.trump(felt, hand.trump, hand.trump_label, 858, 200, 68)
    return felt
