"""Card values, leads, and what beats what."""

from itertools import combinations, permutations

from games.cards import HAND_SIZE, RANKS, Card, Cards, Rank, Suit, one_rank, one_suit

POINTS = dict.fromkeys(RANKS, 0) | {
    Rank.JACK: 2,
    Rank.QUEEN: 3,
    Rank.KING: 4,
    Rank.TEN: 10,
    Rank.ACE: 11,
}
# Low to high: the ten ranks between the king and the ace.
ORDER = tuple(sorted(RANKS, key=POINTS.__getitem__))
STRENGTH = {rank: place for place, rank in enumerate(ORDER)}


def points(cards: Cards) -> int:
    return sum(POINTS[card.rank] for card in cards)


def beats(card: Card, other: Card, trump: Suit) -> bool:
    if card.suit == other.suit:
        return STRENGTH[card.rank] > STRENGTH[other.rank]
    return card.suit == trump


def best_answer(cards: Cards, lead: Cards, trump: Suit) -> Cards | None:
    """The beating cards worth most, in the order of the lead; None if it cannot be beaten."""
    answers = (
        answer
        for answer in permutations(cards, len(lead))
        if all(beats(card, led, trump) for card, led in zip(answer, lead, strict=True))
    )
    return max(answers, key=points, default=None)


def leads(cards: Cards) -> list[Cards]:
    """Every legal lead: one card, several of one suit, or three of one rank."""
    return [
        lead
        for size in range(1, HAND_SIZE + 1)
        for lead in combinations(cards, size)
        if one_suit(lead) or (size == HAND_SIZE and one_rank(lead))
    ]


def arrange(cards: Cards, trump: Suit) -> Cards:
    """As a player would hold them: trumps first, suits together, high to low."""
    return tuple(
        sorted(cards, key=lambda card: (card.suit != trump, card.suit, -STRENGTH[card.rank]))
    )
