"""One checkable deal for several people, none of whom learns another's seed.

A seed may be a Telegram id, which a bare hash would give away. So each goes in under its seat's
key, and the secret is made from the keys' locks, so that no key can be chosen after the hash.
docs/fair-deal.md is the specification.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games import fair
from games.bura.hand import Deal

SEATS = 8


@dataclass(frozen=True, slots=True)
class Ticket:
    """What one player needs to check the deal. Only the key is theirs alone."""

    key: str = field(repr=False)
    locks: tuple[str, ...] = field(repr=False)
    shares: tuple[str, ...]

    def seat(self, secret: str, seed: str) -> int | None:
        """None unless the secret binds this key, and the seed went in under it."""
        seats = list(zip(self.locks, self.shares, strict=False))
        own = _digest(self.key), _share(self.key, seed)
        return seats.index(own) if own in seats and _secret(self.locks) == secret else None


def secret(root: str) -> str:
    """`root` is drawn at random, and never revealed."""
    return _secret(_locks(root))


def shares(root: str, seeds: Sequence[str]) -> tuple[str, ...]:
    return tuple(_share(_key(root, seat), seed) for seat, seed in enumerate(seeds))


def ticket(root: str, seeds: Sequence[str], seat: int) -> Ticket:
    return Ticket(_key(root, seat), _locks(root), shares(root, seeds))


def deals(secret: str, shares: Sequence[str]) -> list[Deal]:
    """One for each seat."""
    return fair.deals(secret, ",".join(shares), len(shares))


def _key(root: str, seat: int) -> str:
    return _digest(f"{root}:{seat}")


def _locks(root: str) -> tuple[str, ...]:
    return tuple(_digest(_key(root, seat)) for seat in range(SEATS))


def _secret(locks: Sequence[str]) -> str:
    return _digest(",".join(locks))


def _share(key: str, seed: str) -> str:
    return _digest(f"{key}:{seed}")


def _digest(text: str) -> str:
    return fair.commitment(text)[: fair.SECRET_LENGTH]
