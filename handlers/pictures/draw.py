"""From the description of a picture to its JPEG."""

from handlers.pictures import bura, bura_round, podium, scorecard, showdown
from handlers.pictures.canvas import Canvas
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
    return paint(picture).jpeg()


def paint(picture: Picture) -> Canvas:
    """Safe in any thread: no two canvases share what they draw on."""
    match picture:
        case BuraHand():
            return bura.paint_hand(picture)
        case BuraResult():
            return bura.paint_result(picture)
        case BuraRound():
            return bura_round.paint(picture)
        case Showdown():
            return showdown.paint(picture)
        case Podium():
            return podium.paint(picture)
        case Scorecard():
            return scorecard.paint(picture)
