"""Cards as people type or paste them."""

from games.cards import HAND_SIZE, Card, Cards, Rank, Suit

# Latin T is left out: it means a ten to some, and looks like the Russian Т, an ace.
_RANKS = {rank.value: rank for rank in Rank} | {
    "В": Rank.JACK,
    "Д": Rank.QUEEN,
    "К": Rank.KING,
    "Т": Rank.ACE,
}
_SIGNS = {Suit.SPADES: "♠♤SП", Suit.HEARTS: "♥♡❤HЧ", Suit.DIAMONDS: "♦♢DБ", Suit.CLUBS: "♣♧CТ"}
_SUITS = {sign: suit for suit, signs in _SIGNS.items() for sign in signs}
# A suit copied from a chat carries an invisible variation selector.
_NO_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


class NotationError(ValueError):
    """Its message is one line that says what would work."""


def read_suit(text: str) -> Suit:
    sign = text.translate(_NO_SELECTORS).strip(", ").upper()
    if sign not in _SUITS:
        raise NotationError(f"{text!r} is not a suit: use one of ♠ ♥ ♦ ♣ or s h d c.")
    return _SUITS[sign]


def read_hand(text: str) -> Cards:
    cards = tuple(map(_read_card, text.translate(_NO_SELECTORS).replace(",", " ").split()))
    if len(cards) != HAND_SIZE:
        raise NotationError(f"A hand is {HAND_SIZE} cards, not {len(cards)}: such as 10h Qh Js.")
    for card in cards:
        if cards.count(card) > 1:
            raise NotationError(f"{card} is there more than once: the deck has one of each card.")
    return cards


def _read_card(word: str) -> Card:
    rank, suit = word[:-1].upper(), word[-1].upper()
    if rank not in _RANKS or suit not in _SUITS:
        raise NotationError(
            f"{word!r} is not a card: write 2 to 10, J, Q, K or A, then the suit, as in 10♥ or Qh."
        )
    return Card(_RANKS[rank], _SUITS[suit])
