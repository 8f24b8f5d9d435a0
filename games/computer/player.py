"""A computer's move."""

import random

from games.computer import multiway
from games.computer.view import View
from games.yurdon.hand import Move


def choose(view: View, rng: random.Random) -> Move:
    """A legal move for the seat to act."""
    return multiway.choose(view, rng)
