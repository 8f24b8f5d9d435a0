"""Bura in a group: the offer, the hands and the result. A mention would show an id, so none does.

From the foot, the rows are: harmless buttons, the stakes, and two of moves. While a round is played
its title stands in for the stakes, so that no tap meant for one row can land on another.
"""

from dataclasses import replace

from telegram import InlineKeyboardButton

from games.bura import pay
from games.bura.hand import FOLD, dealer_lead, has_game
from games.cards import Cards
from games.sessions.bura.state import BuraRecord, chips_needed, mark_of
from games.sessions.bura_round.kind import FaceUp, RoundView
from games.sessions.bura_round.offers import OTHER_STAKES, RETURNED
from games.sessions.bura_round.record import RoundRecord
from games.sessions.bura_round.turns import Chosen, Names
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import CALLED_OFF
from handlers import buttons
from handlers.buttons import Row
from handlers.pictures.specs import BuraRound, RoundSeat
from handlers.text.labels import inert, labels
from handlers.text.markup import Html, join, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views import fairness
from handlers.views.screen import Screen

TOLD_WHY = 3  # players, beyond which only the picture has room for each one's outcome
_LEADS = (("1+2", "1+3", "2+3", "1+2+3"), ("1", "2", "3"))
_GOES = Html("")  # nothing is left of a result once the next round is up


def screen(tr: Translator, snapshot: Snapshot, view: RoundView) -> Screen:
    if snapshot.live and not snapshot.open:
        drawn = _closed(tr, snapshot, view)
    elif view.result:
        drawn = _result(tr, snapshot, view, view.result)
    elif view.hands:
        drawn = _hands(tr, snapshot, view, view.hands)
    else:
        drawn = _offer(tr, snapshot, view)
    return replace(drawn, pinned=False)  # which would take two more calls a round


def elsewhere(tr: Translator, username: str, ante: int | None) -> Screen:
    link = _private_link(tr.plain("button.play_bura"), username, ante)
    return Screen(tr("private.bura"), [[link]])


def staked(tr: Translator, ante: int, bonus: int, players: Names) -> str:
    key = "round.staked_bonus" if bonus else "round.staked"
    names = ", ".join(labels(tr, players, players).values())
    return tr.plain(key, ante=ante, bonus=bonus, names=names)


def chose(tr: Translator, chosen: Chosen) -> str:
    key = "round.folds" if chosen.cards == FOLD else "round.leads"
    told = tr.plain(key, cards=tr.cards(chosen.cards), bet=pay.BET_ANTES * chosen.ante)
    named = labels(tr, chosen.players, chosen.players)
    waiting = ", ".join(named[person] for person in chosen.waiting)
    return f"{told} {tr.plain('round.waiting', names=waiting)}" if waiting else told


def _offer(tr: Translator, snapshot: Snapshot, view: RoundView) -> Screen:
    ante, needed = view.ante, chips_needed(view.ante, 0)
    text = paragraphs(
        fairness.promise(tr, snapshot.username, view.next_hash) if view.next_hash else None,
        tr("round.pitch", ante=ante),
        lines(
            tr("round.costs", bet=pay.BET_ANTES * ante, needed=needed),
            tr("round.bonus", bonus=view.bonus) if view.bonus else None,
        ),
        lines(_notice(tr, snapshot), _call(tr, snapshot, view) or tr("round.invite")),
    )
    return Screen(text, _stakes(tr, snapshot, view))


def _hands(tr: Translator, snapshot: Snapshot, view: RoundView, hands: FaceUp) -> Screen:
    named, number = labels(tr, hands.cards, view.names), view.played + 1
    rows = (
        join(
            " ",
            [
                tr("round.hand", cards=tr.cards(cards), name=inert(named[person])),
                "✨" * bool(hands.bonuses[person]),
                "✅" * (person not in hands.waiting),
            ],
        )
        for person, cards in hands.cards.items()
    )
    text = lines(
        _notice(tr, snapshot),
        tr("round.choose", bet=pay.BET_ANTES * view.ante),
        tr("bura.trump", suit=hands.trump),
        *rows,
        tr("round.time", when=_when(tr, snapshot)),
    )
    seats = tuple(RoundSeat(named[person], cards) for person, cards in hands.cards.items())
    picture = BuraRound(
        tr.faces, hands.trump, tr.plain("picture.trump"), tr.plain("picture.dealer"), (), seats
    )
    moves = _moves(tr, snapshot, view, (snapshot.session, number, hands.mark))
    return Screen(text, moves, picture if snapshot.style.pictures else None, _keep(number))


def _result(tr: Translator, snapshot: Snapshot, view: RoundView, record: RoundRecord) -> Screen:
    wager, goes_on = next(iter(record.hands.values())).wager, snapshot.live and snapshot.open
    named, deal = labels(tr, record.hands, view.names), wager.deal
    seats, rows = [], []
    for person, hand in record.hands.items():
        why, cards = _why(tr, record, person), hand.wager.deal.player
        seats.append(RoundSeat(named[person], cards, _played(hand), why, hand.net))
        shown, name = _underlined(tr, cards, _played(hand)), inert(named[person])
        rows.append(tr("round.paid", cards=shown, name=name, net=signed(hand.net)))
        if len(record.hands) <= TOLD_WHY:
            bonus = f" ✨{signed(hand.on_bonus)}" if hand.on_bonus else ""
            rows.append(tr("round.why", why=why + bonus))
    led = dealer_lead(deal.dealer, deal.trump) if has_game(deal.dealer, deal.trump) else ()
    text = lines(
        fairness.reveal(tr, snapshot.username, wager.secret, view.next_hash if goes_on else None),
        tr("round.cut_short") if record.cut_short and record.unchosen else None,
        tr("bura.trump", suit=deal.trump),
        tr("bura.dealer", cards=_underlined(tr, deal.dealer, led)),
        *rows,
        _call(tr, snapshot, view) if goes_on else _returned(tr, snapshot),
    )
    words = tr.plain("picture.trump"), tr.plain("picture.dealer")
    picture = BuraRound(tr.faces, deal.trump, *words, deal.dealer, tuple(seats))
    return Screen(
        text,
        _stakes(tr, snapshot, view) if goes_on else [],
        picture if snapshot.style.pictures else None,
        _keep(wager.number),
        _GOES,
    )


def _closed(tr: Translator, snapshot: Snapshot, view: RoundView) -> Screen:
    """A result only loses its buttons. An offer, or hands whose result is below, become a line."""
    old = snapshot.delivery
    if view.result and old.keep == _keep(view.played):
        return _result(tr, snapshot, view, view.result)
    return Screen(lines(tr("round.closed"), _returned(tr, snapshot)), keep=old.keep)


def _keep(number: int) -> str:
    """A round's hands and its result are one record, so the one is edited into the other."""
    return f"round {number}"


def _played(hand: BuraRecord) -> Cards:
    """Their lead, or their answer if the dealer led."""
    own, result = hand.wager.deal.player, hand.result
    return tuple(card for card in result.lead + result.answer if card in own)


def _underlined(tr: Translator, cards: Cards, played: Cards) -> Html:
    each = ((tr.cards([card]), card in played) for card in cards)
    return Html(" ".join(f"<u>{text}</u>" if marked else text for text, marked in each))


def _why(tr: Translator, record: RoundRecord, person: int) -> str:
    hand = record.hands[person]
    timed_out = person in record.unchosen and not record.cut_short
    outcome = tr.plain(f"round.outcome.{'timeout' if timed_out else hand.result.outcome}")
    return f"{outcome}, {tr.plain(f'bonus.{hand.combination}')}" if hand.combination else outcome


def _notice(tr: Translator, snapshot: Snapshot) -> Html | None:
    told = snapshot.notice in (CALLED_OFF, OTHER_STAKES)
    return tr(f"round.{snapshot.notice}") if told else None


def _returned(tr: Translator, snapshot: Snapshot) -> Html | None:
    return tr("round.returned") if snapshot.live and snapshot.notice == RETURNED else None


def _call(tr: Translator, snapshot: Snapshot, view: RoundView) -> Html | None:
    if view.called_by is None:
        return None
    name = inert(labels(tr, view.names, view.names)[view.called_by])
    return tr("round.called", name=name, when=_when(tr, snapshot))


def _when(tr: Translator, snapshot: Snapshot) -> Html:
    at = snapshot.deadline or snapshot.now
    return tr("round.when", unix=round(at), seconds=max(0, round(at - snapshot.now)))


def _stakes(tr: Translator, snapshot: Snapshot, view: RoundView) -> list[Row]:
    ante, bonus = view.ante, view.bonus
    which = snapshot.session, view.played + 1, mark_of(view.next_hash or "0")
    play = buttons.RoundPlay(*which, ante, 0).button(tr.plain("round.play", ante=ante), "primary")
    label = tr.plain("round.play_bonus", ante=ante, bonus=bonus)
    with_bonus = [buttons.RoundPlay(*which, ante, bonus).button(label)] if bonus else []
    sit_out = buttons.SitOut(*which).button(tr.plain("round.sit_out"))
    alone = _private_link(tr.plain("round.alone"), snapshot.username, ante)
    return [[play, *with_bonus], [sit_out, alone]]


def _moves(
    tr: Translator, snapshot: Snapshot, view: RoundView, which: tuple[int, int, int]
) -> list[Row]:
    def lead(label: str) -> InlineKeyboardButton:
        positions = sum(1 << int(position) - 1 for position in label.split("+"))
        return buttons.RoundChoice(*which, positions).button(label)

    several, single = ([*map(lead, row)] for row in _LEADS)
    fold = buttons.RoundChoice(*which, 0).button(tr.plain("round.fold"), "danger")
    hint = buttons.RoundHint(*which).button(tr.plain("button.hint"))
    alone = _private_link(tr.plain("round.alone"), snapshot.username, view.ante)
    title = tr.plain("round.title", number=view.played + 1, ante=view.ante)
    return [several, [*single, fold], [buttons.RoundTitle(*which).button(title)], [hint, alone]]


def _private_link(label: str, username: str, ante: int | None) -> InlineKeyboardButton:
    return buttons.link(
        label, username, f"start=bura_{ante}" if ante and ante > 0 else "start=bura"
    )
