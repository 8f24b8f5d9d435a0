"""A computer's move."""

import random

from games.computer import heads_up, large_table, multiway
from games.computer.state import MAX_SEATS
from games.computer.view import View
from games.yurdon.hand import Move


def choose(view: View, rng: random.Random) -> Move:
    """A legal move for the seat to act."""
    seats = len(view.public.seats)
    if seats == 2:
        return heads_up.choose(view, rng)
    if seats <= MAX_SEATS:
        return multiway.choose(view, rng)
    return large_table.choose(view)
