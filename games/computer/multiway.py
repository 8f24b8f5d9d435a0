"""Play at three to six seats, by the network for that size."""

import random
from collections import defaultdict
from math import ceil, exp, inf

from games.computer import bands, networks
from games.computer.features import feature_count, features
from games.computer.state import SEATS, State, state_of
from games.computer.view import View
from games.yurdon.betting import paying
from games.yurdon.hand import PASS, Action, Hand, Move

# Training leaves every move some chance. One with less than this part of the likeliest
# move's chance is never made. It is small, as the rare payments of middling hands add up to
# much of the defence against a large bluff.
RARE = 0.002

_POINTS = 4  # along the bands, to average over the sizes that `choose` may have drawn


def choose(view: View, rng: random.Random) -> Move:
    chips, liked = preferences(state_of(view.public), rng.random())
    own = liked[networks.group(len(view.public.seats), view.cards)]
    [move] = rng.choices(range(bands.MOVES), chances(chips, own))
    return as_move(view.public, move, chips[move])


def move_chances(view: View) -> dict[Move, float]:
    """How often `choose` makes each move. A few sizes stand for each band of raises."""
    state, held = state_of(view.public), networks.group(len(view.public.seats), view.cards)
    found: dict[Move, float] = defaultdict(float)
    for along in _spread(0, 1):
        chips, liked = preferences(state, along)
        for move, chance in enumerate(chances(chips, liked[held])):
            if chance:
                found[as_move(view.public, move, chips[move])] += chance / _POINTS
    return dict(found)


def likelihoods(hand: Hand, made: Move) -> list[float]:
    """By group of cards, in proportion to the chance that `choose` makes this move."""
    state = state_of(hand)
    move, least, most = _on_the_menu(hand, state, made)
    found = []
    for along in _spread(least, most):
        chips, liked = preferences(state, along)
        found.append([0.0 if move is None else chances(chips, own)[move] for own in liked])
    return [*map(sum, zip(*found, strict=True))]


def preferences(state: State, along: float) -> tuple[list[int], list[list[float]]]:
    """The cost of each move, and how well each group of cards likes it."""
    inputs = [0.0] * feature_count(state[SEATS])
    features(state, along, inputs)
    return _menu(state, along), networks.preferences(state[SEATS], inputs)


def chances(chips: list[int], liked: list[float]) -> list[float]:
    """Of each move of a menu, for one group of cards."""
    legal = [-inf if paid == bands.ILLEGAL else liked[move] for move, paid in enumerate(chips)]
    best = max(legal)
    weights = [weight if (weight := exp(value - best)) >= RARE else 0.0 for value in legal]
    total = sum(weights)
    return [weight / total for weight in weights]


def as_move(hand: Hand, move: int, chips: int) -> Move:
    if move == bands.PASS:
        return PASS
    return Move(Action.SHOW, chips) if move == bands.SHOW else paying(hand, chips)


def _menu(state: State, along: float) -> list[int]:
    chips = [0] * bands.MOVES
    bands.computer_menu(state, along, chips)
    return chips


def _on_the_menu(hand: Hand, state: State, made: Move) -> tuple[int | None, float, float]:
    """Which move this is, if any, and between what points along the bands it is offered."""
    for move, (low, high) in enumerate(zip(_menu(state, 0), _menu(state, 1), strict=True)):
        if low <= made.chips <= high and as_move(hand, move, made.chips) == made:
            return move, *bands.drawn_between(low, high, made.chips)
    return None, 0, 1


def _spread(least: float, most: float) -> list[float]:
    count = ceil(_POINTS * (most - least))
    return [least + (most - least) * (point + 0.5) / count for point in range(count)]
