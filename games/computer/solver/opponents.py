"""Simple ways to play, for the computer to be measured against."""

import random
from collections.abc import Callable

from games.computer.strength import score_rank
from games.computer.view import View
from games.yurdon.hand import PASS, Action, Move

Player = Callable[[View, random.Random], Move]


def always_match(view: View, rng: random.Random) -> Move:
    """Opens for one ante, then pays every stake, and shows only when it must."""
    return _stay(view, view.public.ante, Action.MATCH)


def always_all_in(view: View, rng: random.Random) -> Move:
    dearest = max(view.options, key=lambda option: option.most)
    return Move(dearest.action, dearest.most)


def one_chip(view: View, rng: random.Random) -> Move:
    """Opens for one chip, then pays every stake, and shows as soon as it may."""
    return _stay(view, 1, Action.SHOW)


def tight(view: View, rng: random.Random) -> Move:
    """Passes all but the best fifth of hands, opens for two antes, and stays to the show."""
    better, _ = score_rank(view.cards, len(view.public.seats))
    return _stay(view, 2 * view.public.ante, Action.SHOW) if better < 0.2 else PASS


def at_random(view: View, rng: random.Random) -> Move:
    """Any legal action, for any legal amount."""
    action, least, most = rng.choice(view.options)
    return Move(action, rng.randint(least, most))


def _stay(view: View, opening: int, liked: Action) -> Move:
    paid = view.options[1:]
    action, least, most = next((each for each in paid if each.action is liked), paid[0])
    return Move(action, min(max(opening, least), most))


OPPONENTS: dict[str, Player] = {
    "always-match": always_match,
    "always-all-in": always_all_in,
    "one-chip": one_chip,
    "tight": tight,
    "random": at_random,
}
