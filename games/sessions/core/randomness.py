"""Randomness, as one thing that a test can replace."""

from collections.abc import Sequence
from random import Random, SystemRandom
from string import ascii_lowercase

from games import fair
from games.bura.hand import Deal
from games.cards import Card, Cards


class Randomness:
    def __init__(self, source: Random | None = None) -> None:
        self.source = source or SystemRandom()

    def shuffled(self, deck: Cards) -> Sequence[Card]:
        return self.source.sample(deck, len(deck))

    def in_fair_order(self, secret: str, seed: str, deck: Cards) -> Sequence[Card]:
        return fair.in_order(secret, seed, deck)

    def secret(self) -> str:
        return fair.new_secret()

    def letters(self, count: int) -> str:
        return "".join(self.source.choices(ascii_lowercase, k=count))

    def bura_deal(self, secret: str, seed: str) -> Deal:
        return fair.deal(secret, seed)
