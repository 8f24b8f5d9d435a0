"""A tournament's rules: its chips, antes, places and prizes. The hands are ordinary Yurdon."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

STARTING_CHIPS = 500
ANTES = (10, 15, 25, 40, 60, 100, 150, 250, 400, 600, 1000)  # and then it doubles
ENTRIES_CLOSE_AT_RISE = 3
MOST_ENTRIES = 2  # for one person
# By the least number of people, in percent.
PRIZES = {8: (50, 30, 20), 5: (70, 30), 0: (100,)}


class Length(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    LONG = "long"


HANDS_PER_ANTE = {Length.QUICK: 2, Length.NORMAL: 7, Length.LONG: 19}


@dataclass(frozen=True, slots=True, order=True)
class KnockOut:
    """The later, or the richer, is placed higher."""

    hand: int
    chips: int  # with which they began it


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    chips: int = STARTING_CHIPS  # as of the last finished hand
    entries: int = 1
    out: KnockOut | None = None


@dataclass(frozen=True, slots=True)
class Tournament:
    buy_in: int
    length: Length
    hands_per_ante: int
    entrants: tuple[Entrant, ...] = ()
    started: bool = False
    paused: bool = False

    @property
    def chips(self) -> dict[int, int]:
        """Of those still in."""
        return {entrant.id: entrant.chips for entrant in self.entrants if entrant.chips}

    @property
    def paid(self) -> dict[int, int]:
        return {entrant.id: entrant.entries * self.buy_in for entrant in self.entrants}

    @property
    def prize_pool(self) -> int:
        return sum(self.paid.values())

    def entrant(self, player: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player), None)

    def ante(self, played: int) -> int:
        """For the hand that follows that many."""
        rises = played // self.hands_per_ante
        beyond = max(0, rises - len(ANTES) + 1)
        return ANTES[rises - beyond] << beyond

    def next_rise(self, played: int) -> int:
        """How many hands will have been played when the ante next rises."""
        return (played // self.hands_per_ante + 1) * self.hands_per_ante

    def takes_entries(self, played: int) -> bool:
        return played < ENTRIES_CLOSE_AT_RISE * self.hands_per_ante

    def with_length(self, length: Length) -> Self:
        return replace(self, length=length, hands_per_ante=HANDS_PER_ANTE[length])

    def enter(self, player: int) -> Self:
        """Entrants stay in the order of their first entries."""
        entrants = {entrant.id: entrant for entrant in self.entrants}
        before = entrants.get(player)
        entrants[player] = Entrant(player, entries=before.entries + 1 if before else 1)
        return replace(self, entrants=tuple(entrants.values()))

    def withdraw(self, player: int) -> Self:
        return replace(self, entrants=tuple(e for e in self.entrants if e.id != player))

    def after_hand(self, number: int, nets: Mapping[int, int]) -> Self:
        def moved_on(entrant: Entrant) -> Entrant:
            if entrant.id not in nets:
                return entrant
            chips = entrant.chips + nets[entrant.id]
            return replace(
                entrant, chips=chips, out=None if chips else KnockOut(number, entrant.chips)
            )

        return replace(self, entrants=tuple(map(moved_on, self.entrants)))

    def ranks(self) -> dict[int, int]:
        """Best first. Those still in go by their chips, and equals share a rank."""
        merits = {e.id: (e.chips, e.out or KnockOut(0, 0)) for e in self.entrants}
        order = sorted(merits.values(), reverse=True)
        ranks = {player: order.index(merit) + 1 for player, merit in merits.items()}
        return dict(sorted(ranks.items(), key=lambda item: item[1]))

    def prizes(self) -> dict[int, int]:
        """Of a tournament played to its end. Equals share the prizes of the places they fill."""
        ranks = self.ranks()
        percents = prize_percents(len(ranks))
        prizes = {}
        for player, rank in ranks.items():
            equals = list(ranks.values()).count(rank)
            share = sum(percents[rank - 1 : rank - 1 + equals])
            prizes[player] = self.prize_pool * share // (100 * equals)
        winner = next(iter(ranks))
        return prizes | {winner: prizes[winner] + self.prize_pool - sum(prizes.values())}

    def shares(self) -> dict[int, int]:
        """Of one ended early: in proportion to chips."""
        chips = self.chips
        whole = sum(chips.values())
        shares = {p: self.prize_pool * chips.get(p, 0) // whole for p in self.ranks()}
        # Odd chips go one each to those whom rounding cost most.
        shorted = sorted(chips, key=lambda p: -(self.prize_pool * chips[p] % whole))
        for player in shorted[: self.prize_pool - sum(shares.values())]:
            shares[player] += 1
        return shares

    def overpaid_by_ending(self) -> list[int]:
        """Whose share would be above first prize, as it can be when several places are paid."""
        if not self.started:
            return []
        first = self.prize_pool * prize_percents(len(self.entrants))[0] / 100
        return [player for player, share in self.shares().items() if share > first]


def prize_percents(people: int) -> tuple[int, ...]:
    return next(row for least, row in PRIZES.items() if people >= least)
