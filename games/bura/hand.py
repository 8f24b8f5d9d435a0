"""One hand against the dealer, from the deal to the payout."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from games.bura import pay
from games.bura.tricks import POINTS, STRENGTH, arrange, best_answer, leads, points
from games.cards import Cards, Suit, one_rank, one_suit

FOLD: Cards = ()  # the choice to lead nothing
THROWN_IN = 2


@dataclass(frozen=True, slots=True)
class Deal:
    trump: Suit
    player: Cards = field(repr=False)
    dealer: Cards = field(repr=False)


class Outcome(StrEnum):
    FOLDED = "folded"
    NO_GAME = "no_game"
    PLAYER_BEATS = "player_beats"  # the dealer led
    PLAYER_FAILS = "player_fails_to_beat"
    DEALER_BEATS = "dealer_beats"  # the player led
    DEALER_FAILS = "dealer_fails_to_beat"


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    ante_odds: Fraction
    bet_odds: Fraction
    lead: Cards = ()  # the lead that was played, whoever's it was
    answer: Cards = ()  # the cards that beat it, in its order, or those thrown in
    card_points: tuple[int, ...] = ()  # of the lead and the answer, where they are paid on
    lead_kept: bool = False  # from a dealer who would have led

    @property
    def points(self) -> int | None:
        return sum(self.card_points) if self.card_points else None

    @property
    def antes(self) -> Fraction:
        """The player's net on ante and bet."""
        return self.ante_odds + self.bet_odds * pay.BET_ANTES


def arranged(deal: Deal) -> Deal:
    return Deal(deal.trump, arrange(deal.player, deal.trump), arrange(deal.dealer, deal.trump))


def choices(cards: Cards) -> list[Cards]:
    return [FOLD, *leads(cards)]


def has_game(dealer: Cards, trump: Suit) -> bool:
    return one_suit(dealer) or any(card.suit == trump for card in dealer)


def dealer_lead(dealer: Cards, trump: Suit) -> Cards:
    """What a dealer with a game would lead, if anything."""
    if one_suit(dealer):
        return dealer
    trumps = tuple(card for card in dealer if card.suit == trump)
    plain = tuple(card for card in dealer if card.suit != trump)
    return next((pair for pair in (trumps, plain) if len(pair) == 2 and one_suit(pair)), ())


def keeps_lead(player: Cards) -> bool:
    return one_suit(player) or one_rank(player)


def play(deal: Deal, choice: Cards) -> Result:
    trump, player, dealer = deal.trump, deal.player, deal.dealer
    if choice not in choices(player):
        raise ValueError("not a legal lead")
    if choice == FOLD:
        return Result(Outcome.FOLDED, pay.LOST, Fraction(0))
    if not has_game(dealer, trump):
        odds = pay.THREE_ACES_B if pay.three_aces(choice) else pay.band(points(choice)).ante_b
        return Result(Outcome.NO_GAME, odds, Fraction(0), choice, (), _card_points(choice))
    lead = dealer_lead(dealer, trump)
    if lead and not keeps_lead(player):
        if answer := best_answer(player, lead, trump):
            return _table_a(Outcome.PLAYER_BEATS, lead, answer)
        return Result(Outcome.PLAYER_FAILS, pay.LOST, pay.LOST, lead)
    if answer := best_answer(dealer, choice, trump):
        return Result(
            Outcome.DEALER_BEATS, pay.LOST, pay.LOST, choice, answer, lead_kept=bool(lead)
        )
    cheapest = sorted(dealer, key=lambda card: (POINTS[card.rank], STRENGTH[card.rank]))
    return _table_a(Outcome.DEALER_FAILS, choice, tuple(cheapest[:THROWN_IN]), bool(lead))


def _table_a(outcome: Outcome, lead: Cards, answer: Cards, lead_kept: bool = False) -> Result:
    trick = _card_points(lead + answer)
    return Result(outcome, pay.ANTE_A, pay.band(sum(trick)).bet_a, lead, answer, trick, lead_kept)


def _card_points(cards: Cards) -> tuple[int, ...]:
    return tuple(POINTS[card.rank] for card in cards)
