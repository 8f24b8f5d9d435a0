"""A tournament's rules: its chips, antes, places and prizes. The hands are ordinary Yurdon."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from itertools import count
from typing import Self

from games.yurdon import chip_model
from games.yurdon.deck import MIN_PLAYERS

STARTING_CHIPS = 500
ANTES = (10, 15, 25, 40, 60, 100, 150, 250, 400, 600, 1000)  # and then it doubles
ENTRIES_CLOSE_AT_RISE = 3
SOLO_HAND_SECONDS = 30  # what a hand against computers counts as
MOST_ENTRIES = 2  # for one person
MOST_HANDS_AWAY = 6
MOST_PAUSES = 2  # for one person
# Two punctual people could end a night before the rest came.
NIGHT_QUORUM, QUORUM_SECONDS = 4, 300
# By the least number of people, in percent.
PRIZES = {8: (50, 30, 20), 5: (70, 30), 0: (100,)}


class Length(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    LONG = "long"


RISE_SECONDS = {Length.QUICK: 90, Length.NORMAL: 180, Length.LONG: 420}
MINUTES = {Length.QUICK: 15, Length.NORMAL: 30, Length.LONG: 60}  # as players are told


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
    away: KnockOut | None = None  # the first of the hands that they have been missing
    free_entries: int = 0
    pauses: int = 0


@dataclass(frozen=True, slots=True)
class Start:
    """When a night's entries start by themselves."""

    at: float
    zone: str
    passed: bool = False  # with too few, so it waits for more, or for an entrant to start it

    def needs(self, now: float) -> int:
        """How many entrants."""
        return NIGHT_QUORUM if now < self.at + QUORUM_SECONDS else MIN_PLAYERS


@dataclass(frozen=True, slots=True)
class Tournament:
    buy_in: int
    length: Length
    entrants: tuple[Entrant, ...] = ()
    started: bool = False
    paused: bool = False
    forfeited: int = 0  # chips that have left play with those who stayed away
    night: Start | None = None  # if it was booked
    away: tuple[int, ...] = ()  # they keep their seats, and go on paying antes
    asked_to_end: dict[int, float] = field(default_factory=dict)  # who, and when
    deserted_for: float = 0  # seconds in all for which everyone has been away
    clock: float = 0  # seconds of play
    since_deal: float = 0  # of those. Between hands it is below zero
    clock_at: float | None = None  # when it was last read, unless it stands still

    @property
    def chips(self) -> dict[int, int]:
        """Of those still in."""
        return {entrant.id: entrant.chips for entrant in self.entrants if entrant.chips}

    @property
    def paid(self) -> dict[int, int]:
        return {e.id: (e.entries - e.free_entries) * self.buy_in for e in self.entrants}

    @property
    def prize_pool(self) -> int:
        return sum(self.paid.values())

    def entrant(self, player: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player), None)

    def ante(self, later: float = 0) -> int:
        """By the clock, after that many more seconds of play."""
        return ante_after(int((self.clock + later) // RISE_SECONDS[self.length]))

    def next_rise(self, ante: int) -> tuple[int, float]:
        """The ante that follows that one, and the seconds until it is due. It may be overdue."""
        rises = next(rises for rises in count() if ante_after(rises) > ante)
        return ante_after(rises), rises * RISE_SECONDS[self.length] - self.clock

    @property
    def until_entries_close(self) -> float:
        """Once that is overdue, they close with the hand."""
        return ENTRIES_CLOSE_AT_RISE * RISE_SECONDS[self.length] - self.clock

    @property
    def takes_entries(self) -> bool:
        """Until the rise that closes them takes effect, since that is what players see."""
        return self.until_entries_close + self.since_deal > 0

    def after(self, seconds: float) -> Self:
        """Of play."""
        return replace(self, clock=self.clock + seconds)

    def enter(self, player: int) -> Self:
        """Entrants stay in the order of their first entries. A second one is free."""
        if before := self.entrant(player):
            fresh = replace(before, chips=STARTING_CHIPS, out=None, away=None)
            second = replace(fresh, entries=before.entries + 1, free_entries=1)
            return self._with(second).come_back(player)
        return replace(self, entrants=(*self.entrants, Entrant(player)))

    def withdraw(self, player: int) -> Self:
        return replace(self, entrants=tuple(e for e in self.entrants if e.id != player))

    def step_away(self, player: int) -> Self:
        return replace(self, away=tuple({*self.away, player}))

    def come_back(self, player: int) -> Self:
        return replace(self, away=tuple(other for other in self.away if other != player))

    def may_pause(self, player: int) -> bool:
        playing = (e for e in self.entrants if e.chips and e.id not in self.away)
        return any(e.id == player and e.pauses < MOST_PAUSES for e in playing)

    def paused_by(self, player: int) -> Self:
        entrant, paused = self.entrant(player), replace(self, paused=True)
        return paused._with(replace(entrant, pauses=entrant.pauses + 1)) if entrant else paused

    def after_hand(
        self, number: int, nets: Mapping[int, int], missed: Collection[int] = ()
    ) -> Self:
        """Whoever goes out while away is placed as of the first hand that they `missed`."""
        after = self
        for entrant in self.entrants:
            if entrant.id in nets:
                now, chips = KnockOut(number, entrant.chips), entrant.chips + nets[entrant.id]
                away = (entrant.away or now) if entrant.id in missed else None
                out = None if chips else away or now
                after = after._with(replace(entrant, chips=chips, out=out, away=away))
        still_in = [entrant for entrant in after.entrants if entrant.chips]
        gone = [e for e in still_in if e.away and number - e.away.hand + 1 >= MOST_HANDS_AWAY]
        for entrant in gone if len(gone) < len(still_in) else ():
            after = after._with(replace(entrant, chips=0, out=entrant.away))
            after = replace(after, forfeited=after.forfeited + entrant.chips)
        return after

    def ranks(self) -> dict[int, int]:
        """Best first. Those still in go by their chips, and equals share a rank."""
        merits = {e.id: (e.chips, e.out or KnockOut(0, 0)) for e in self.entrants}
        order = sorted(merits.values(), reverse=True)
        ranks = {player: order.index(merit) + 1 for player, merit in merits.items()}
        return dict(sorted(ranks.items(), key=lambda item: item[1]))

    def final_places(self) -> dict[int, int]:
        """Those that neither a late entry nor someone who is away can change."""
        if self.takes_entries and len(self.chips) > 1:
            return {}
        absences = [e.away for e in self.entrants if e.chips and e.away and len(self.chips) > 1]
        ranks = self.ranks()
        return {
            e.id: ranks[e.id]
            for e in self.entrants
            if e.out and all(e.out < away for away in absences)
        }

    def prize_list(self) -> list[int]:
        """By place. Odd chips go to the winner."""
        _, *percents = prize_percents(len(self.entrants))
        rest = [self.prize_pool * percent // 100 for percent in percents]
        return [self.prize_pool - sum(rest), *rest]

    def prizes(self) -> dict[int, int]:
        """If it ends now. Equals share the prizes of the places they fill."""
        ranks, chips, percents = self.ranks(), self.chips, prize_percents(len(self.entrants))
        won = {}
        for player in ranks.keys() - chips.keys():
            rank, equals = ranks[player], list(ranks.values()).count(ranks[player])
            share = sum(percents[rank - 1 : rank - 1 + equals])
            won[player] = self.prize_pool * share // (100 * equals)
        lower = self.prize_list()[1 : len(chips)]
        left = [self.prize_pool - sum(won.values()) - sum(lower), *lower]
        won |= chip_model.rounded(chip_model.worth(chips, left))
        return {player: won[player] for player in ranks}

    def points(self) -> dict[int, int]:
        """For the league: one for playing and one for each player below, doubled for a win."""
        ranks, chips, people = self.ranks(), self.chips, len(self.entrants)
        points = {p: 1 + sum(other > rank for other in ranks.values()) for p, rank in ranks.items()}
        for player, own in chips.items():
            above = sum(Fraction(own, own + held) for p, held in chips.items() if p != player)
            for_a_win = Fraction(own * people, sum(chips.values()))
            average = 1 + people - len(chips) + above + for_a_win
            points[player] = math.floor(average + Fraction(1, 2))
        return points

    def faults(self) -> Iterator[str]:
        entered = STARTING_CHIPS * sum(entrant.entries for entrant in self.entrants)
        if (chips := sum(self.chips.values()) + self.forfeited) != entered:
            yield f"has {chips} tournament chips in all, but its entries brought {entered}"
        if any(entrant.chips < 0 for entrant in self.entrants):
            yield "has tournament chips below zero"

    def _with(self, entrant: Entrant) -> Self:
        entrants = tuple(entrant if e.id == entrant.id else e for e in self.entrants)
        return replace(self, entrants=entrants)


def ante_after(rises: int) -> int:
    beyond = max(0, rises - len(ANTES) + 1)
    return ANTES[rises - beyond] << beyond


def prize_percents(people: int) -> tuple[int, ...]:
    return next(row for least, row in PRIZES.items() if people >= least)
