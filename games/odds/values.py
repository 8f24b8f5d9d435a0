"""The exact worth of every choice with a Bura hand."""

from array import array
from fractions import Fraction
from functools import lru_cache

from games.bura.hand import FOLD, choices
from games.cards import DECK, HAND_SIZE, Cards, Suit
from games.odds.dealers import dealers
from games.odds.symmetry import standard
from games.odds.totals import DEALER_HANDS, PARTS, dealer_hands, losses, totals

_PLACE = {card: place for place, card in enumerate(DECK)}


def warm_up() -> None:
    """Build the tables now, so that the first hand does not wait for them."""
    dealers()


def values(trump: Suit, cards: Cards, face_up: Cards = ()) -> list[tuple[Cards, Fraction]]:
    """Each of `choices(cards)` with its expected antes, best first. Ties keep their order.

    `face_up` are the other players' cards, which the dealer cannot hold.
    """
    if not len(cards) == len(set(cards)) == HAND_SIZE:
        raise ValueError("a hand is three different cards")
    sums = _at_a_table(trump, cards, face_up) if face_up else _alone(trump, cards)
    rows = sorted(zip(choices(cards), sums, strict=True), key=lambda row: -row[1])
    return [(choice, Fraction(total, dealer_hands(face_up) * PARTS)) for choice, total in rows]


def chance_to_lose(trump: Suit, cards: Cards, choice: Cards) -> Fraction:
    if choice == FOLD:
        return Fraction(1)
    renamed = dict(zip(cards, standard(trump, cards), strict=True))
    lead = tuple(renamed[card] for card in choice)
    return Fraction(losses(tuple(renamed.values()), lead), DEALER_HANDS)


def _at_a_table(trump: Suit, cards: Cards, face_up: Cards) -> list[int]:
    """Not cached, as no table comes twice."""
    renamed = standard(trump, cards + face_up)
    return totals(renamed[:HAND_SIZE], renamed[HAND_SIZE:])


def _alone(trump: Suit, cards: Cards) -> list[int]:
    places = dict(zip(cards, (_PLACE[card] for card in standard(trump, cards)), strict=True))
    hand = bytes(sorted(places.values()))
    bit = {card: 1 << hand.index(place) for card, place in places.items()}
    by_subset = _totals(hand)
    return [by_subset[sum(bit[card] for card in choice)] for choice in choices(cards)]


@lru_cache(maxsize=8192)  # room for every standard hand
def _totals(hand: bytes) -> "array[int]":
    """The totals of a hand given as places in the deck, indexed by a bit per card led."""
    cards = tuple(DECK[place] for place in hand)
    by_subset = array("l", [0] * 2**HAND_SIZE)
    for choice, total in zip(choices(cards), totals(cards), strict=True):
        by_subset[sum(1 << cards.index(card) for card in choice)] = total
    return by_subset
