"""Playing cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


class Rank(StrEnum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __repr__(self) -> str:
        return self.rank + self.suit

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """Stored as it is written, such as "10♥"."""
        from pydantic_core import core_schema

        as_text = core_schema.plain_serializer_function_ser_schema(repr)
        return core_schema.no_info_after_validator_function(
            _BY_NAME.__getitem__, core_schema.literal_schema(list(_BY_NAME)), serialization=as_text
        )


Cards = tuple[Card, ...]

HAND_SIZE = 3
RANKS = tuple(Rank)
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_BY_NAME = {str(card): card for card in DECK}


def one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read(text: str) -> Cards:
    """The inverse of `spell`."""
    return tuple(Card(Rank(word[:-1]), Suit(word[-1])) for word in text.split())
