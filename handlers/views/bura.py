"""Bura in a private chat: the offer of stakes, the hand, and the result's buttons."""

from fractions import Fraction

from games.bura import pay
from games.bura.hand import FOLD, choices, keeps_lead
from games.cards import Cards
from games.sessions.bura.hands import FINISH_FIRST
from games.sessions.bura.kind import BuraView, OwnCards
from games.sessions.bura.state import BuraRecord, chips_needed
from games.sessions.snapshots import Snapshot
from handlers import buttons
from handlers.buttons import Row, in_rows
from handlers.pictures.specs import BuraHand
from handlers.screen import Screen
from handlers.text.markup import Html, join, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views import bura_result
from handlers.views.guide import PAGES


def screen(tr: Translator, snapshot: Snapshot, view: BuraView) -> Screen:
    if view.result:
        return _result(tr, snapshot, view, view.result)
    if view.hand:
        return _hand(tr, snapshot, view, view.hand)
    return _offer(tr, snapshot, view)


def hint(tr: Translator, ranked: list[tuple[Cards, Fraction]]) -> str:
    (best, most), *others = ranked
    costs = (
        f"{tr.cards(choice) or tr.plain('button.fold')}: {tr.decimal(most - value)}"
        for choice, value in others
    )
    choice = bura_result.named(tr, best)
    return tr.plain(
        "bura.hint", choice=choice, value=tr.decimal(most, sign="+"), costs="\n".join(costs)
    )


def _offer(tr: Translator, snapshot: Snapshot, view: BuraView) -> Screen:
    ante, bonus, turn = view.ante, view.bonus, (snapshot.session, view.played)
    needed = chips_needed(ante, bonus)
    text = paragraphs(
        tr("bura.pitch"),
        tr("bura.offer", ante=ante, bonus=bonus, bet=pay.BET_ANTES * ante, needed=needed),
        _balance(tr, view.free, needed),
        tr("fair.hash", hash=view.next_hash) if view.next_hash else None,
    )
    antes = [
        buttons.Ante(*turn, chips).ticked(tr.plain("button.ante", chips=chips), chips == ante)
        for chips in view.antes
    ]
    bonuses = [
        buttons.Bonus(*turn, chips).ticked(_bonus_label(tr, chips), chips == bonus)
        for chips in view.bonuses
    ]
    deal = buttons.BuraDeal(*turn, ante, bonus).button(tr.plain("button.deal"), "primary")
    rules = buttons.Rules(list(PAGES).index("bura"), True).button(tr.plain("button.rules"))
    rows = [*in_rows(antes, 3), *in_rows(bonuses, 2), [deal, rules]]
    return Screen(text, rows, keep=f"offer {view.played}")


def _bonus_label(tr: Translator, chips: int) -> str:
    return tr.plain("button.bonus" if chips else "button.no_bonus", chips=chips)


def _hand(tr: Translator, snapshot: Snapshot, view: BuraView, hand: OwnCards) -> Screen:
    bonus = pay.bonus_for(hand.cards, hand.trump) if view.bonus else None
    text = paragraphs(
        lines(
            tr(
                "bura.title_bonus" if view.bonus else "bura.title", ante=view.ante, bonus=view.bonus
            ),
            tr("bura.trump", suit=hand.trump),
            tr("bura.own", cards=tr.cards(hand.cards)),
        ),
        lines(
            tr("bura.finish_first") if snapshot.notice == FINISH_FIRST else None,
            tr("bura.bonus_won", kind=tr(f"bonus.{bonus}")) if bonus else None,
            tr("bura.lead_is_yours") if keeps_lead(hand.cards) else None,
            tr("bura.choose", bet=pay.BET_ANTES * view.ante),
        ),
        tr("fair.hash", hash=hand.late_hash) if hand.late_hash else None,
    )
    label = tr.plain("picture.trump")
    picture = BuraHand(tr.faces, hand.trump, hand.cards, label) if snapshot.style.pictures else None
    keep = f"hand {hand.number}" if hand.late_hash else None
    return Screen(text, _choices(tr, snapshot, hand), picture, keep)


def _choices(tr: Translator, snapshot: Snapshot, hand: OwnCards) -> list[Row]:
    by_size: dict[int, Row] = {3: [], 2: [], 1: [], 0: []}
    for index, choice in enumerate(choices(hand.cards)):
        data = buttons.Choice(snapshot.session, hand.number, index, hand.mark)
        label = bura_result.named(tr, choice)
        by_size[len(choice)].append(data.button(label, "danger" if choice == FOLD else None))
    # Hint takes the place that Deal and Again had, so that a double tap cannot fold.
    by_size[0].insert(
        0, buttons.Hint(snapshot.session, hand.number).button(tr.plain("button.hint"))
    )
    return [by_size[3], *in_rows(by_size[2], 2), by_size[1], by_size[0]]


def _result(tr: Translator, snapshot: Snapshot, view: BuraView, record: BuraRecord) -> Screen:
    wager, rows = record.wager, []
    if snapshot.live:
        turn, stakes = (snapshot.session, view.played), (wager.ante, wager.bonus)
        rows = [
            buttons.BuraDeal(*turn, *stakes).button(tr.plain("button.again"), "primary"),
            buttons.Stakes(*turn).button(tr.plain("button.stakes")),
        ]
    seeds = (
        tr("fair.secret", secret=wager.secret),
        tr("fair.next", hash=view.next_hash) if view.next_hash and snapshot.live else None,
    )
    text = paragraphs(
        bura_result.summary(tr, record),
        lines(
            _balance(tr, view.free, wager.set_aside) if snapshot.live else None,
            tr("fair.line", seeds=join(" · ", seeds)),
        ),
    )
    picture = bura_result.picture(tr, record) if snapshot.style.pictures else None
    return Screen(text, [rows], picture, keep=f"result {wager.number}")


def _balance(tr: Translator, free: int, needed: int) -> Html:
    return tr("bura.balance" if free >= needed else "bura.balance_short", chips=free)
