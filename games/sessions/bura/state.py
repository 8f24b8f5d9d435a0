"""A person's Bura session, which is opened once and never closed, and its finished hands."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from games import fair
from games.bura import pay
from games.bura.hand import FOLD, Deal, Result, play
from games.cards import Cards
from games.odds.values import values
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Style

BURA = "bura"


@dataclass(frozen=True, slots=True)
class Wager:
    """A dealt hand, with what rides on it and the seeds it came from."""

    number: int
    ante: int
    bonus: int
    deal: Deal
    secret: str = field(repr=False)
    seed: str
    promised: bool  # the secret's hash was shown before the stake

    @property
    def set_aside(self) -> int:
        return chips_needed(self.ante, self.bonus)

    @property
    def mark(self) -> int:
        """Tells this hand's buttons from those of one that had its number before a restore."""
        return mark_of(fair.commitment(self.secret))

    @property
    def worths(self) -> list[tuple[Cards, Fraction]]:
        return self.worths_beside(())

    def worths_beside(self, face_up: Cards) -> list[tuple[Cards, Fraction]]:
        """Each choice with the chips that it wins on average, best first."""
        ranked = values(self.deal.trump, self.deal.player, face_up)
        return [(choice, antes * self.ante) for choice, antes in ranked]


@dataclass(frozen=True, slots=True)
class BuraRecord:
    """A finished hand with its outcome, so that no later change of pay table can rewrite it."""

    wager: Wager
    choice: Cards = field(repr=False)
    best: Cards = field(repr=False)
    cost: float  # expected antes that the choice gave up against the best
    result: Result = field(repr=False)
    combination: pay.Bonus | None
    bonus_odds: int
    bet: int
    on_ante: int  # the net on each stake
    on_bet: int
    on_bonus: int

    @classmethod
    def of(cls, wager: Wager, choice: Cards, face_up: Cards = ()) -> Self:
        deal = wager.deal
        ranked, result = values(deal.trump, deal.player, face_up), play(deal, choice)
        best, most = ranked[0]
        bet = 0 if choice == FOLD else pay.BET_ANTES * wager.ante
        bonus_odds = pay.bonus_odds(deal.player, deal.trump)
        return cls(
            wager=wager,
            choice=choice,
            best=best,
            cost=float(most - dict(ranked)[choice]),
            result=result,
            combination=pay.bonus_for(deal.player, deal.trump),
            bonus_odds=bonus_odds,
            bet=bet,
            on_ante=_whole(result.ante_odds * wager.ante),
            on_bet=_whole(result.bet_odds * bet),
            on_bonus=bonus_odds * wager.bonus,
        )

    @property
    def net(self) -> int:
        return self.on_ante + self.on_bet + self.on_bonus


@dataclass(frozen=True, slots=True)
class BuraState:
    style: Style
    ante: int  # the stakes last chosen
    bonus: int = 0
    played: int = 0  # finished hands
    wager: Wager | None = None
    offered: bool = False  # the stakes have been asked for since the last hand

    @property
    def turn(self) -> str | None:
        return f"hand {self.wager.number}" if self.wager else None


def mark_of(hash: str) -> int:
    return int(hash[:4], 16)


def chips_needed(ante: int, bonus: int) -> int:
    return (1 + pay.BET_ANTES) * ante + bonus


def _whole(chips: Fraction) -> int:
    assert chips.denominator == 1, "an even ante pays whole chips"
    return chips.numerator


BURA_STATE = Codec(BuraState)
BURA_RECORD = Codec(BuraRecord)
