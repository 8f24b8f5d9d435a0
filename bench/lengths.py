"""How long tournaments take: the real rules, with a model of the chat's delays.

Thousands cannot go through the whole bot in a few minutes. `evening` checks the model against it.
"""

from dataclasses import dataclass
from math import inf, log
from random import Random
from statistics import median

from bench import judgement
from bench.default_bot import EDIT_DELAY
from bench.options import Options
from bench.report import Row, percentile
from games.sessions.yurdon.tournament_clock import NEXT_DEAL_SECONDS
from games.sessions.yurdon.transitions import DEFAULT_CIRCLES
from games.yurdon import betting, pots
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, PASS, Hand, Rules, start
from games.yurdon.tournament import (
    MINUTES,
    MOST_ENTRIES,
    NIGHT_QUORUM,
    Length,
    Tournament,
)
from handlers.delivery.budgets import TABLE_BURST, TABLE_EVERY, Bucket

SEEDS = 100
SIZES, JUDGED_FROM = (4, 8, 12, 16), 8
MEDIANS = {Length.QUICK: (12, 18), Length.NORMAL: (22, 35), Length.LONG: (45, 70)}
NINE_IN_TEN = 1.25  # of the stated length
TURN_SECONDS = 60
THINK_SIGMA, LAPSE = 0.5, 90
PUNCTUAL = 3


@dataclass(frozen=True)
class Crowd:
    name: str
    think: float  # seconds: the median of a log-normal distribution
    slow_people: int = 2  # who think twice as long
    lapse_share: float = 0.02
    in_advance: bool = True  # they pass a scoreless hand before their turn
    late: float = 0  # seconds at most, for all but the punctual

    def thinks(self, rng: Random, slow: bool, may_lapse: bool = True) -> float:
        seconds = rng.lognormvariate(log(self.think * (1 + slow)), THINK_SIGMA)
        return LAPSE if may_lapse and rng.random() < self.lapse_share else seconds


BRISK = Crowd("brisk", 3, slow_people=0, lapse_share=0)
ORDINARY = Crowd("ordinary", 6)
SLOW = Crowd("slow", 10, in_advance=False, late=300)


class Model:
    """One tournament, from its first deal. It starts as a night does, once four have come."""

    def __init__(self, crowd: Crowd, people: int, length: Length, seed: int) -> None:
        self._crowd, self._rng = crowd, Random(f"{crowd.name} {people} {length} {seed}")
        self._slow = self._rng.sample(range(people), crowd.slow_people)
        late = sorted(self._rng.uniform(0, crowd.late) * (p >= PUNCTUAL) for p in range(people))
        self._coming = {person: at - late[NIGHT_QUORUM - 1] for person, at in enumerate(late)}
        self._tournament = Tournament(0, length, started=True)
        self._seats: list[int] = []  # the dealer's is the last
        self._redraws = Bucket(TABLE_BURST, TABLE_EVERY)
        self._now = self._dealt_at = self._drawn_at = 0.0
        self.hands = 0
        self._play()
        self.minutes = self._drawn_at / 60

    def _play(self) -> None:
        while True:
            self._seat_those_who_came()
            self._dealt_at = self._now
            ante, chips = self._tournament.ante(self._now), self._tournament.chips
            stacks = [min(chips[person], MAX_STACK_ANTES * ante) for person in self._seats]
            deck = deck_for(len(stacks))
            cards = deal(self._rng.sample(deck, len(deck)), len(stacks))
            hand = self._played(start(ante, stacks, cards, Rules(DEFAULT_CIRCLES)))
            self._seat_those_who_came(after=hand)
            shown = self._redraw()
            if len(self._seats) == 1:
                return
            for entrant in self._tournament.entrants:
                if entrant.out and entrant.entries < MOST_ENTRIES:
                    self._coming.setdefault(entrant.id, shown + self._thinks(entrant.id))
            self._now = shown + NEXT_DEAL_SECONDS

    def _seat_those_who_came(self, after: Hand | None = None) -> None:
        if after:
            self.hands += 1
            nets = dict(zip(self._seats, pots.net(after), strict=True))
            self._tournament = self._tournament.after_hand(self.hands, nets)
            chips = self._tournament.chips
            self._seats = [p for p in (*self._seats[1:], self._seats[0]) if p in chips]
        is_open = self._tournament.after(self._dealt_at if after else self._now).takes_entries
        for person, at in [*self._coming.items()]:
            if at <= self._now and is_open:
                self._tournament = self._tournament.enter(person)
                self._seats.append(person)
                del self._coming[person]

    def _played(self, hand: Hand) -> Hand:
        dealt = shown = self._now if hand.over else self._redraw()
        passes_at = {
            seat: dealt + self._thinks(person)
            for seat, person in enumerate(self._seats)
            if self._crowd.in_advance and judgement.is_scoreless(hand, seat)
        }
        while (seat := hand.turn) is not None:
            if passes_at.get(seat, inf) <= self._now:
                hand = betting.play(hand, PASS)
                continue
            shown = self._redraw() if hand.log else shown
            moves_at = passes_at.get(seat) or shown + self._thinks(self._seats[seat])
            self._now = min(moves_at, shown + TURN_SECONDS)
            hand = betting.play(hand, judgement.decide(hand) if moves_at == self._now else PASS)
        return hand

    def _redraw(self) -> float:
        """When the chat shows the present. A redraw that is still waiting takes it along."""
        if self._drawn_at <= self._now:
            self._drawn_at = max(self._now, self._redraws.free_at())
            self._redraws.spend(self._drawn_at)
        return self._drawn_at + EDIT_DELAY

    def _thinks(self, person: int) -> float:
        return self._crowd.thinks(self._rng, person in self._slow)


def played(crowd: Crowd, people: int, length: Length) -> list[Model]:
    return [Model(crowd, people, length, seed) for seed in range(SEEDS)]


def measure(options: Options) -> list[Row]:
    crowds = BRISK, ORDINARY, SLOW
    return [_row(crowd, size, length) for length in Length for crowd in crowds for size in SIZES]


def _row(crowd: Crowd, people: int, length: Length) -> Row:
    minutes = [model.minutes for model in played(crowd, people, length)]
    middle, most = median(minutes), percentile(minutes, 90)
    (low, high), limit = MEDIANS[length], NINE_IN_TEN * MINUTES[length]
    least = low if people >= JUDGED_FROM else 0
    return Row(
        f"A {length} tournament for {people} {crowd.name} people",
        f"median {middle:.1f} min, nine in ten within {most:.1f}",
        f"{least} to {high}, and ≤ {limit:g}",
        least <= middle <= high and most <= limit,
    )
