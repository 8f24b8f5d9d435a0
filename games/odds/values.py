"""The exact worth of every choice with a Bura hand."""

from array import array
from fractions import Fraction
from functools import lru_cache

from games.bura.hand import FOLD, choices
from games.cards import DECK, HAND_SIZE, Cards, Suit
from games.odds.dealers import dealers
from games.odds.symmetry import standard
from games.odds.totals import DEALER_HANDS, PARTS, losses, totals

_PLACE = {card: place for place, card in enumerate(DECK)}


def warm_up() -> None:
    """Build the tables now, so that the first hand does not wait for them."""
    dealers()


def values(trump: Suit, cards: Cards) -> list[tuple[Cards, Fraction]]:
    """Each of `choices(cards)` with its expected antes, best first. Ties keep their order."""
    if not len(cards) == len(set(cards)) == HAND_SIZE:
        raise ValueError("a hand is three different cards")
    places = dict(zip(cards, (_PLACE[card] for card in standard(trump, cards)), strict=True))
    hand = bytes(sorted(places.values()))
    bit = {card: 1 << hand.index(place) for card, place in places.items()}
    by_subset = _totals(hand)
    rows = [(choice, by_subset[sum(bit[card] for card in choice)]) for choice in choices(cards)]
    rows.sort(key=lambda row: -row[1])
    return [(choice, Fraction(total, DEALER_HANDS * PARTS)) for choice, total in rows]


def chance_to_lose(trump: Suit, cards: Cards, choice: Cards) -> Fraction:
    if choice == FOLD:
        return Fraction(1)
    renamed = dict(zip(cards, standard(trump, cards), strict=True))
    lead = tuple(renamed[card] for card in choice)
    return Fraction(losses(tuple(renamed.values()), lead), DEALER_HANDS)


@lru_cache(maxsize=8192)  # room for every standard hand
def _totals(hand: bytes) -> "array[int]":
    """The totals of a hand given as places in the deck, indexed by a bit per card led."""
    cards = tuple(DECK[place] for place in hand)
    by_subset = array("l", [0] * 2**HAND_SIZE)
    for choice, total in zip(choices(cards), totals(cards), strict=True):
        by_subset[sum(1 << cards.index(card) for card in choice)] = total
    return by_subset
