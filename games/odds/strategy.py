"""A way to play Bura that a person can remember. docs/bura-odds.md has it in words."""

from games.bura.hand import FOLD
from games.bura.tricks import leads, points
from games.cards import HAND_SIZE, Cards, Rank, Suit


def simple_choice(trump: Suit, cards: Cards) -> Cards:
    longest = max(leads(cards), key=len)
    trumps = tuple(card for card in cards if card.suit == trump)
    aces = tuple(card for card in cards if card.rank == Rank.ACE)
    if len(longest) == HAND_SIZE:
        return longest
    if len(trumps) == 2 or points(trumps):
        return trumps
    if len(longest) == 2 and points(longest):
        return longest
    if trumps and trumps[0].rank in (Rank.EIGHT, Rank.NINE):
        return trumps
    if trumps and aces:
        return aces[:1]
    return FOLD
