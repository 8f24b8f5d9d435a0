"""Hands that differ only in the names of their suits play alike."""

from games.cards import Card, Cards, Suit

TRUMP, *_PLAIN = Suit


def standard(trump: Suit, cards: Cards) -> Cards:
    """The same cards in the same order, with suits renamed so that like hands hold like cards.

    The trump suit becomes `TRUMP`.
    """
    plain = sorted(
        {card.suit for card in cards} - {trump},
        key=lambda suit: sorted(card.rank for card in cards if card.suit == suit),
    )
    renamed = {trump: TRUMP} | dict(zip(plain, _PLAIN, strict=False))
    return tuple(Card(card.rank, renamed[card.suit]) for card in cards)
