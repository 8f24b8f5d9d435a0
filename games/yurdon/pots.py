"""Who wins what, derived from what each seat paid."""

from dataclasses import dataclass

from games.yurdon.hand import Hand
from games.yurdon.score import score


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    contenders: tuple[int, ...]
    shares: dict[int, int]  # by winning seat


def pots(hand: Hand) -> list[Pot]:
    """The pots of a finished hand: the main one, then the side pots."""
    whole = max(seat.paid for seat in hand.seats)
    capped = hand.cut_short and len(hand.still_in) > 1
    # The most that each seat still in can win from any one player.
    reach = {
        index: seat.paid if seat.all_in or capped else whole
        for index, seat in enumerate(hand.seats)
        if not seat.passed
    }
    found, below = [], 0
    for level in sorted(set(reach.values())):
        chips = sum(min(seat.paid, level) - min(seat.paid, below) for seat in hand.seats)
        contenders = tuple(index for index, limit in reach.items() if limit >= level)
        found.append(Pot(chips, contenders, _share(hand, chips, contenders)))
        below = level
    # Only in a hand cut short can someone who passed have paid more than anyone can win.
    unwon = {index: seat.paid - below for index, seat in enumerate(hand.seats) if seat.paid > below}
    return found + [Pot(chips, (index,), {index: chips}) for index, chips in unwon.items()]


def winnings(hand: Hand) -> list[int]:
    won = [0] * len(hand.seats)
    for pot in pots(hand):
        for index, chips in pot.shares.items():
            won[index] += chips
    return won


def net(hand: Hand) -> list[int]:
    return [won - seat.paid for won, seat in zip(winnings(hand), hand.seats, strict=True)]


def _share(hand: Hand, chips: int, contenders: tuple[int, ...]) -> dict[int, int]:
    scores = {index: score(hand.seats[index].cards) for index in contenders}
    best = max(scores.values())
    winners = [index for index in contenders if scores[index] == best]
    each, odd = divmod(chips, len(winners))
    return {index: each + (count < odd) for count, index in enumerate(winners)}
