import os

from games.cards import Suit, read
from handlers.pictures.draw import draw
from handlers.pictures.specs import BuraHand


def test_a_system_without_files_in_memory_makes_the_same_picture(monkeypatch):
    hand = BuraHand("JQKA", Suit.HEARTS, read("10♥ Q♥ J♠"), "trump")
    usual = draw(hand)
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert draw(hand) == usual
