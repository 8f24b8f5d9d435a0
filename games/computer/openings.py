"""How much the computers open for: python -m games.computer.openings"""

import random

from games.computer.player import choose
from games.computer.solver.contest import USUAL, dealt
from games.computer.state import MAX_SEATS
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import MIN_PLAYERS

_HANDS = 10_000


def opening_bets(seats: int, hands: int, rng: random.Random) -> list[int]:
    """The first bet of each hand that has one, with a computer in every seat."""
    bets = []
    for _ in range(hands):
        hand = dealt(seats, USUAL, 0, rng)
        while not hand.over and not hand.stake:
            hand = play(hand, choose(view(hand), rng))
        if hand.stake:
            bets.append(hand.stake)
    return bets


def main() -> None:
    print(f"{USUAL}\nseats  one chip  half an ante or more")
    for seats in range(MIN_PLAYERS, MAX_SEATS + 1):
        bets = opening_bets(seats, _HANDS, random.Random(seats))
        large = sum(2 * chips >= USUAL.ante for chips in bets)
        print(f"{seats:5} {bets.count(1) / len(bets):9.0%} {large / len(bets):21.0%}")


if __name__ == "__main__":
    main()
