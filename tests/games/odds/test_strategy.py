import pytest

from games.cards import Suit, read, spell
from games.odds.strategy import simple_choice


@pytest.mark.parametrize(
    ("cards", "lead"),
    [
        ("2♠ 5♠ 7♠", "2♠ 5♠ 7♠"),
        ("K♥ K♠ K♦", "K♥ K♠ K♦"),
        ("2♥ A♠ 3♥", "2♥ 3♥"),
        ("A♠ 10♠ J♥", "J♥"),
        ("9♥ J♠ 2♠", "J♠ 2♠"),
        ("A♦ 8♥ 2♠", "8♥"),
        ("7♥ A♦ 2♠", "A♦"),
        ("7♥ 10♦ K♠", ""),
        ("A♣ A♦ 10♠", ""),
        ("9♠ 8♠ A♦", ""),
    ],
)
def test_the_first_line_that_fits_decides(cards, lead):
    assert spell(simple_choice(Suit.HEARTS, read(cards))) == lead
