"""A deck's hands in groups that a player treats alike: by score, or by kind."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from games.cards import HAND_SIZE
from games.computer import networks
from games.computer.networks import group_scores
from games.computer.solver.multiway.rules import Array
from games.computer.strength import scores
from games.yurdon.deck import deck_for


class Groups(NamedTuple):
    chances: Array  # of being dealt each group
    ranks: Array  # the place of each group's score among the deck's scores
    # By a rival's group: its chance given each group of one's own, then that chance only
    # where the rival scores less, then only where the scores are equal.
    rivals: Array
    of_cards: Array  # the group of three cards, by their places in the deck, ascending


@cache
def groups(seats: int) -> Groups:
    deck = deck_for(seats)
    places = np.array([*combinations(range(len(deck)), HAND_SIZE)])
    hands = [tuple(deck[place] for place in held) for held in places]
    group = np.array([networks.group(seats, cards) for cards in hands])
    members = np.eye(len(group_scores(seats)))[group]
    masks = (1 << places).sum(1)
    pairs = members.T @ (masks[:, None] & masks == 0) @ members
    given = pairs / pairs.sum(0)
    ranks = np.array([scores(seats).index(points) for points in group_scores(seats)])
    rivals = np.hstack([given, given * (ranks[:, None] < ranks), given * (ranks[:, None] == ranks)])
    of_cards = np.zeros((len(deck),) * HAND_SIZE, np.int64)
    of_cards[*places.T] = group
    return Groups(members.mean(0).astype(np.float32), ranks, rivals.astype(np.float32), of_cards)


def by_group(answers: Array, found: Groups) -> Array:
    """Spread answers over the groups, if their last axis goes by score."""
    return answers if answers.shape[-1] == len(found.ranks) else answers.take(found.ranks, -1)


def deal(seats: int, found: Groups, hands: int, rng: np.random.Generator) -> Array:
    """Each seat's group, from real shuffles."""
    shuffled = rng.permuted(np.tile(np.arange(len(found.of_cards)), (hands, 1)), axis=1)
    held = np.sort(shuffled[:, : seats * HAND_SIZE].reshape(hands, seats, HAND_SIZE))
    return found.of_cards[*np.moveaxis(held, 2, 0)]
