"""The pay tables. Odds are winnings per chip staked; 0 returns the stake."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from games.cards import HAND_SIZE, Cards, Rank, Suit, one_rank, one_suit

MIN_ANTE = 2  # and even, so that 3:2 pays whole chips
MIN_BONUS = 1
BET_ANTES = 2
LOST = Fraction(-1)


class Band(NamedTuple):
    least: int  # points
    bet_a: Fraction
    ante_b: Fraction


BANDS = (
    Band(0, Fraction(0), Fraction(0)),
    Band(2, Fraction(1), Fraction(1)),
    Band(11, Fraction(3, 2), Fraction(3, 2)),
    Band(21, Fraction(2), Fraction(2)),
    Band(31, Fraction(3), Fraction(2)),
)
ANTE_A = Fraction(1)
THREE_ACES_B = Fraction(3)


class Bonus(StrEnum):
    MOLODKA = "molodka"
    BURA = "bura"
    THREE_OF_A_RANK = "three_of_a_rank"
    THREE_ACES = "three_aces"
    ROYAL_BURA = "royal_bura"


BONUS_ODDS = {
    Bonus.MOLODKA: 5,
    Bonus.BURA: 15,
    Bonus.THREE_OF_A_RANK: 25,
    Bonus.THREE_ACES: 1000,
    Bonus.ROYAL_BURA: 5000,
}
_ROYAL = {Rank.ACE, Rank.TEN, Rank.KING}


def band(points: int) -> Band:
    return next(row for row in reversed(BANDS) if points >= row.least)


def three_aces(cards: Cards) -> bool:
    return [card.rank for card in cards] == [Rank.ACE] * HAND_SIZE


def bonus_for(cards: Cards, trump: Suit) -> Bonus | None:
    if one_rank(cards):
        return Bonus.THREE_ACES if three_aces(cards) else Bonus.THREE_OF_A_RANK
    if not one_suit(cards):
        return None
    if cards[0].suit != trump:
        return Bonus.MOLODKA
    return Bonus.ROYAL_BURA if {card.rank for card in cards} == _ROYAL else Bonus.BURA


def bonus_odds(cards: Cards, trump: Suit) -> int:
    bonus = bonus_for(cards, trump)
    return BONUS_ODDS[bonus] if bonus else -1
