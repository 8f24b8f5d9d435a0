"""From the description of a picture to its JPEG."""

from handlers.pictures import bura, bura_round, podium, scorecard, showdown
from handlers.pictures.specs import (
    BuraHand,
    BuraResult,
    BuraRound,
    Picture,
    Podium,
    Scorecard,
    Showdown,
)


def draw(picture: Picture) -> bytes:
    """Safe in any thread: what the caches hold is only ever read."""
    match picture:
        case BuraHand():
            return bura.paint_hand(picture).jpeg()
        case BuraResult():
            return bura.paint_result(picture).jpeg()
        case BuraRound():
            return bura_round.paint(picture).jpeg()
        case Showdown():
            return showdown.paint(picture).jpeg()
        case Podium():
            return podium.paint(picture).jpeg()
        case Scorecard():
            return scorecard.paint(picture).jpeg()
