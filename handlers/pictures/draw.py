"""From the description of a picture to its JPEG."""

from handlers.pictures import bura, showdown
from handlers.pictures.specs import BuraHand, BuraResult, Picture, Showdown


def draw(picture: Picture) -> bytes:
    """Safe in any thread: what the caches hold is only ever read."""
    match picture:
        case BuraHand():
            return bura.paint_hand(picture).jpeg()
        case BuraResult():
            return bura.paint_result(picture).jpeg()
        case Showdown():
            return showdown.paint(picture).jpeg()
