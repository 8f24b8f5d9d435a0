"""Priced decisions beside their outcomes: `python -m tests.games.computer.priced_hands`."""

import random
import time
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from games.computer.player import choose
from games.computer.review import Price, cost, review
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import Rules, start
from games.yurdon.pots import pots, winnings
from tests.games.computer.hands import always_match

ANTE = 10


class Outcome(NamedTuple):
    price: Price
    won: int  # by making that payment, with the cards that were really dealt
    tied: bool
    side_pots: bool


def played(seats, rng, player, short=False):
    """The hand, the person's seat, and the hand as it stood at their last turn."""
    stacks = [rng.randint(2, 8 * ANTE) if short else 50 * ANTE for _ in range(seats)]
    cards = deal(rng.sample(deck_for(seats), 3 * seats), seats)
    hand = start(ANTE, stacks, cards, Rules(3 if short else 10))
    person, before = rng.randrange(seats), None
    while not hand.over:
        before = hand if hand.turn == person else before
        hand = play(hand, (player if hand.turn == person else choose)(view(hand), rng))
    return hand, person, before


def outcomes(seats, rng):
    """Without end. Stacks are short, for the sake of side pots."""
    while True:
        hand, person, before = played(seats, rng, rng.choice([choose, always_match]), short=True)
        price = before and review(hand, person)[-1].price
        if price and price.share is not None and not price.bound:
            paid = play(before, price.move)
            tied = any(person in pot.shares and len(pot.shares) > 1 for pot in pots(paid))
            yield Outcome(price, winnings(paid)[person], tied, len(pots(paid)) > 1)


def miss(found):
    """What was won less what was foretold, as a share of the pot, with its standard error."""
    misses = [each.won / each.price.pot - each.price.share for each in found]
    return fmean(misses), stdev(misses) / sqrt(len(misses))


def main(hands=2000):
    for seats in range(2, 7):
        rng, costs, times = random.Random(seats), [], []
        for _ in range(hands):
            hand, person, _ = played(seats, rng, choose)
            began = time.process_time()
            costs.append(cost(hand, person))
            times.append(1000 * (time.process_time() - began))
        found = [each for _, each in zip(range(hands), outcomes(seats, rng), strict=False)]
        mean, error = miss(found)
        print(
            f"{seats} seats: a computer loses {fmean(costs) / ANTE:.3f} antes a hand,"
            f" in {fmean(map(bool, costs)):.1%} of hands. Pricing takes {fmean(times):.1f} ms,"
            f" {quantiles(times, n=100)[-1]:.1f} at the 99th percentile, {max(times):.0f} at most."
            f" Payments won {mean:+.1%} ± {1.96 * error:.1%} of the pot more than foretold"
            f" ({sum(each.tied for each in found)} ties,"
            f" {sum(each.side_pots for each in found)} with side pots)."
        )


if __name__ == "__main__":
    main()
