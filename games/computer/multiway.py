"""Play with three or more seats: hand strength, pot odds and some bluffing."""

import random

from games.computer.strength import score_rank
from games.computer.view import View
from games.yurdon.hand import PASS, Action, Move

MATCHES_RUNNING = 2

_STRONG = 0.62  # the chance of winning that is worth a raise
_MARGIN = 1.3  # where no show is possible, one match is seldom the last
_WARY = 1.1  # how much a rival's chips narrow the hands they are put on
_WARY_AT_THREE = 1.0  # lower, or both computers pass too often to an overbet
_DOUBT = 0.15  # how often a rival's chips are taken to mean nothing
_BLUFF = 0.16  # how often a hopeless hand raises one rival; less against more
_SLOW_PLAY = 0.3  # how often a strong hand acts like a weak one
_POT_SHARES = (0.4, 0.7, 1.0)


def choose(view: View, rng: random.Random) -> Move:
    hand = view.public
    legal = {option.action: option for option in view.options}
    chance = _chance(view)
    rivals = len(hand.still_in) - 1
    running = _matches_running(view)

    # An all-in rival cannot be scared off, and one who has raised back seldom is.
    bluff = (
        chance < 0.2
        and not any(seat.all_in for seat in hand.seats)
        and hand.stake <= 2 * hand.ante
        and rng.random() < _BLUFF / rivals
    )
    # A strong hand keeps its second match in reserve: a stake of exactly its last chips
    # can only be matched.
    press = bluff or (chance > _STRONG and (running > 0 or rng.random() > _SLOW_PLAY))

    if bet := legal.get(Action.BET):
        if not press and chance < 0.01 and rng.random() < 0.5:
            return PASS
        chips = hand.pot * rng.choice(_POT_SHARES) if press else hand.ante / 10
        return Move(Action.BET, min(max(round(chips), bet.least), bet.most))

    if press and (up := legal.get(Action.RAISE)):
        chips = max(hand.pot * rng.choice(_POT_SHARES), 2 * hand.stake)
        return Move(Action.RAISE, min(round(chips), up.most))

    price = min(hand.stake, hand.seats[view.seat].left)
    last = legal.get(Action.SHOW) or legal.get(Action.SHORT)
    if not _worth(view, chance if last else chance / _MARGIN, price) and chance <= _STRONG:
        return PASS
    # A match costs what a show does, and makes the rival pay again.
    if Action.MATCH in legal and running < MATCHES_RUNNING and (not last or chance > 0.5):
        return Move(Action.MATCH, price)
    if last:
        return Move(last.action, price)
    if up := legal.get(Action.RAISE):
        chips = min(max(2 * hand.stake, hand.pot // 4), up.most)
        if _worth(view, chance / _MARGIN, chips):
            return Move(Action.RAISE, chips)
    return PASS


def _chance(view: View) -> float:
    """The chance of beating everyone still in, whose hands are read from what they paid."""
    hand = view.public
    better, same = score_rank(view.cards, len(hand.seats))
    # Each rival is put on the best so-much of the deck's hands.
    tops = {seat: 1.0 for seat in hand.still_in if seat != view.seat}
    pot = hand.ante * len(hand.seats)
    wary = _WARY_AT_THREE if len(hand.seats) == 3 else _WARY
    for line in hand.log:
        if line.seat in tops:
            tops[line.seat] *= pot / (pot + wary * line.chips)
        pot += line.chips
    chance = 1.0
    for top in tops.values():
        lost = (min(better, top) + min(better + same, top)) / (2 * top)
        chance *= 1 - (1 - _DOUBT) * lost - _DOUBT * (better + same / 2)
    return chance


def _worth(view: View, chance: float, price: int) -> bool:
    """Whether the pot odds cover the price."""
    hand = view.public
    own = hand.seats[view.seat]
    if price < own.left:
        return chance * (hand.pot + price) >= price
    return chance * (sum(min(seat.paid, own.stack) for seat in hand.seats) + price) >= price


def _matches_running(view: View) -> int:
    running = 0
    for line in view.public.log:
        if line.seat == view.seat:
            running = running + 1 if line.action is Action.MATCH else 0
    return running
