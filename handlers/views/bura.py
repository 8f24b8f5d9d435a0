"""Bura in a private chat: the offer of stakes, the hand, and the result's buttons."""

from fractions import Fraction

from games.bura import pay
from games.bura.hand import FOLD, choices, keeps_lead
from games.cards import Cards
from games.sessions.frames import BuraView, Frame, OwnCards
from games.sessions.sitting import Settled, chips_needed
from handlers.buttons import Button, Verb, button, in_rows, ticked
from handlers.pictures.specs import BuraHand
from handlers.screen import Screen
from handlers.views import bura_result
from handlers.views.guide import PAGES
from handlers.words import Html, Words, join, lines, paragraphs


def screen(words: Words, frame: Frame, view: BuraView) -> Screen:
    if view.result:
        return _result(words, frame, view, view.result)
    if view.hand:
        return _hand(words, frame, view, view.hand)
    return _offer(words, frame, view)


def hint(words: Words, ranked: list[tuple[Cards, Fraction]]) -> str:
    (best, most), *others = ranked
    costs = (
        f"{words.cards(choice) or words.plain('button.fold')}: {words.decimal(most - value)}"
        for choice, value in others
    )
    choice = bura_result.named(words, best)
    return words.plain(
        "bura.hint", choice=choice, value=words.decimal(most, sign="+"), costs="\n".join(costs)
    )


def _offer(words: Words, frame: Frame, view: BuraView) -> Screen:
    ante, bonus, turn = view.ante, view.bonus, (frame.session, view.played)
    needed = chips_needed(ante, bonus)
    text = paragraphs(
        words("bura.pitch"),
        words("bura.offer", ante=ante, bonus=bonus, bet=pay.BET_ANTES * ante, needed=needed),
        _balance(words, view.free, needed),
        words("fair.hash", hash=view.next_hash) if view.next_hash else None,
    )
    antes = [
        ticked(words.plain("button.ante", chips=chips), chips == ante, Verb.ANTE, *turn, chips)
        for chips in view.antes
    ]
    bonuses = [
        ticked(_bonus_label(words, chips), chips == bonus, Verb.BONUS, *turn, chips)
        for chips in view.bonuses
    ]
    deal = button(words.plain("button.deal"), Verb.BURA_DEAL, *turn, ante, bonus, colour="primary")
    rules = button(words.plain("button.rules"), Verb.RULES, list(PAGES).index("bura"), True)
    rows = [*in_rows(antes, 3), *in_rows(bonuses, 2), [deal, rules]]
    return Screen(text, rows, keep=f"offer {view.played}")


def _bonus_label(words: Words, chips: int) -> str:
    return words.plain("button.bonus" if chips else "button.no_bonus", chips=chips)


def _hand(words: Words, frame: Frame, view: BuraView, hand: OwnCards) -> Screen:
    bonus = pay.bonus_for(hand.cards, hand.trump) if view.bonus else None
    text = paragraphs(
        lines(
            words(
                "bura.title_bonus" if view.bonus else "bura.title", ante=view.ante, bonus=view.bonus
            ),
            words("bura.trump", suit=hand.trump),
            words("bura.own", cards=words.cards(hand.cards)),
        ),
        lines(
            words("bura.finish_first") if hand.interrupted else None,
            words("bura.bonus_won", kind=words(f"bonus.{bonus}")) if bonus else None,
            words("bura.lead_is_yours") if keeps_lead(hand.cards) else None,
            words("bura.choose", bet=pay.BET_ANTES * view.ante),
        ),
        words("fair.hash", hash=hand.late_hash) if hand.late_hash else None,
    )
    label = words.plain("picture.trump")
    picture = BuraHand(words.faces, hand.trump, hand.cards, label) if frame.style.pictures else None
    keep = f"hand {hand.number}" if hand.late_hash else None
    return Screen(text, _choices(words, frame, hand), picture, keep)


def _choices(words: Words, frame: Frame, hand: OwnCards) -> list[list[Button]]:
    by_size: dict[int, list[Button]] = {3: [], 2: [], 1: [], 0: []}
    for index, choice in enumerate(choices(hand.cards)):
        text, data = (
            bura_result.named(words, choice),
            (frame.session, hand.number, index, hand.mark),
        )
        by_size[len(choice)].append(
            button(text, Verb.CHOICE, *data, colour="danger" if choice == FOLD else None)
        )
    # Hint takes the place that Deal and Again had, so that a double tap cannot fold.
    by_size[0].insert(0, button(words.plain("button.hint"), Verb.HINT, frame.session, hand.number))
    return [by_size[3], *in_rows(by_size[2], 2), by_size[1], by_size[0]]


def _result(words: Words, frame: Frame, view: BuraView, settled: Settled) -> Screen:
    wager, rows = settled.wager, []
    if frame.live:
        turn, stakes = (frame.session, view.played), (wager.ante, wager.bonus)
        rows = [
            button(words.plain("button.again"), Verb.BURA_DEAL, *turn, *stakes, colour="primary"),
            button(words.plain("button.stakes"), Verb.STAKES, *turn),
        ]
    seeds = (
        words("fair.secret", secret=wager.secret),
        words("fair.next", hash=view.next_hash) if view.next_hash else None,
    )
    text = paragraphs(
        bura_result.summary(words, settled),
        lines(
            _balance(words, view.free, wager.set_aside) if frame.live else None,
            words("fair.line", seeds=join(" · ", seeds)),
        ),
    )
    picture = bura_result.picture(words, settled) if frame.style.pictures else None
    return Screen(text, [rows], picture, keep=f"result {wager.number}")


def _balance(words: Words, free: int, needed: int) -> Html:
    return words("bura.balance" if free >= needed else "bura.balance_short", chips=free)
