"""How a Yurdon hand ended: the opened hands, the pots, and who won what."""

from games.sessions.players.history import Entry
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import TableHand, is_computer
from games.yurdon.hand import Action
from games.yurdon.pots import Pot
from games.yurdon.score import is_yurdon
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.text.markup import Html, join, lines, quote, signed
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import Roster, arranged, autopassed, moves, passes, roster

MOST_MOVES = 30  # on a page of history
# More could outgrow a message at a full table.
SHARES_NAMED = 2  # on each pot's line


def summary(tr: Translator, record: HandRecord, names: Roster) -> Html:
    """A chat is read from its foot, so the best hand comes last."""
    played, still_in = record.played, len(record.played.hand.still_in)
    nets = record.nets_by_player
    return lines(
        passes(tr, played, lambda p: tr("table.total", name=names[p], net=signed(nets[p]))),
        *(_cards(tr, record, seat) for seat in _order(record)[still_in:]),
        _ending(tr, played),
        *(_pot(tr, record, names, pot) for pot in record.pots if len(record.pots) > 1),
        _capped(tr, record, names),
        *(_player(tr, record, seat, names) for seat in reversed(_order(record)[:still_in])),
    )


def title(tr: Translator, record: HandRecord) -> Html:
    return tr("result.hand", number=record.played.number, ante=record.played.hand.ante)


def show(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    """Who paid to open the cards, if that is how it ended."""
    shown = any(line.action is Action.SHOW for line in record.played.hand.log)
    return moves(tr, record.played, names, 1) if shown else None


def yurdons(tr: Translator, record: HandRecord, names: Roster) -> Html:
    """Those that were opened, which are worth keeping in the chat once the result has gone."""
    played, number = record.played, record.played.number
    shown = ((played.ids[seat], played.hand.seats[seat].cards) for seat in played.hand.opened)
    return lines(
        *(
            tr("result.kept_yurdon", number=number, name=names[player], cards=tr.cards(cards))
            for player, cards in shown
            if is_yurdon(cards)
        )
    )


def lost_seats(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    unseated = [player for player in record.played.unseated if player not in record.knocked_out]
    key = "result.away" if record.tournament else "result.unseated"
    return tr(key, names=join(", ", map(names.mention, unseated))) if unseated else None


def picture(tr: Translator, record: HandRecord, names: Roster) -> Showdown | None:
    played = record.played
    seats = _order(record)[: len(played.hand.opened)]
    points = [record.scores[seat].total for seat in seats]
    opened = tuple(
        OpenedHand(
            points.index(score) + 1,  # equal scores share a rank
            names.labels[played.ids[seat]],
            arranged(played.hand.seats[seat].cards, record.scores[seat]),
            score,
            record.nets[seat],
            winner=seat in record.winners,
        )
        for seat, score in zip(seats, points, strict=True)
    )
    return Showdown(tr.faces, opened) if opened else None


def own_cards(tr: Translator, entry: Entry) -> str:
    record: HandRecord = entry.record
    seat = record.played.ids.index(entry.person)
    cards = tr.cards(arranged(record.played.hand.seats[seat].cards, record.scores[seat]))
    return f"{cards} 🏆" if record.tournament else cards


def history_page(tr: Translator, entry: Entry) -> Html:
    played: TableHand = entry.record.played
    names = roster(tr, played.players, entry.names)
    earlier = len(played.hand.log) - MOST_MOVES
    skipped = tr("history.earlier", count=earlier) if earlier > 0 else None
    told = quote(lines(skipped, moves(tr, played, names, MOST_MOVES)))
    return lines(title(tr, entry.record), told, summary(tr, entry.record, names))


def _order(record: HandRecord) -> list[int]:
    """Those still in, best first, and then those who passed."""
    hand = record.played.hand
    still_in = sorted(hand.still_in, key=lambda seat: -record.scores[seat].total)
    return still_in + [index for index, seat in enumerate(hand.seats) if seat.passed]


def _won_pots(record: HandRecord) -> list[Pot]:
    return [pot for pot in record.pots if not record.is_refund(pot)]


def _player(tr: Translator, record: HandRecord, index: int, names: Roster) -> Html:
    name, net = names[record.played.ids[index]], signed(record.nets[index])
    if index in record.winners:
        tied = any(index in pot.shares and len(pot.shares) > 1 for pot in record.pots)
        key = "result.shared" if tied else "result.winner"
        line = tr(key, name=name, chips=record.taken[index], net=net)
    else:
        line = tr("result.lost", name=name, net=net)
    return lines(line, _cards(tr, record, index))


def _cards(tr: Translator, record: HandRecord, index: int) -> Html | None:
    hand, score = record.played.hand, record.scores[index]
    if not (cards := hand.seats[index].cards):
        return None
    key = "result.opened" if index in hand.opened else "result.unopened"
    return lines(
        tr(key, cards=tr.cards(arranged(cards, score)), score=score.total),
        autopassed(tr, record.played, record.played.ids[index]),
    )


def _pot(tr: Translator, record: HandRecord, names: Roster, pot: Pot) -> Html:
    ids = record.played.ids
    takers: str
    if len(pot.shares) > SHARES_NAMED:
        takers = tr("result.split", count=len(pot.shares))
    elif len(pot.shares) > 1:
        takers = ", ".join(f"{names[ids[seat]]} ({chips})" for seat, chips in pot.shares.items())
    else:
        takers = names[ids[next(iter(pot.shares))]]
    if record.is_refund(pot):
        kind = "refund"
    elif pot is record.pots[0]:
        kind = "pot" if len(_won_pots(record)) == 1 else "main_pot"
    else:
        kind = "side_pot"
    return tr(f"result.{kind}", chips=pot.chips, takers=takers)


def _capped(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    """Why the best hand won only part."""
    played, side_pots = record.played, _won_pots(record)[1:]
    for best in record.pots[0].shares:
        if side_pots and best not in side_pots[-1].contenders:
            paid = played.hand.seats[best].paid
            return tr("result.capped", name=names[played.ids[best]], chips=paid)
    return None


def _ending(tr: Translator, played: TableHand) -> Html | None:
    hand = played.hand
    if hand.cut_short:
        computers_only = all(is_computer(played.ids[seat]) for seat in hand.still_in)
        return tr("result.computers_only" if computers_only else "result.cut_short")
    could_bet = [seat for seat in hand.opened if hand.seats[seat].can_bet]
    if len(could_bet) > 1 and hand.log[-1].action is not Action.SHOW:
        return tr("result.last_circle")
    return None
