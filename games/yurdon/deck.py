"""The deck, which grows with the table."""

from collections.abc import Sequence

from games.cards import DECK, HAND_SIZE, RANKS, Card, Cards, Rank

MIN_PLAYERS = 2
MAX_PLAYERS = 16


def ranks_for(players: int) -> tuple[Rank, ...]:
    if players <= 3:
        return (Rank.THREE, Rank.FOUR, Rank.FIVE)
    return RANKS[:players]


def deck_for(players: int) -> Cards:
    ranks = ranks_for(players)
    return tuple(card for card in DECK if card.rank in ranks)


def deal(shuffled: Sequence[Card], players: int) -> list[Cards]:
    """Three cards each, one at a time."""
    return [tuple(shuffled[seat : HAND_SIZE * players : players]) for seat in range(players)]
