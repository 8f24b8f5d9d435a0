"""How a Yurdon hand ended: the opened hands, the pots, and who won what."""

from games.sessions.history import Entry
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import TableHand, is_computer
from games.yurdon.pots import Pot
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.text.markup import Html, join, lines, paragraphs, quote, signed
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import Roster, arranged, moves, roster, scored

MOST_MOVES = 30  # on a page of history
WINNERS_NAMED = 2  # a pot's line; more could outgrow a message at a full table


def summary(tr: Translator, record: HandRecord, names: Roster) -> Html:
    played, hand, found = record.played, record.played.hand, record.pots
    best = list(found[0].shares)
    taken = sum(map(record.won, best))
    if len(best) == 1:
        headline = tr("result.winner", name=names[played.ids[best[0]]], chips=taken)
    else:
        headline = tr("result.shared", chips=taken, count=len(best))
    results = (_player(tr, record, seat, names) for seat in _order(record))
    unseated = join(", ", (names[player] for player in played.unseated))
    return paragraphs(
        lines(headline, tr("result.hand", number=played.number, ante=hand.ante)),
        lines(*results),
        lines(
            *(_pot(tr, played, names, found, index) for index in range(len(found))),
            _ending(tr, played),
            tr("result.unseated", names=unseated) if unseated else None,
        ),
    )


def picture(tr: Translator, record: HandRecord, names: Roster) -> Showdown | None:
    played = record.played
    opened = tuple(
        OpenedHand(
            rank,
            names.labels[played.ids[seat]],
            arranged(played.hand.seats[seat].cards, record.scores[seat]),
            record.scores[seat].total,
            record.nets[seat],
            winner=seat in record.winners,
        )
        for rank, seat in enumerate(_order(record)[: len(played.hand.opened)], 1)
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
    return paragraphs(summary(tr, entry.record, names), told)


def _order(record: HandRecord) -> list[int]:
    """Those still in, best first, and then those who passed."""
    hand = record.played.hand
    still_in = sorted(hand.still_in, key=lambda seat: -record.scores[seat].total)
    return still_in + [index for index, seat in enumerate(hand.seats) if seat.passed]


def _player(tr: Translator, record: HandRecord, index: int, names: Roster) -> Html:
    played = record.played
    seat = played.hand.seats[index]
    state = "passed" if seat.passed else "won" if index in record.winners else "lost"
    line = tr(f"result.{state}", name=names[played.ids[index]], net=signed(record.nets[index]))
    if not seat.cards:
        return line
    key = "result.opened" if index in played.hand.opened else "result.unopened"
    return lines(line, tr(key, **scored(tr, seat.cards, record.scores[index])))


def _pot(
    tr: Translator, played: TableHand, names: Roster, found: tuple[Pot, ...], index: int
) -> Html:
    pot = found[index]
    takers: str
    if len(pot.shares) > WINNERS_NAMED:
        takers = tr("result.split", count=len(pot.shares))
    elif len(pot.shares) > 1:
        shares = pot.shares.items()
        takers = ", ".join(f"{names[played.ids[seat]]} ({chips})" for seat, chips in shares)
    else:
        takers = names[played.ids[next(iter(pot.shares))]]
    kind = "pot" if len(found) == 1 else "side_pot" if index else "main_pot"
    if index and len(pot.contenders) == 1:
        kind = "uncontested"
    return tr(f"result.{kind}", chips=pot.chips, takers=takers)


def _ending(tr: Translator, played: TableHand) -> Html | None:
    if not played.hand.opened:
        return tr("result.unshown")
    if not played.hand.cut_short:
        return None
    computers_only = all(is_computer(played.ids[seat]) for seat in played.hand.still_in)
    return tr("result.computers_only" if computers_only else "result.cut_short")
