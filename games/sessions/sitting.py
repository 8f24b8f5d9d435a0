"""A person's place at the Bura table. It is opened once and never closed."""

from dataclasses import dataclass, field
from fractions import Fraction

from games import fair
from games.bura import pay
from games.bura.hand import Deal, Result, play
from games.cards import Cards
from games.sessions.codec import Codec
from games.sessions.work import Style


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
        return int(fair.commitment(self.secret)[:4], 16)


@dataclass(frozen=True, slots=True)
class Settled:
    """The record of a finished hand."""

    wager: Wager
    choice: Cards = field(repr=False)
    best: Cards = field(repr=False)
    cost: float  # expected antes that the choice gave up against the best

    @property
    def result(self) -> Result:
        return play(self.wager.deal, self.choice)

    @property
    def payouts(self) -> tuple[int, int, int]:
        """The net on the ante, the bet and the bonus."""
        wager, result = self.wager, self.result
        return (
            _whole(result.ante_odds * wager.ante),
            _whole(result.bet_odds * wager.ante * pay.BET_ANTES),
            pay.bonus_odds(wager.deal.player, wager.deal.trump) * wager.bonus,
        )


@dataclass(frozen=True, slots=True)
class Sitting:
    style: Style
    ante: int  # the stakes last chosen
    bonus: int = 0
    played: int = 0  # finished hands
    wager: Wager | None = None
    copy: int = 0  # goes up whenever a new message is needed
    on_result: bool = False  # that message is the last hand's result
    interrupted: bool = False  # new stakes were asked for in mid-hand


def chips_needed(ante: int, bonus: int) -> int:
    return (1 + pay.BET_ANTES) * ante + bonus


def _whole(chips: Fraction) -> int:
    assert chips.denominator == 1, "an even ante pays whole chips"
    return chips.numerator


SITTING = Codec(Sitting)
SETTLED = Codec(Settled)
