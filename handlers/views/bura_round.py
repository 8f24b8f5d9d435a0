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
from games.sessions.players.proofs import Revealed
from handlers import buttons
from handlers.buttons import Row
from handlers.pictures.specs import BuraRound, RoundSeat
from handlers.text.labels import inert, labels
from handlers.text.markup import Html, join, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views import fairness
from handlers.views.bura_result import odds
from handlers.views.screen import Screen

MOST_TOTALS = 32  # however many people have come and gone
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
    promise = view.next_hash and fairness.promise(tr, snapshot.username, view.next_hash)
    text = paragraphs(
        lines(tr("round.pitch", ante=ante), promise),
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
        fairness.promise(tr, snapshot.username, hands.hash),
    )
    seats = tuple(RoundSeat(named[person], cards) for person, cards in hands.cards.items())
    picture = BuraRound(
        tr.faces, hands.trump, tr.plain("picture.trump"), tr.plain("picture.dealer"), (), seats
    )
    moves = _moves(tr, snapshot, view, (snapshot.session, number, mark_of(hands.hash)))
    return Screen(text, moves, picture if snapshot.style.pictures else None, _keep(number))


def _result(tr: Translator, snapshot: Snapshot, view: RoundView, record: RoundRecord) -> Screen:
    wager, goes_on = next(iter(record.hands.values())).wager, snapshot.live and snapshot.open
    named, deal = labels(tr, record.hands, view.names), wager.deal
    seats, rows = [], []
    for person, hand in record.hands.items():
        cards, outcome = hand.wager.deal.player, _outcome(tr, record, person)
        pictured = f"{outcome}, {_combination(tr, hand)}" if hand.combination else outcome
        seats.append(RoundSeat(named[person], cards, _played(hand), pictured, hand.net))
        rows.append(_player_line(tr, record, person, named[person]))
    in_game = has_game(deal.dealer, deal.trump)
    led = dealer_lead(deal.dealer, deal.trump) if in_game else ()
    revealed = Revealed(wager.secret, snapshot.session, wager.number)
    next_hash = view.next_hash if goes_on else None
    text = lines(
        tr("round.cut_short") if record.cut_short and record.unchosen else None,
        tr("bura.trump", suit=deal.trump),
        tr("bura.dealer", cards=_underlined(tr, deal.dealer, led)),
        tr("round.dealer_leads") if led else None if in_game else tr("round.no_game"),
        *rows,
        fairness.reveal(tr, snapshot.username, revealed, next_hash, with_hash=True),
        _call(tr, snapshot, view) if goes_on else None,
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
    """After a round it is a record of its own, so that the last result stays as it is."""
    named = labels(tr, view.totals, view.names)
    best_first = sorted(view.totals.items(), key=lambda item: -item[1])[:MOST_TOTALS]
    rows = [tr("round.total", name=inert(named[p]), net=signed(net)) for p, net in best_first]
    text = paragraphs(
        lines(tr("round.totals"), *rows) if rows else None,
        lines(tr("round.closed"), tr("round.returned") if snapshot.notice == RETURNED else None),
    )
    return Screen(text, keep="closed" if view.played else None)


def _player_line(tr: Translator, record: RoundRecord, person: int, name: str) -> Html:
    hand = record.hands[person]
    cards = _underlined(tr, hand.wager.deal.player, _played(hand))
    total = record.totals.get(person, hand.net)
    why = [
        _winnings(tr, hand) or _outcome(tr, record, person),
        _bonus(tr, hand),
        tr("round.so_far", net=signed(total)) if total != hand.net else None,
    ]
    paid = tr("round.paid", cards=cards, name=inert(name), net=signed(hand.net))
    return join(" ", [paid, tr("round.why", why=join("\xa0· ", why))])


def _winnings(tr: Translator, hand: BuraRecord) -> Html | None:
    result = hand.result
    if result.points is None:
        return None
    if not result.ante_odds:
        return tr("round.pays_nothing", points=result.points)
    key = "round.pays_both" if result.bet_odds else "round.pays_ante"
    return tr(key, points=result.points, ante=odds(result.ante_odds), bet=odds(result.bet_odds))


def _bonus(tr: Translator, hand: BuraRecord) -> str | None:
    kind, net = _combination(tr, hand), signed(hand.on_bonus)
    if not hand.wager.bonus:
        return kind
    if kind is None:
        return tr("round.bonus_lost", net=net)
    return tr("round.bonus_won", kind=kind, odds=odds(hand.bonus_odds), net=net)


def _combination(tr: Translator, hand: BuraRecord) -> str | None:
    if hand.combination is pay.Bonus.THREE_OF_A_RANK:  # whose full name is too long for eight
        return tr.plain("round.triple")
    return tr.plain(f"bonus.{hand.combination}") if hand.combination else None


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


def _outcome(tr: Translator, record: RoundRecord, person: int) -> str:
    outcome = "timeout" if record.timed_out(person) else record.hands[person].result.outcome
    return tr.plain(f"round.outcome.{outcome}")


def _notice(tr: Translator, snapshot: Snapshot) -> Html | None:
    told = snapshot.notice in (CALLED_OFF, OTHER_STAKES)
    return tr(f"round.{snapshot.notice}") if told else None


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
