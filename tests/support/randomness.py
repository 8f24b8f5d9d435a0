from collections import deque
from random import Random

from games.bura.hand import Deal
from games.cards import Suit, read
from games.sessions.core.randomness import Randomness


class RiggedRandomness(Randomness):
    """Deals what it is told to, and otherwise at seeded random."""

    def __init__(self, seed=0):
        super().__init__(Random(seed))
        self._yurdon, self._bura = deque(), deque()

    def next_yurdon(self, *hands):
        """One hand for each seat, in turn order, as in "5♥ 4♥ 3♠"."""
        self._yurdon.append([read(hand) for hand in hands])

    def next_bura(self, trump, player, dealer):
        self._bura.append(Deal(Suit(trump), read(player), read(dealer)))

    def shuffled(self, deck):
        if not self._yurdon:
            return super().shuffled(deck)
        top = [card for one_each in zip(*self._yurdon.popleft(), strict=True) for card in one_each]
        assert len(set(top)) == len(top)
        assert set(top) <= set(deck)
        return top + [card for card in deck if card not in top]

    def in_fair_order(self, secret, seed, deck):
        return self.shuffled(deck) if self._yurdon else super().in_fair_order(secret, seed, deck)

    def secret(self):
        return self.source.randbytes(16).hex()

    def bura_deal(self, secret, seed):
        return self._bura.popleft() if self._bura else super().bura_deal(secret, seed)
