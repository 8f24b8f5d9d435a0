"""From the description of a picture to its JPEG."""

from handlers.pictures import bura_hand, bura_result, showdown
from handlers.pictures.specs import BuraHand, BuraResult, Picture, Showdown


def draw(picture: Picture) -> bytes:
    """Safe in any thread: what the caches hold is only ever read."""
    match picture:
        case BuraHand():
            return bura_hand.paint(picture).jpeg()
        case BuraResult():
            return bura_result.paint(picture).jpeg()
        case Showdown():
            return showdown.paint(picture).jpeg()
