"""What three cards are worth."""

from dataclasses import dataclass, field

from games.cards import RANKS, Cards, Rank, one_rank

_COURT = {Rank.JACK: 10, Rank.QUEEN: 10, Rank.KING: 10, Rank.ACE: 11}
POINTS = {rank: _COURT.get(rank) or int(rank) + 10 for rank in RANKS}


@dataclass(frozen=True, slots=True)
class Score:
    """The cards that count, high to low, and what each is worth."""

    cards: Cards = field(default=(), repr=False)
    points: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.points)


def is_yurdon(cards: Cards) -> bool:
    return one_rank(cards)


def scoring(cards: Cards) -> Cards:
    """The cards that count: a yurdon, or those that share a suit."""
    if is_yurdon(cards):
        return cards
    suits = [card.suit for card in cards]
    return tuple(card for card in cards if suits.count(card.suit) > 1)


def score(cards: Cards) -> int:
    return sum(POINTS[card.rank] for card in scoring(cards))


def explain(cards: Cards) -> Score:
    counted = tuple(sorted(scoring(cards), key=lambda card: -RANKS.index(card.rank)))
    return Score(counted, tuple(POINTS[card.rank] for card in counted))
