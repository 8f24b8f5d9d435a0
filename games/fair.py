"""A deal anyone can check. docs/fair-deal.md is the specification."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TypeVar

import regex

from games.bura.hand import Deal
from games.cards import DECK, HAND_SIZE, Card, Cards, Suit
from games.yurdon import deck

T = TypeVar("T", Card, Suit)

SECRET_LENGTH = 32  # hex characters
MAX_SEED_LENGTH = 64  # characters as people count them: a family emoji is one

_SECRET = re.compile(f"[0-9a-f]{{{SECRET_LENGTH}}}")
# Controls, and what is invisible other than the joiners and tags that emoji are made with.
_UNSEEN = regex.compile(r"[\p{Cc}\p{Cs}[\p{Cf}--[\u200c\u200d\U000e0020-\U000e007f]]]", regex.V1)
_MOST_BYTES = 1800  # in UTF-16. /verify quotes seeds three times in one message
_NAMES: dict[Card | Suit, bytes] = {item: str(item).encode() for item in (*DECK, *Suit)}


@dataclass(frozen=True, slots=True)
class Draw:
    """What a deal was made from."""

    secret: str = field(repr=False)
    seed: str
    promised: bool  # the secret's hash was shown before the stake


def new_secret() -> str:
    return secrets.token_hex(SECRET_LENGTH // 2)


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def seed_length(text: str) -> int:
    return len(regex.findall(r"\X", text))


def is_seed(text: str) -> bool:
    short = len(text.encode("utf-16", "replace")) <= _MOST_BYTES
    return short and seed_length(text) <= MAX_SEED_LENGTH and not _UNSEEN.search(text)


def commitment(secret: str) -> str:
    """The hash shown to the player before they stake."""
    return sha256(secret.encode()).hexdigest()


def deal(secret: str, seed: str) -> Deal:
    """The trump and both hands, in dealt order."""
    return deals(secret, seed, 1)[0]


def deals(secret: str, seed: str, players: int) -> list[Deal]:
    """Three cards to each player in turn, and the next three to the dealer of them all."""
    cards: Cards = tuple(in_order(secret, seed, DECK))
    *own, dealer = (cards[n * HAND_SIZE : (n + 1) * HAND_SIZE] for n in range(players + 1))
    trump = in_order(secret, seed, Suit)[0]
    return [Deal(trump, cards, dealer) for cards in own]


def yurdon_hands(secret: str, seed: str, seats: int) -> list[Cards]:
    """In turn order, from the deck for that many seats."""
    return deck.deal(in_order(secret, seed, deck.deck_for(seats)), seats)


def in_order(secret: str, seed: str, items: Iterable[T]) -> list[T]:
    """Cards or suits, lowest lot first. Any change here breaks checks of past hands."""
    prefix = f"{secret}:{seed}:".encode()
    # Sorting by hash treats every card alike, with no remainder to bias the draw.
    return sorted(items, key=lambda item: sha256(prefix + _NAMES[item]).digest())
