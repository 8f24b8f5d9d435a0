"""Bura in a private chat: the offer of stakes, the hand, and the result's buttons."""

from collections.abc import Callable
from fractions import Fraction

from games.bura import pay
from games.bura.hand import FOLD, choices, keeps_lead
from games.cards import Cards, Suit
from games.sessions.bura.hands import BONUS_PAID, FINISH_FIRST
from games.sessions.bura.kind import BuraView, OwnCards
from games.sessions.bura.state import BuraRecord, chips_needed
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import CALLED_OFF
from games.sessions.players.proofs import Revealed
from handlers import buttons
from handlers.buttons import ButtonData, Colour, Row, in_rows
from handlers.pictures.specs import BuraHand
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views import bura_result, chips, fairness
from handlers.views.guide import PAGES, card_values
from handlers.views.screen import Screen

_COLOURS: dict[Cards, Colour] = {FOLD: "danger"}


def screen(tr: Translator, snapshot: Snapshot, view: BuraView) -> Screen:
    if view.result:
        return _result(tr, snapshot, view, view.result)
    if view.hand:
        return _hand(tr, snapshot, view, view.hand)
    return _offer(tr, snapshot, view)


def hint(tr: Translator, ranked: list[tuple[Cards, Fraction]]) -> str:
    (best, most), *others = ranked
    worths = (
        f"{tr.cards(choice) or tr.plain('button.fold')}: {tr.decimal(value, sign='+')}"
        for choice, value in others
    )
    choice_name, worth = bura_result.named(tr, best), tr.decimal(most, sign="+")
    return tr.plain("bura.hint", choice=choice_name, value=worth, costs="\n".join(worths))


def _offer(tr: Translator, snapshot: Snapshot, view: BuraView) -> Screen:
    ante, bonus, turn = view.ante, view.bonus, (snapshot.session, view.played)
    needed = chips_needed(ante, bonus)
    promise = view.next_hash and fairness.promise(tr, snapshot.username, view.next_hash)
    text = paragraphs(
        lines(tr("bura.pitch"), promise),
        tr("bura.offer", ante=ante, bonus=bonus, bet=pay.BET_ANTES * ante, needed=needed),
        tr(f"bura.{snapshot.notice}") if snapshot.notice in (CALLED_OFF, BONUS_PAID) else None,
        _balance(tr, view),
    )
    antes = [
        buttons.Ante(*turn, each).ticked(tr.plain("button.ante", chips=each), each == ante)
        for each in view.antes
    ]
    bonuses = [
        buttons.Bonus(*turn, each).ticked(tr.plain("button.bonus", chips=each), each == bonus)
        for each in view.bonuses
    ]
    deal = buttons.BuraDeal(*turn, ante, bonus).button(tr.plain("button.deal"), "primary")
    rules = buttons.Rules(list(PAGES).index("bura"), True).button(tr.plain("button.rules"))
    low, high = antes[:3], _step(tr, snapshot, view) or antes[3:]  # which they cannot afford
    rows = [low, high, bonuses, [deal, rules]]
    return Screen(text, rows, keep=f"offer {view.played}")


def _hand(tr: Translator, snapshot: Snapshot, view: BuraView, hand: OwnCards) -> Screen:
    title = "bura.title_bonus" if hand.bonus else "bura.title"
    promise = hand.late_hash and fairness.promise(tr, snapshot.username, hand.late_hash)
    text = paragraphs(
        lines(tr(title, ante=hand.ante, bonus=hand.bonus), promise, card_values(tr)),
        lines(
            tr("bura.finish_first") if snapshot.notice == FINISH_FIRST else None,
            _combination(tr, hand),
            decision(tr, hand.trump, hand.cards),
            tr("bura.choose", bet=pay.BET_ANTES * hand.ante),
        ),
    )
    label = tr.plain("picture.trump")
    picture = BuraHand(tr.faces, hand.trump, hand.cards, label) if snapshot.style.pictures else None
    keep = f"hand {hand.number}" if hand.late_hash else None
    return Screen(text, _choices(tr, snapshot, hand), picture, keep)


def own_hand(tr: Translator, trump: Suit, cards: Cards) -> Html:
    return lines(tr("bura.trump", suit=trump), tr("bura.own", cards=tr.cards(cards)))


def decision(tr: Translator, trump: Suit, cards: Cards) -> Html:
    lead = tr("bura.lead_is_yours" if keeps_lead(cards) else "bura.lead_at_risk")
    return lines(own_hand(tr, trump, cards), lead)


def choice_rows(tr: Translator, cards: Cards, data: Callable[[int], ButtonData]) -> list[Row]:
    """The longest leads first, and Fold in the last row. Three of a suit make four rows."""
    by_size: dict[int, Row] = {3: [], 2: [], 1: [], 0: []}
    for index, choice in enumerate(choices(cards)):
        label, colour = bura_result.named(tr, choice), _COLOURS.get(choice)
        by_size[len(choice)].append(data(index).button(label, colour))
    return [*in_rows(by_size[3] + by_size[2], 2), by_size[1], by_size[0]]


def _combination(tr: Translator, hand: OwnCards) -> Html | None:
    if not (kind := pay.bonus_for(hand.cards, hand.trump)):
        return None
    return tr("bura.bonus_won" if hand.bonus else "bura.combination", kind=tr(f"bonus.{kind}"))


def _choices(tr: Translator, snapshot: Snapshot, hand: OwnCards) -> list[Row]:
    where = snapshot.session, hand.number
    *leads, fold = choice_rows(tr, hand.cards, lambda i: buttons.Choice(*where, i, hand.mark))
    # Hint takes the place that Deal and Again had, so that a double tap cannot fold.
    return [*leads, [buttons.Hint(*where).button(tr.plain("button.hint")), *fold]]


def _result(tr: Translator, snapshot: Snapshot, view: BuraView, record: BuraRecord) -> Screen:
    wager, live, rows = record.wager, snapshot.live, []
    if live:
        turn, stakes = (snapshot.session, view.played), (wager.ante, wager.bonus)
        again = buttons.BuraDeal(*turn, *stakes).button(tr.plain("button.again"), "primary")
        other = buttons.Stakes(*turn).button(tr.plain("button.stakes"))
        rows = [_step(tr, snapshot, view), [again, other]]
    revealed = Revealed(wager.secret, snapshot.session, wager.number)
    links = fairness.reveal(
        tr, snapshot.username, revealed, view.next_hash if live else None, with_hash=False
    )
    text = paragraphs(
        lines(bura_result.summary(tr, record, bonus_offered=any(view.bonuses)), links),
        lines(bura_result.outcome(tr, record), _balance(tr, view) if live else None),
    )
    picture = bura_result.picture(tr, record) if snapshot.style.pictures else None
    return Screen(text, rows, picture, keep=f"result {wager.number}")


def _balance(tr: Translator, view: BuraView) -> Html:
    if view.short is None:
        return tr("bura.balance", chips=view.free)
    short = tr("bura.balance_short", chips=view.free, needed=view.short.needed)
    return lines(short, chips.advice(tr, view.short))


def _step(tr: Translator, snapshot: Snapshot, view: BuraView) -> Row:
    if view.short is None:
        return []
    lower = buttons.LowerStakes(snapshot.session, view.played, view.short.ante)
    return chips.step_button(tr, view.short, snapshot.place, lower, view.bonus)
