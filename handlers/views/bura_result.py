"""How a Bura hand ended, told so that it teaches the game. A chat is read from its foot."""

from fractions import Fraction

from games.bura import pay
from games.bura.hand import FOLD, Deal, Outcome, Result
from games.cards import Cards
from games.sessions.bura.state import BuraRecord
from games.sessions.bura_round.record import SeatRecord
from games.sessions.players.history import Entry
from handlers.pictures.specs import BuraResult
from handlers.text.markup import Html, lines, paragraphs, signed
from handlers.text.translator import Translator

_DEALER_LED = (Outcome.PLAYER_BEATS, Outcome.PLAYER_FAILS)
_BEATEN = (Outcome.PLAYER_BEATS, Outcome.DEALER_BEATS)


def named(tr: Translator, choice: Cards) -> str:
    return tr.plain("button.fold" if choice == FOLD else "button.lead", cards=tr.cards(choice))


def odds(ratio: Fraction | int) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"


def cost(tr: Translator, chips: float | Fraction) -> str | None:
    """What a choice gives up on average, as the result says it. None for a tie."""
    text = tr.decimal(chips)
    return None if text == "0" else text


def summary(tr: Translator, record: BuraRecord, bonus_offered: bool = False) -> Html:
    deal, result = record.wager.deal, record.result
    timed_out = isinstance(record, SeatRecord) and record.timed_out
    trick = tr("trick.timeout") if timed_out else _trick(tr, result)
    story = lines(_who_led(tr, deal, result), trick, _points(tr, result))
    return paragraphs(
        lines(
            story, _payouts(tr, record), _unbacked(tr, record, bonus_offered), _advice(tr, record)
        ),
        lines(
            tr("bura.trump", suit=deal.trump),
            tr("bura.own", cards=tr.cards(deal.player)),
            tr("bura.dealer", cards=tr.cards(deal.dealer)),
        ),
    )


def outcome(tr: Translator, record: BuraRecord) -> Html:
    net = record.net
    return tr(f"bura.{'won' if net > 0 else 'lost' if net else 'even'}", chips=abs(net))


def picture(tr: Translator, record: BuraRecord) -> BuraResult:
    deal, result = record.wager.deal, record.result
    answered = {Outcome.PLAYER_BEATS: "you_beat", Outcome.DEALER_BEATS: "beats"}
    return BuraResult(
        faces=tr.faces,
        trump=deal.trump,
        trump_label=tr.plain("picture.trump"),
        dealer_label=tr.plain("picture.dealer"),
        player_label=tr.plain("picture.player"),
        dealer=deal.dealer,
        player=deal.player,
        dealer_led=result.outcome in _DEALER_LED,
        lead=result.lead,
        answer=result.answer,
        beaten=result.outcome in _BEATEN,
        lead_label=tr.plain("picture.lead"),
        answer_label=tr.plain(f"picture.{answered.get(result.outcome, 'thrown_in')}"),
        verdict=tr.plain(f"verdict.{result.outcome}"),
        net=record.net,
    )


def own_cards(tr: Translator, entry: Entry) -> str:
    return tr.cards(entry.record.wager.deal.player)


def history_page(tr: Translator, entry: Entry) -> Html:
    record: BuraRecord = entry.record
    return paragraphs(summary(tr, record), outcome(tr, record))


def _who_led(tr: Translator, deal: Deal, result: Result) -> Html | None:
    if result.outcome in (Outcome.FOLDED, Outcome.NO_GAME):
        return None
    if result.outcome in _DEALER_LED:
        suit = "trumps" if result.lead[0].suit == deal.trump else "plain"
        reason = f"dealer_{len(result.lead)}_{suit}"
    else:
        reason = "kept" if result.lead_kept else "player"
    return tr(f"led.{reason}", lead=tr.cards(result.lead))


def _trick(tr: Translator, result: Result) -> Html:
    beaten = zip(result.answer, result.lead, strict=True) if result.outcome in _BEATEN else ()
    pairs = "\n".join(
        tr.plain("bura.beats", high=tr.cards([high]), low=tr.cards([low])) for high, low in beaten
    )
    lead, answer = tr.cards(result.lead), tr.cards(result.answer)
    return tr(f"trick.{result.outcome}", lead=lead, answer=answer, pairs=pairs)


def _points(tr: Translator, result: Result) -> Html | None:
    if result.points is None:
        return None
    total = "+".join(map(str, result.card_points))
    total = f"{total} = {result.points}" if len(result.card_points) > 1 else total
    return tr("bura.points_b" if result.outcome is Outcome.NO_GAME else "bura.points_a", sum=total)


def _payouts(tr: Translator, record: BuraRecord) -> Html:
    wager, result = record.wager, record.result
    ante = tr("bura.on_ante", chips=wager.ante, paid=_paid(tr, result.ante_odds, record.on_ante))
    bet = bonus = None
    if record.bet:
        bet = tr("bura.on_bet", chips=record.bet, paid=_paid(tr, result.bet_odds, record.on_bet))
    if wager.bonus and record.combination:
        paid = _paid(tr, record.bonus_odds, record.on_bonus)
        told = f"{tr.plain(f'bonus.{record.combination}')}, {paid}"
        bonus = tr("bura.on_bonus", chips=wager.bonus, paid=told)
    elif wager.bonus:
        bonus = tr("bura.bonus_lost", chips=wager.bonus, net=signed(record.on_bonus))
    return lines(ante, bet, bonus)


def _paid(tr: Translator, ratio: Fraction | int, net: int) -> str:
    key = "pays" if ratio > 0 else "loses" if ratio else "returned"
    return tr.plain(f"bura.{key}", odds=odds(ratio), net=signed(net))


def _unbacked(tr: Translator, record: BuraRecord, bonus_offered: bool) -> Html | None:
    """A combination is named even with no bet on it."""
    if record.wager.bonus or not record.combination:
        return None
    key = "bura.bonus_missed" if bonus_offered else "bura.combination"
    kind, won = tr.plain(f"bonus.{record.combination}"), record.bonus_odds * pay.MIN_BONUS
    return tr(key, kind=kind, least=pay.MIN_BONUS, chips=won)


def _advice(tr: Translator, record: BuraRecord) -> Html | None:
    if not (chips := cost(tr, record.cost * record.wager.ante)):
        return None
    if record.best == FOLD:
        return tr("bura.better_fold", cost=chips)
    best = tr.cards(record.best)
    if record.result.outcome in _DEALER_LED:
        return tr("bura.better_unplayed", cards=best, chosen=tr.cards(record.choice), cost=chips)
    return tr("bura.better", cards=best, cost=chips)
