"""The text of a Yurdon table in mid-hand.

A chat is anchored at its foot, so the less a line matters, the higher it stands.
"""

from games.sessions.core.snapshots import Snapshot
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import Table, TableHand
from games.yurdon.deck import ranks_for
from games.yurdon.hand import MAX_STACK_ANTES, Hand
from handlers.text.markup import Html, join, lines
from handlers.text.translator import Translator
from handlers.views import fairness, tournament
from handlers.views.yurdon_hand import Roster, last_moves, own_cards, worded


def text(
    tr: Translator,
    snapshot: Snapshot,
    view: TableView,
    played: TableHand,
    names: Roster,
    notice: Html | None,
) -> Html:
    hand, table, viewer = played.hand, view.table, view.viewer
    assert hand.turn is not None
    player = played.ids[hand.turn]
    passed = join(", ", (names[p] for p in played.ids if played.seat_of(p).passed))
    return lines(
        tr("table.reminder", name=names.mention(player))
        if snapshot.reminded
        else _title(tr, table, played),
        fairness.promise(tr, snapshot.username, view.hash) if view.hash else None,
        _tips(tr, view, played),
        _after_this_hand(tr, view, played, names),
        tr("table.passed", names=passed) if passed else None,
        last_moves(tr, played, names),
        *(_seat(tr, table, played, index, names) for index in hand.still_in),
        _ante(tr, hand),
        tr("table.pot" if hand.stake else "table.pot_only", pot=hand.pot, stake=hand.stake),
        notice,
        own_cards(tr, played, viewer) if viewer and viewer in played.ids else None,
        tr("table.their_turn", name=names[player])
        if viewer not in (None, player)
        else lines(
            tr("table.turn", name=names[player] if viewer else names.mention(player)),
            _countdown(tr, snapshot),
        ),
    )


def listed(
    tr: Translator, key: str, view: TableView, names: Roster, players: list[int]
) -> Html | None:
    seated = join(", ", (sitter(tr, view, names, player) for player in players))
    return tr(key, names=seated) if players else None


def sitter(tr: Translator, view: TableView, names: Roster, player: int) -> str:
    return tr("table.sits_out", name=names[player]) if player in view.short else names[player]


def changes(tr: Translator, view: TableView) -> Html:
    """What an admin has changed for the next deal."""
    circles, seconds = view.next_rules or (0, 0)
    rules = tr(
        "table.new_circles" if circles else "table.new_no_limit", circles=circles, seconds=seconds
    )
    return lines(
        tr("table.new_ante", ante=view.table.ante) if view.table.ante_changed else None,
        rules if view.next_rules else None,
    )


def _title(tr: Translator, table: Table, played: TableHand) -> Html:
    ranks = ranks_for(len(played.players))
    deck = tr("table.deck", low=tr.cards(ranks[:1]), high=tr.cards(ranks[-1:]))
    if table.tournament:
        status = tournament.status(tr, table, table.tournament)
        return join(" · ", (tr("tournament.hand", number=played.number), deck, status))
    return join(" · ", (tr("table.hand", number=played.number), deck))


def _ante(tr: Translator, hand: Hand) -> Html:
    circle, most = 1 + sum(line.seat == hand.turn for line in hand.log), hand.rules.circles
    key = "last_circle" if hand.last_circle else "circle_of" if most else "circle"
    return tr(f"table.{key}", ante=hand.ante, circle=circle, most=most or 0)


def _aside(table: Table, played: TableHand, player: int) -> int:
    """Tournament chips beyond the hand's stack."""
    return table.tournament.chips[player] - played.seat_of(player).stack if table.tournament else 0


def _seat(tr: Translator, table: Table, played: TableHand, index: int, names: Roster) -> Html:
    player, seat = played.ids[index], played.hand.seats[index]
    state, chips = ("all_in", seat.paid) if seat.all_in else ("in", seat.left)
    line, aside = (
        tr(f"table.seat.{state}", name=names[player], chips=chips),
        _aside(table, played, player),
    )
    leaving = player in played.left
    mark = "away" if player in table.away else "leaving" if leaving else None
    mark = mark or ("dealer" if index == len(played.players) - 1 else None)
    return join(
        " · ", (Html(f"{line} (+{aside})") if aside else line, mark and tr(f"table.{mark}"))
    )


def _countdown(tr: Translator, snapshot: Snapshot) -> Html | None:
    if snapshot.deadline is None:
        return None
    seconds = max(0, round(snapshot.deadline - snapshot.now))
    return tr("table.countdown", unix=int(snapshot.deadline), seconds=seconds)


def _tips(tr: Translator, view: TableView, played: TableHand) -> Html | None:
    still_in = (played.ids[index] for index in played.hand.still_in)
    aside = any(_aside(view.table, played, player) for player in still_in)
    tips = (
        worded(tr, view.table, "table.tips") if view.newcomer else None,
        tr("table.aside", most=MAX_STACK_ANTES) if aside else None,
    )
    return Html(f"<i>{said}</i>") if (said := join(" ", tips)) else None


def _after_this_hand(tr: Translator, view: TableView, played: TableHand, names: Roster) -> Html:
    table = view.table
    waiting = [p for p in table.ids if p not in played.ids or p in played.left]
    return lines(
        listed(tr, "table.next_hand", view, names, [p for p in waiting if p not in table.away]),
        changes(tr, view),
        tr("tournament.pausing") if table.paused and not table.closing else None,
        tr("table.closing") if table.closing else None,
    )
