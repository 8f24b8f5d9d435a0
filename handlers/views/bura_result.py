"""How a Bura hand ended, told so that it teaches the game."""

from fractions import Fraction

from games.bura import pay
from games.bura.hand import FOLD, Deal, Outcome, Result, dealer_lead
from games.bura.tricks import POINTS
from games.cards import Cards
from games.sessions.sitting import Settled
from handlers.pictures.specs import BuraResult
from handlers.words import Html, Words, lines, paragraphs, signed

CLEAR_MISTAKE = 0.05  # antes

_DEALER_LED = (Outcome.PLAYER_BEATS, Outcome.PLAYER_FAILS)
_BEATEN = (Outcome.PLAYER_BEATS, Outcome.DEALER_BEATS)


def named(words: Words, choice: Cards) -> str:
    return words.plain(
        "button.fold" if choice == FOLD else "button.lead", cards=words.cards(choice)
    )


def odds(ratio: Fraction | int) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"


def summary(words: Words, settled: Settled) -> Html:
    deal, result, payouts = settled.wager.deal, settled.result, settled.payouts
    net = sum(payouts)
    advice = unplayed = None
    if result.outcome in _DEALER_LED:
        unplayed = words("bura.unplayed", lead=words.cards(settled.choice))
    if settled.cost >= CLEAR_MISTAKE:
        advice = words(
            "bura.better", choice=named(words, settled.best), cost=words.decimal(settled.cost)
        )
    return paragraphs(
        lines(
            words(f"bura.{'won' if net > 0 else 'lost' if net else 'even'}", chips=abs(net)),
            words("bura.trump", suit=deal.trump),
            words("bura.own", cards=words.cards(deal.player)),
            words("bura.dealer", cards=words.cards(deal.dealer)),
        ),
        lines(
            unplayed, _who_led(words, deal, result), _trick(words, result), _points(words, result)
        ),
        _payouts(words, settled, result, payouts),
        advice,
    )


def picture(words: Words, settled: Settled) -> BuraResult:
    deal, result = settled.wager.deal, settled.result
    answered = {Outcome.PLAYER_BEATS: "you_beat", Outcome.DEALER_BEATS: "beats"}
    return BuraResult(
        faces=words.faces,
        trump=deal.trump,
        trump_label=words.plain("picture.trump"),
        dealer_label=words.plain("picture.dealer"),
        player_label=words.plain("picture.player"),
        dealer=deal.dealer,
        player=deal.player,
        dealer_led=result.outcome in _DEALER_LED,
        lead=result.lead,
        answer=result.answer,
        beaten=result.outcome in _BEATEN,
        lead_label=words.plain("picture.lead"),
        answer_label=words.plain(f"picture.{answered.get(result.outcome, 'thrown_in')}"),
        verdict=words.plain(f"verdict.{result.outcome}"),
        net=sum(settled.payouts),
    )


def _who_led(words: Words, deal: Deal, result: Result) -> Html | None:
    if result.outcome in (Outcome.FOLDED, Outcome.NO_GAME):
        return None
    if result.outcome in _DEALER_LED:
        suit = "trumps" if result.lead[0].suit == deal.trump else "plain"
        reason = f"dealer_{len(result.lead)}_{suit}"
    else:
        reason = "kept" if dealer_lead(deal.dealer, deal.trump) else "player"
    return words(f"led.{reason}", lead=words.cards(result.lead))


def _trick(words: Words, result: Result) -> Html:
    beaten = zip(result.answer, result.lead, strict=True) if result.outcome in _BEATEN else ()
    pairs = ", ".join(
        words.plain("bura.beats", high=words.cards([high]), low=words.cards([low]))
        for high, low in beaten
    )
    lead, answer = words.cards(result.lead), words.cards(result.answer)
    return words(f"trick.{result.outcome}", lead=lead, answer=answer, pairs=pairs)


def _points(words: Words, result: Result) -> Html | None:
    if result.points is None:
        return None
    cards = result.lead + result.answer
    total = " + ".join(str(POINTS[card.rank]) for card in cards)
    total = f"{total} = {result.points}" if len(cards) > 1 else total
    return words(
        "bura.points_b" if result.outcome is Outcome.NO_GAME else "bura.points_a", sum=total
    )


def _payouts(words: Words, settled: Settled, result: Result, payouts: tuple[int, int, int]) -> Html:
    wager = settled.wager
    on_ante, on_bet, on_bonus = payouts
    ante = words("bura.on_ante", chips=wager.ante, paid=_paid(words, result.ante_odds, on_ante))
    bet = bonus = None
    if settled.choice != FOLD:
        paid = _paid(words, result.bet_odds, on_bet)
        bet = words("bura.on_bet", chips=pay.BET_ANTES * wager.ante, paid=paid)
    if wager.bonus:
        kind = pay.bonus_for(wager.deal.player, wager.deal.trump)
        paid = _paid(words, on_bonus // wager.bonus, on_bonus)
        told = f"{words.plain(f'bonus.{kind}')}, {paid}" if kind else paid
        bonus = words("bura.on_bonus", chips=wager.bonus, paid=told)
    return lines(ante, bet, bonus)


def _paid(words: Words, ratio: Fraction | int, net: int) -> str:
    key = "pays" if ratio > 0 else "loses" if ratio else "returned"
    return words.plain(f"bura.{key}", odds=odds(ratio), net=signed(net))
