"""What each choice nets, summed over every hand the dealer can hold.

This follows `games.bura.hand.play` step by step, for a set of dealers instead of one.
Trumps are `symmetry.TRUMP`.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations, permutations
from math import comb, lcm
from operator import and_

from games.bura import pay
from games.bura.hand import FOLD, choices, keeps_lead
from games.bura.tricks import points
from games.cards import DECK, HAND_SIZE, Card, Cards
from games.odds.dealers import Hands, dealers, union

DEALER_HANDS = comb(len(DECK) - HAND_SIZE, HAND_SIZE)
# Sums are in parts of an ante that make every payout whole: integers are far faster.
PARTS = lcm(*(odds.denominator for band in pay.BANDS for odds in (band.bet_a, band.ante_b)))


def _parts(ante_odds: Fraction, bet_odds: Fraction | int = 0) -> int:
    return int((ante_odds + bet_odds * pay.BET_ANTES) * PARTS)


_FOLDED = _parts(pay.LOST)
_BEATEN = _parts(pay.LOST, pay.LOST)


def dealer_hands(face_up: Cards) -> int:
    """How many of `DEALER_HANDS` hold none of those cards."""
    return comb(len(DECK) - HAND_SIZE - len(face_up), HAND_SIZE)


def totals(cards: Cards, face_up: Cards = ()) -> list[int]:
    """One sum for each of `choices(cards)`, in that order."""
    every, count = dealers(), dealer_hands(face_up)
    possible = reduce(and_, (every.without[card] for card in cards + face_up))
    with_game = possible & every.with_game
    no_game = count - with_game.bit_count()
    if keeps_lead(cards):
        answering, when_led_to = with_game, 0
    else:
        answering = with_game & every.by_lead_size[0]
        when_led_to = _dealer_leads(cards, with_game ^ answering)
    return [
        _FOLDED * count
        if choice == FOLD
        else no_game * _table_b(choice) + when_led_to + _player_leads(choice, answering)
        for choice in choices(cards)
    ]


def losses(cards: Cards, lead: Cards) -> int:
    """How many of the dealer's hands take ante and bet from that lead."""
    every = dealers()
    with_game = reduce(and_, (every.without[card] for card in cards)) & every.with_game
    answering = with_game if keeps_lead(cards) else with_game & every.by_lead_size[0]
    leading = with_game ^ answering
    answered = union(
        _all_of(leading & hands, every.lead_loses_to, order)
        for size, hands in every.by_lead_size.items()
        if size
        for order in permutations(cards, size)
    )
    return (leading ^ answered).bit_count() + _beating(lead, answering).bit_count()


def _beating(lead: Cards, answering: Hands) -> Hands:
    return union(
        _all_of(answering, places, lead) for places in permutations(dealers().card_beats, len(lead))
    )


def _dealer_leads(cards: Cards, unbeaten: Hands) -> int:
    every = dealers()
    total = 0
    for size, leading in every.by_lead_size.items():
        if not size:
            continue
        # Richest first, since the answer worth most is the one played.
        for answer in sorted(combinations(cards, size), key=points, reverse=True):
            beaten = union(
                _all_of(unbeaten & leading, every.lead_loses_to, order)
                for order in permutations(answer)
            )
            total += _table_a(beaten, points(answer), dealer_led=True)
            unbeaten ^= beaten
    return total + _BEATEN * unbeaten.bit_count()


def _player_leads(lead: Cards, answering: Hands) -> int:
    beating = _beating(lead, answering)
    won = _table_a(answering ^ beating, points(lead), dealer_led=False)
    return won + _BEATEN * beating.bit_count()


def _all_of(hands: Hands, places: Sequence[dict[Card, Hands]], cards: Cards) -> Hands:
    """Those of `hands` that are listed for each card at its place."""
    for place, card in zip(places, cards, strict=False):
        hands &= place[card]
    return hands


def _table_a(hands: Hands, own_points: int, *, dealer_led: bool) -> int:
    return sum(net * (hands & paid).bit_count() for net, paid in _bands(own_points, dealer_led))


@cache
def _bands(own_points: int, dealer_led: bool) -> tuple[tuple[int, Hands], ...]:
    """Each net of table A, with the dealers whose share of the trick would bring it."""
    every = dealers()
    paid: dict[int, Hands] = defaultdict(int)
    for theirs, hands in (every.by_lead_points if dealer_led else every.by_thrown_points).items():
        paid[_parts(pay.ANTE_A, pay.band(own_points + theirs).bet_a)] |= hands
    return tuple(paid.items())


def _table_b(lead: Cards) -> int:
    return _parts(pay.THREE_ACES_B if pay.three_aces(lead) else pay.band(points(lead)).ante_b)
