"""Randomness, as one thing that a test can replace."""

from collections.abc import Sequence
from random import Random, SystemRandom

from games import fair
from games.bura.hand import Deal
from games.cards import Card, Cards


class Randomness:
    def __init__(self, source: Random | None = None) -> None:
        self.source = source or SystemRandom()

    def shuffled(self, deck: Cards) -> Sequence[Card]:
        return self.source.sample(deck, len(deck))

    def secret(self) -> str:
        return fair.new_secret()

    def bura_deal(self, secret: str, seed: str) -> Deal:
        return fair.deal(secret, seed)
