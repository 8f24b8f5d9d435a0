"""A finished Yurdon hand with its outcome, so that no later change of rules can rewrite it."""

from dataclasses import dataclass, field, replace
from typing import Self

from games.sessions.codec import Codec
from games.sessions.yurdon.state import TableHand
from games.yurdon import pots
from games.yurdon.pots import Pot
from games.yurdon.score import Score, explain


@dataclass(frozen=True, slots=True)
class HandRecord:
    played: TableHand
    pots: tuple[Pot, ...]
    nets: tuple[int, ...]  # by seat
    scores: tuple[Score, ...] = field(repr=False)

    @classmethod
    def of(cls, played: TableHand) -> Self:
        hand = played.hand
        scores = tuple(explain(seat.cards) for seat in hand.seats)
        return cls(played, tuple(pots.pots(hand)), tuple(pots.net(hand)), scores)

    @property
    def winners(self) -> list[int]:
        """Those who took the main pot, and those who won a side pot and came out ahead."""
        main, *side = self.pots
        contested = {seat for pot in side if len(pot.contenders) > 1 for seat in pot.shares}
        return sorted({*main.shares, *(seat for seat in contested if self.nets[seat] > 0)})

    def won(self, seat: int) -> int:
        return sum(pot.shares.get(seat, 0) for pot in self.pots)

    def seen_by(self, viewer: int | None) -> Self:
        played = self.played.seen_by(viewer)
        seats = zip(played.hand.seats, self.scores, strict=True)
        scores = tuple(score if seat.cards else Score() for seat, score in seats)
        return replace(self, played=played, scores=scores)


HAND_RECORD = Codec(HandRecord)
