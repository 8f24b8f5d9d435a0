"""The review of a hand against computers: an overview, and then a page for each decision."""

from dataclasses import replace

from games.computer.review import Choice, Decision
from games.sessions.yurdon.reviews import Offer, Reviewed
from games.yurdon.hand import PASS, Action
from handlers import buttons
from handlers.text.markup import Html, join, lines, paragraphs, quote
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import arranged, autopassed, moves, roster

MOVES_BEFORE = 5  # on a decision's page


def button(tr: Translator, offer: Offer | None) -> buttons.Row:
    if offer is None:
        return []
    key = "button.review_cost" if offer.cost else "button.review"
    return [buttons.Review(offer.hand).button(tr.plain(key, cost=round(offer.cost or 0)))]


def screen(tr: Translator, reviewed: Reviewed, hand: int, page: int) -> Screen:
    decisions = reviewed.decisions
    page = min(page, len(decisions))
    text = _page(tr, reviewed, page) if page else _overview(tr, reviewed)
    back = buttons.ReviewPage(hand, max(page - 1, 0)).button(tr.plain("button.back"))
    onward = buttons.ReviewPage(hand, page + 1).button(
        tr.plain("review.next" if page else "review.every")
    )
    return Screen(text, [[back] * bool(page) + [onward] * (page < len(decisions))])


def _overview(tr: Translator, reviewed: Reviewed) -> Html:
    record, decisions = reviewed.record, reviewed.decisions
    played, names = record.played, roster(tr, record.played.players, {})
    hands = (
        tr(
            "review.hand" + "_passed" * seat.passed,
            name=tr.plain("review.you") if index == reviewed.seat else names[played.ids[index]],
            cards=tr.cards(arranged(seat.cards, record.scores[index])),
            score=record.scores[index].total,
        )
        for index, seat in enumerate(played.hand.seats)
    )
    told, caption = tr("review.no_mistake" if decisions else "review.nothing"), None
    if decisions and decisions[-1].cost:
        # Or the open cards could seem to refute it.
        told, caption = _price(tr, decisions[-1]), tr("review.unseen")
    title, person = tr("review.title", hand=played.number), played.ids[reviewed.seat]
    return paragraphs(lines(title, autopassed(tr, played, person), told), lines(caption, *hands))


def _page(tr: Translator, reviewed: Reviewed, page: int) -> Html:
    played, decisions = reviewed.record.played, reviewed.decisions
    decision = decisions[page - 1]
    start = decisions[page - 2].line + 1 if page > 1 else 0
    since = replace(played, hand=replace(played.hand, log=played.hand.log[start : decision.line]))
    cards = arranged(played.hand.seats[reviewed.seat].cards, reviewed.record.scores[reviewed.seat])
    did = tr.plain(f"review.did.{decision.move.action}", chips=decision.move.chips)
    best, tied = decision.odds
    odds = "review.odds_tied" if round(100 * tied) else "review.odds"
    return lines(
        tr("review.decision", hand=played.number, number=page, of=len(decisions)),
        quote(moves(tr, since, roster(tr, played.players, {}), MOVES_BEFORE)),
        tr("review.with", cards=tr.cards(cards), did=did, pot=decision.pot),
        tr(odds, best=_percent(best - tied), tied=_percent(tied)),
        _price(tr, decision),
        _computer(tr, decision),
    )


def _price(tr: Translator, decision: Decision) -> Html:
    """With a verdict, if paying would end the hand."""
    if (price := decision.price) is None:
        return Html("")
    if price.share is None:
        return tr("review.price", chips=price.move.chips, pot=price.pot)
    verdict = "right" if price.gain else "close"
    if decision.cost:
        verdict = "bound" if price.bound else "wrong"
    return tr(
        f"review.{verdict}.{'passed' if decision.move == PASS else 'paid'}",
        paying=tr.plain(f"review.paying.{price.move.action}", chips=price.move.chips),
        won=price.won,
        share=_percent(price.share),
        pot=price.pot,
        cost=decision.cost,
    )


def _computer(tr: Translator, decision: Decision) -> Html | None:
    """Only where there is no verdict, which a computer's habit could seem to dispute."""
    if decision.price and decision.price.share is not None:
        return None

    def told(choice: Choice) -> Html:
        bluff = decision.weak and choice.action in (Action.BET, Action.RAISE)
        key = f"review.would.{choice.action}" + "_bluff" * bluff
        return tr(key, chips=choice.chips, percent=round(100 * choice.chance))

    usual = (choice for choice in decision.computer if round(100 * choice.chance))
    return tr("review.computer", choices=join(", ", map(told, usual)))


def _percent(share: float) -> str:
    """What may go either way is never rounded to 0 or 100."""
    percent = str(round(100 * share))
    return {"0": "<1", "100": ">99"}.get(percent, percent) if 0 < round(share, 6) < 1 else percent
