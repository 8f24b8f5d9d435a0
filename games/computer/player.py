"""A computer's move."""

import random

from games.computer import heads_up, multiway
from games.computer.view import View
from games.yurdon.hand import Move


def choose(view: View, rng: random.Random) -> Move:
    """A legal move for the seat to act."""
    if len(view.public.seats) == 2:
        return heads_up.choose(view, rng)
    return multiway.choose(view, rng)
