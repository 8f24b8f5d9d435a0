"""Play at three to six seats, by the network for that size."""

import random
from math import exp

from games.cards import Cards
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


def choose(view: View, rng: random.Random) -> Move:
    state, along = state_of(view.public), rng.random()
    chips = [0] * bands.MOVES
    bands.computer_menu(state, along, chips)
    [move] = rng.choices(range(bands.MOVES), weights(state, along, chips, view.cards))
    return as_move(view.public, move, chips[move])


def weights(state: State, along: float, chips: list[int], cards: Cards) -> list[float]:
    """How likely each move of a menu is with those cards, where the likeliest is 1."""
    inputs = [0.0] * feature_count(state[SEATS])
    features(state, along, inputs)
    liked = networks.preferences(state[SEATS], inputs, cards)
    legal = {move: value for move, value in enumerate(liked) if chips[move] != bands.ILLEGAL}
    best = max(legal.values())
    found = [exp(legal[move] - best) if move in legal else 0.0 for move in range(bands.MOVES)]
    return [weight if weight >= RARE else 0.0 for weight in found]


def as_move(hand: Hand, move: int, chips: int) -> Move:
    if move == bands.PASS:
        return PASS
    return Move(Action.SHOW, chips) if move == bands.SHOW else paying(hand, chips)
