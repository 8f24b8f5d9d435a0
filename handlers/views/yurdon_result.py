"""How a Yurdon hand ended: the opened hands, the pots, and who won what."""

from babel.lists import format_list

from games.sessions.players.history import Entry
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import TableHand, is_computer
from games.yurdon.hand import Action
from games.yurdon.pots import Pot
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.text.markup import Html, join, lines, paragraphs, quote, signed
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import Roster, arranged, moves, roster, scored

MOST_MOVES = 30  # on a page of history
# More could outgrow a message at a full table.
WINNERS_NAMED = 4
SHARES_NAMED = 2  # on each pot's line


def summary(tr: Translator, record: HandRecord, names: Roster, told_moves: Html) -> Html:
    """A chat is read from its foot, so who won comes last."""
    played = record.played
    unseated = join(", ", (names[player] for player in played.unseated))
    return paragraphs(
        lines(tr("result.hand", number=played.number, ante=played.hand.ante), told_moves),
        lines(*(_player(tr, record, seat, names) for seat in _order(record))),
        lines(
            *(_pot(tr, record, names, pot) for pot in record.pots),
            _capped(tr, record, names),
            _ending(tr, played),
            tr("result.away" if record.tournament else "result.unseated", names=unseated)
            if unseated
            else None,
        ),
        _headline(tr, record, names),
    )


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
    return tr.cards(arranged(record.played.hand.seats[seat].cards, record.scores[seat]))


def history_page(tr: Translator, entry: Entry) -> Html:
    played: TableHand = entry.record.played
    names = roster(tr, played.players, entry.names)
    earlier = len(played.hand.log) - MOST_MOVES
    skipped = tr("history.earlier", count=earlier) if earlier > 0 else None
    told = quote(lines(skipped, moves(tr, played, names, MOST_MOVES)))
    return summary(tr, entry.record, names, told)


def _order(record: HandRecord) -> list[int]:
    """Those still in, best first, and then those who passed."""
    hand = record.played.hand
    still_in = sorted(hand.still_in, key=lambda seat: -record.scores[seat].total)
    return still_in + [index for index, seat in enumerate(hand.seats) if seat.passed]


def _headline(tr: Translator, record: HandRecord, names: Roster) -> Html:
    taken, ids = record.taken, record.played.ids
    if len(taken) > 1 and all(pot.shares.keys() == taken.keys() for pot in _won_pots(record)):
        sharing = [names[ids[seat]] for seat in taken]
        listed = format_list(sharing, locale=tr.language)
        if len(sharing) > WINNERS_NAMED:
            listed = ", ".join(sharing[:WINNERS_NAMED]) + "…"
        return tr("result.shared", names=listed, chips=sum(taken.values()))
    ahead = [seat for seat in taken if seat in record.winners][:WINNERS_NAMED]
    return lines(*(tr("result.winner", name=names[ids[s]], chips=taken[s]) for s in ahead))


def _won_pots(record: HandRecord) -> list[Pot]:
    return [pot for pot in record.pots if not record.is_refund(pot)]


def _player(tr: Translator, record: HandRecord, index: int, names: Roster) -> Html:
    played, net = record.played, record.nets[index]
    seat = played.hand.seats[index]
    state = "passed" if seat.passed else "won" if net > 0 else "lost"
    line = tr(f"result.{state}", name=names[played.ids[index]], net=signed(net))
    line = join(" · ", (line, tr("result.all_in") if seat.all_in else None))
    if not seat.cards:
        return line
    key = "result.opened" if index in played.hand.opened else "result.unopened"
    return lines(line, tr(key, **scored(tr, seat.cards, record.scores[index])))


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
        kind = "side_pot" if len(pot.contenders) > 1 else "uncontested"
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
    if not hand.opened:
        return tr("result.unshown")
    could_bet = [seat for seat in hand.opened if hand.seats[seat].can_bet]
    if len(could_bet) > 1 and hand.log[-1].action is not Action.SHOW:
        return tr("result.last_circle")
    return None
