"""Hands of every sort, and rivals who play them in odd ways."""

from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import Action, Move, Rules, start

LIMITS = [3, 5, 10, None]


def dealt(seats, circles, rng):
    """Ordinary stacks, and a tournament's: down to one chip, at antes of any size."""
    ante = rng.choice([1, 2, 3, 10, 100, rng.randint(1, 100), 15, 250, 1001, 64_000])
    stacks = [
        rng.choice([2 * ante, 50 * ante, 50 * ante, rng.randint(1, 50 * ante)])
        if rng.random() < 0.85
        else rng.choice([1, ante, ante + 1, rng.randint(1, 2 * ante)])
        for _ in range(seats)
    ]
    return start(ante, stacks, deal(rng.sample(deck_for(seats), 3 * seats), seats), Rules(circles))


def at_random(seen, rng):
    action, least, most = rng.choice(seen.options)
    return Move(action, rng.randint(least, most))


def always_match(seen, rng):
    """Pays the least there is, and shows only when it must."""
    action, least, _ = seen.options[1]
    return Move(action, least)


def small_raiser(seen, rng):
    """Keeps a hand going with small amounts that are on no menu."""
    paid = seen.options[1:]
    action, least, most = rng.choice([o for o in paid if o.action is not Action.SHOW] or paid)
    return Move(action, min(most, least + rng.choice([0, 1, rng.randint(0, seen.public.pot)])))
