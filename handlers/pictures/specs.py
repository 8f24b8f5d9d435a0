"""What a picture shows, as plain values that can key a cache.

`faces` is the four letters for jack, queen, king and ace. Cards are left out of every repr,
so that a hidden one cannot reach a log.
"""

from dataclasses import dataclass, field

from games.cards import Cards, Suit


@dataclass(frozen=True, slots=True)
class BuraHand:
    faces: str
    trump: Suit
    cards: Cards = field(repr=False)
    trump_label: str


@dataclass(frozen=True, slots=True)
class BuraResult:
    faces: str
    trump: Suit
    trump_label: str
    dealer_label: str
    player_label: str
    dealer: Cards = field(repr=False)
    player: Cards = field(repr=False)
    dealer_led: bool
    lead: Cards = field(repr=False)  # empty on a fold
    answer: Cards = field(repr=False)
    beaten: bool  # if so, answer[i] beats lead[i]; if not, any answer was thrown in
    lead_label: str
    answer_label: str
    verdict: str
    net: int


@dataclass(frozen=True, slots=True)
class RoundSeat:
    name: str
    cards: Cards = field(repr=False)
    played: Cards = field(default=(), repr=False)
    outcome: str = ""
    net: int | None = None  # until the result


@dataclass(frozen=True, slots=True)
class BuraRound:
    faces: str
    trump: Suit
    trump_label: str
    dealer_label: str
    dealer: Cards = field(repr=False)  # empty while they lie face down
    seats: tuple[RoundSeat, ...]


@dataclass(frozen=True, slots=True)
class OpenedHand:
    rank: int  # from 1; equal scores share one
    name: str
    cards: Cards = field(repr=False)
    score: int
    net: int
    winner: bool


@dataclass(frozen=True, slots=True)
class Showdown:
    faces: str
    hands: tuple[OpenedHand, ...]


@dataclass(frozen=True, slots=True)
class Finisher:
    rank: int  # from 1; any but the first can be shared, as in 1, 2, 2, 4
    name: str
    prize: int


@dataclass(frozen=True, slots=True)
class Podium:
    title: str
    finishers: tuple[Finisher, ...]  # 2 to 16, best first


@dataclass(frozen=True, slots=True)
class Scorecard:
    title: str
    marks: tuple[bool, ...]  # right or wrong


Picture = BuraHand | BuraResult | BuraRound | Showdown | Podium | Scorecard
