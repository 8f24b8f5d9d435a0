"""The review of a hand against computers: an overview, and then a page for each decision."""

from dataclasses import replace

from games.computer.review import Decision, Difference
from games.sessions.yurdon.reviews import Reviewed
from games.yurdon.hand import Action
from handlers import buttons
from handlers.text.markup import Html, join, lines, paragraphs, quote
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import arranged, moves, roster

MOVES_BEFORE = 5  # on a decision's page


def screen(tr: Translator, reviewed: Reviewed, hand: int, page: int) -> Screen:
    decisions = reviewed.review.decisions
    page = min(page, len(decisions))
    text = _page(tr, reviewed, page) if page else _overview(tr, reviewed)
    back = buttons.ReviewPage(hand, max(page - 1, 0)).button(tr.plain("button.back"))
    onward = buttons.ReviewPage(hand, page + 1).button(
        tr.plain("review.next" if page else "review.every")
    )
    return Screen(text, [[back] * bool(page) + [onward] * (page < len(decisions))])


def _overview(tr: Translator, reviewed: Reviewed) -> Html:
    record, lead = reviewed.record, reviewed.review.lead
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
    told = lines(_headline(tr, reviewed, lead), _odds(tr, lead)) if lead else tr("review.nothing")
    return paragraphs(told, lines(*hands))


def _page(tr: Translator, reviewed: Reviewed, page: int) -> Html:
    played, decisions = reviewed.record.played, reviewed.review.decisions
    decision = decisions[page - 1]
    start = decisions[page - 2].line + 1 if page > 1 else 0
    since = replace(played, hand=replace(played.hand, log=played.hand.log[start : decision.line]))
    cards = arranged(played.hand.seats[reviewed.seat].cards, reviewed.record.scores[reviewed.seat])
    choices = (
        tr(f"review.would.{choice.action}", chips=choice.chips, percent=_percent(choice.chance))
        for choice in decision.computer
        if round(100 * choice.chance)
    )
    return lines(
        tr("review.decision", number=page, of=len(decisions), pot=decision.pot),
        quote(moves(tr, since, roster(tr, played.players, {}), MOVES_BEFORE)),
        tr("review.with", cards=tr.cards(cards), did=_did(tr, decision)),
        tr("review.computer", choices=join(", ", choices)),
        _odds(tr, decision),
    )


def _headline(tr: Translator, reviewed: Reviewed, lead: Decision) -> Html:
    difference, usual, passing = lead.difference, lead.computer[0], lead.chance(Action.PASS)
    if difference is Difference.NONE and usual.action is not lead.move.action:
        difference = Difference.OTHER_WAY
    chances = {Difference.PASSED: 1 - passing, Difference.STAYED: passing}
    return tr(
        f"review.lead.{difference.name.lower()}",
        circle=reviewed.review.decisions.index(lead) + 1,
        did=_did(tr, lead),
        instead=tr.plain(f"review.instead.{usual.action}"),
        chips=lead.usual_chips,
        percent=_percent(chances.get(difference, usual.chance)),
    )


def _did(tr: Translator, decision: Decision) -> str:
    return tr.plain(f"review.did.{decision.move.action}", chips=decision.move.chips)


def _odds(tr: Translator, decision: Decision) -> Html | None:
    if not (decision.odds and decision.price):
        return None
    (best, tied), price = decision.odds, decision.price
    key = "review.odds" + "_tied" * bool(_percent(tied))
    return lines(
        tr(key, best=_percent(best - tied), tied=_percent(tied)),
        tr("review.price", chips=price.chips, share=_percent(price.share)),
    )


def _percent(share: float) -> int:
    return round(100 * share)
