"""Recipes: ways to play that a person could write on a card, and a search for the best."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from games.computer.bands import ALL_BUT_ONE, ALL_IN, FIRST_RAISE, ILLEGAL, MATCH, PASS, SHOW
from games.computer.solver.contest import Table
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.players import PERSON_MOVES, SIZES, person_menu
from games.computer.solver.multiway.ranges import Choices, Player, expected
from games.computer.solver.multiway.rules import Array, compiled
from games.computer.solver.multiway.tables import ordinary
from games.computer.state import ANTE, RAISES, STAKE, TURN, TURNS, State
from games.computer.strength import scores

ALWAYS = 1000


class Plan(NamedTuple):
    """How to play a hand, whatever the cards."""

    opening: int  # a move of the attacker's menu
    raising: int
    wait: int  # turns before the first raise
    raises: int  # the most in a hand, an opening bet included
    limit: int  # the dearest stake to stay in for, in tenths of an ante
    shows: int  # 1 to show as soon as possible, 0 to go on matching

    def __str__(self) -> str:
        if self.opening == PASS:
            return "pass"
        steps = [f"open {_size(self.opening)}"]
        if self.raises:
            often = "every turn" if self.raises == ALWAYS else f"at most {self.raises} times"
            steps.append(f"raise {_size(self.raising)} {often} from turn {self.wait + 1}")
        steps.append("show or match" if self.shows else "match")
        if self.limit < ALWAYS:
            steps.append(f"pass a stake over {self.limit / 10:g} antes")
        return ", ".join(steps)


_RAISES = (*range(FIRST_RAISE, PERSON_MOVES), ALL_BUT_ONE, ALL_IN)
_VALUES = (
    _RAISES,
    _RAISES,
    (0, 1, 2, 3, 5, 8, 12),
    (0, 1, 2, 3, ALWAYS),
    (1, 3, 6, 10, 20, 40, 80, 160, ALWAYS),
    (0, 1),
)
GIVE_UP = Plan(PASS, ALL_IN, 0, 0, 0, 0)


@dataclass(frozen=True)
class Recipe:
    """A plan for weak scores, one for middling and one for strong, given score by score."""

    plans: tuple[Plan, ...]

    def __call__(self, states: Array, hands: Array, *_: object) -> Choices:
        plans = np.broadcast_to(np.array(self.plans), (len(hands), len(self.plans), len(GIVE_UP)))
        return _choices(states, hands, plans)

    def describe(self, seats: int) -> str:
        plans = self.plans
        return "; ".join(
            f"from {points}: {plan}"
            for points, plan, lower in zip(scores(seats), plans, (None, *plans), strict=False)
            if plan != lower
        )


@register_jitable
def follow(plan: Plan, state: State, chips: list[int]) -> int:
    """The move of the attacker's menu that the plan makes."""
    opening, raising, wait, raises, limit, shows = plan
    turn = state[TURN]
    if opening == PASS or 10 * state[STAKE] > limit * state[ANTE]:
        return PASS
    if state[STAKE] == 0:
        return opening if chips[opening] != ILLEGAL else ALL_IN
    due = state[TURNS + turn] >= wait and state[RAISES + turn] < raises
    if due and chips[ALL_IN] != ILLEGAL:
        return raising if chips[raising] != ILLEGAL else ALL_IN
    return SHOW if chips[SHOW] != ILLEGAL and (shows or chips[MATCH] == ILLEGAL) else MATCH


def search(
    seats: int, table: Table, computer: Player, hands: int, rng: np.random.Generator
) -> Recipe:
    """Try plans over `hands` hands each, then vary the best and try those for longer.

    Every hand values its plan for all scores at once, so every cut-off is tried with it.
    """
    known = groups(seats)
    of_score = np.eye(len(scores(seats)))[known.ranks] * known.chances[:, None]
    totals: dict[Plan, Array] = {GIVE_UP: -np.ones(len(known.chances))}
    played = {GIVE_UP: 1}

    def attempt(plans: list[Plan], times: int) -> None:
        for plan, total in zip(
            plans, _totals(seats, table, plans, computer, times, rng), strict=True
        ):
            totals[plan] = totals.get(plan, 0) + total
            played[plan] = played.get(plan, 0) + times

    def values(plans: list[Plan]) -> Array:
        return np.array([totals[plan] / played[plan] for plan in plans]) @ of_score

    plans = [*_first_plans()]
    attempt(plans, hands)
    for times in (2, 2, 3, 4):
        best = _leaders([*totals], values([*totals]), 2)
        plans = [*dict.fromkeys([*best, *(_varied(plan, rng) for plan in best * 2)])]
        attempt(plans, times * hands)
    plans = [GIVE_UP, *_leaders([*totals], values([*totals]), 3)]
    attempt(plans[1:], 12 * hands)
    return _assemble(plans, values(plans))


def _first_plans() -> Iterable[Plan]:
    chip = FIRST_RAISE
    for limit, shows in product((3, 10, 40, ALWAYS), (0, 1)):
        yield Plan(chip, chip, 0, 0, limit, shows)
    sizes = [FIRST_RAISE + SIZES.index(size) for size in (0, 0.22, 0.55, 1.2, 2.7)]
    for size, wait in product([*sizes, ALL_BUT_ONE, ALL_IN], (0, 1, 3)):
        opening = chip if wait else size
        yield Plan(opening, size, wait, 2 if wait else 1, 20, 1)
        yield Plan(opening, size, wait, ALWAYS, ALWAYS, 0)


def _varied(plan: Plan, rng: np.random.Generator) -> Plan:
    changed = rng.choice(len(plan), rng.integers(1, 3), replace=False)
    return Plan(
        *(int(rng.choice(_VALUES[at])) if at in changed else plan[at] for at in range(len(plan)))
    )


def _leaders(plans: list[Plan], values: Array, count: int) -> list[Plan]:
    """The best few for the lowest score, and for each quarter of the others."""
    parts = [values[:, :1], *np.array_split(values[:, 1:], 4, axis=1)]
    orders = [
        [plans[at] for at in np.argsort(-part.sum(1)) if plans[at] != GIVE_UP] for part in parts
    ]
    return [*dict.fromkeys(plan for order in orders for plan in order[:count])]


def _assemble(plans: list[Plan], values: Array) -> Recipe:
    """The best pair of cut-offs, with the best plan for each of the three ranges."""
    recipes = {}
    for cuts in combinations_with_replacement(range(values.shape[1]), 2):
        parts = np.split(values, cuts, axis=1)
        best = [plans[part.sum(1).argmax()] for part in parts for _ in range(part.shape[1])]
        recipes[Recipe(tuple(best))] = sum(part.sum(1).max() for part in parts)
    return max(recipes, key=recipes.__getitem__)


def _totals(
    seats: int,
    table: Table,
    plans: list[Plan],
    computer: Player,
    hands: int,
    rng: np.random.Generator,
) -> Array:
    """By plan and group, the antes won over that many hands."""
    scored = groups(seats)
    each = np.repeat(np.array(plans), hands, axis=0)

    def person(states: Array, going: Array, *_unused: object) -> Choices:
        chips, chances, _ = _choices(states, going, each[going, None])
        return Choices(chips, chances.repeat(len(scored.chances), 2), [])

    won = expected(*ordinary(seats, table, len(each)), scored, (person, computer), rng)
    return won.reshape(len(plans), hands, -1).sum(1)


def _choices(states: Array, hands: Array, plans: Array) -> Choices:
    chips = np.empty((len(hands), PERSON_MOVES), np.int64)
    chances = np.zeros((*chips.shape, plans.shape[1]), np.float32)
    _follow_all(states, hands, plans.copy(), chips, chances)
    return Choices(chips, chances, [])


@compiled
def _follow_all(states: Array, hands: Array, plans: Array, chips: Array, chances: Array) -> None:
    for row, hand in enumerate(hands):
        person_menu(states[hand], chips[row])
        for group in range(plans.shape[1]):
            chances[row, follow(plans[row, group], states[hand], chips[row]), group] = 1


def _size(move: int) -> str:
    names = {ALL_IN: "all-in", ALL_BUT_ONE: "all but a chip", FIRST_RAISE: "one chip"}
    return names.get(move) or f"{SIZES[move - FIRST_RAISE]:g} pots"
