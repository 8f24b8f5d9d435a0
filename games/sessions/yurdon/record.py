"""A finished Yurdon hand or tournament with its outcome, which no change of rules can rewrite."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from games.sessions.core.codec import Codec
from games.sessions.yurdon.state import LastHand, TableHand
from games.yurdon import pots
from games.yurdon.pots import Pot
from games.yurdon.score import Score, explain


@dataclass(frozen=True, slots=True)
class HandRecord:
    played: TableHand
    pots: tuple[Pot, ...]
    nets: tuple[int, ...]  # by seat
    scores: tuple[Score, ...] = field(repr=False)
    totals: dict[int, int] = field(default_factory=dict)  # since the table opened, by player
    tournament: bool = False
    knocked_out: dict[int, int] = field(
        default_factory=dict
    )  # with their place, or 0 if it may change

    @classmethod
    def of(cls, played: TableHand) -> Self:
        hand = played.hand
        scores = tuple(explain(seat.cards) for seat in hand.seats)
        return cls(
            replace(played, passing=()), tuple(pots.pots(hand)), tuple(pots.net(hand)), scores
        )

    @property
    def nets_by_player(self) -> dict[int, int]:
        return dict(zip(self.played.ids, self.nets, strict=True))

    def is_refund(self, pot: Pot) -> bool:
        """Whether the pot is only one player's own chips, which nobody matched."""
        if len(pot.contenders) > 1 or pot is self.pots[0]:
            return False
        [owner], seats = pot.contenders, self.played.hand.seats
        others = max(seat.paid for index, seat in enumerate(seats) if index != owner)
        return seats[owner].passed or pot.chips == seats[owner].paid - others

    @property
    def taken(self) -> dict[int, int]:
        """What each seat won from the pots, the most first."""
        won: Counter[int] = Counter()
        for pot in self.pots:
            if not self.is_refund(pot):
                won.update(pot.shares)
        return dict(won.most_common())

    @property
    def winners(self) -> list[int]:
        """Those who took or shared the main pot, and any others who came out ahead."""
        return [seat for seat in self.taken if seat in self.pots[0].shares or self.nets[seat] > 0]

    @property
    def in_brief(self) -> LastHand:
        """Those who shared the main pot, unless a side pot paid somebody else more."""
        ids, main = self.played.ids, self.pots[0].shares
        best = max(self.winners, key=lambda seat: self.nets[seat])
        named = main if best in main else [best]
        return LastHand({ids[seat]: self.nets[seat] for seat in named}, len(ids))

    def seen_by(self, viewer: int | None) -> Self:
        played = self.played.seen_by(viewer)
        seats = zip(played.hand.seats, self.scores, strict=True)
        scores = tuple(score if seat.cards else Score() for seat, score in seats)
        return replace(self, played=played, scores=scores)


@dataclass(frozen=True, slots=True)
class Finisher:
    id: int
    rank: int
    chips: int  # tournament chips, at the end
    paid: int
    prize: int
    points: int = 0  # in the league


@dataclass(frozen=True, slots=True)
class TournamentRecord:
    finishers: tuple[Finisher, ...]  # best first
    joined: tuple[int, ...]  # the same players, in order of entry
    hands: int
    finished: bool  # rather than ended early


HAND_RECORD = Codec(HandRecord)
TOURNAMENT_RECORD = Codec(TournamentRecord)
