"""The text of a Yurdon table in mid-hand.

A chat is anchored at its foot, so the less a line matters, the higher it stands. Players are
listed in the order of their last moves, which ends with the one to act.
"""

from games.sessions.core.snapshots import Snapshot
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import Table, TableHand
from games.yurdon.deck import ranks_for
from games.yurdon.hand import MAX_STACK_ANTES
from handlers.text.markup import Html, join, lines, signed
from handlers.text.translator import Translator
from handlers.views import fairness, small_phone, tournament
from handlers.views.yurdon_hand import Roster, mention, own_cards, passes, worded


def text(
    tr: Translator,
    snapshot: Snapshot,
    view: TableView,
    names: Roster,
    notice: Html | None,
    button_rows: int,
) -> Html:
    table, viewer, played = view.table, view.viewer, view.table.current
    assert played
    assert played.to_act is not None
    hand, player = played.hand, played.to_act
    room = _room(view)
    after = played.ids.index(player) + 1
    in_order = (*played.ids[after:], *played.ids[: after - 1])
    rivals = [rival for rival in in_order if not played.seat_of(rival).passed]

    def seat(who: int) -> Html:
        return small_phone.one_line(
            lambda name: _seat(tr, view, played, who, _called(tr, snapshot, view, who, name)),
            names,
            [who],
            room,
        )

    status, deck, tip = (
        tournament.status(tr, view),
        _deck(tr, table, played),
        _tip(tr, view, played),
    )
    parts = (
        _title(tr, table, played),
        fairness.promise(tr, snapshot.username, view.hash) if view.hash else None,
        status,
        _last_hand(tr, table, names, room),
        deck,
        tip,
        _after_this_hand(tr, view, played, names),
        passes(tr, played, lambda who: names[who]),
        *map(seat, rivals),
        tr("table.pot" if hand.stake else "table.pot_only", pot=hand.pot, stake=hand.stake),
        notice,
        own_cards(tr, played, viewer) if viewer and viewer in played.ids else None,
        seat(player),
        _clock(tr, snapshot, table, player)
        if viewer in (None, player)
        else _their_turn(tr, played, names, room),
    )
    return small_phone.fitted(parts, (deck, tip, status), room, button_rows)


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
    hand = played.hand
    circle, most = 1 + sum(line.seat == hand.turn for line in hand.log), hand.rules.circles
    key = "last_circle" if hand.last_circle else "circle_of" if most else "circle"
    number = tr("tournament.hand" if table.tournament else "table.hand", number=played.number)
    return join(" · ", (number, tr(f"table.{key}", ante=hand.ante, circle=circle, most=most or 0)))


def _last_hand(tr: Translator, table: Table, names: Roster, room: float) -> Html | None:
    if table.last_hand is None:
        return None
    winners = table.last_hand.winners

    def line(*named: str) -> Html:
        if len(named) > 1:
            return tr("table.last_tie", names=", ".join(named))
        return tr("table.last_hand", name=named[0], net=signed(sum(winners.values())))

    return small_phone.one_line(line, names, [*winners], room)


def _deck(tr: Translator, table: Table, played: TableHand) -> Html | None:
    """When it is not the last hand's."""
    ranks = ranks_for(len(played.players))
    if table.last_hand and ranks_for(table.last_hand.seats) == ranks:
        return None
    return tr("table.deck", low=tr.cards(ranks[:1]), high=tr.cards(ranks[-1:]))


def _aside(table: Table, played: TableHand, player: int) -> int:
    """Tournament chips beyond the hand's stack."""
    return table.tournament.chips[player] - played.seat_of(player).stack if table.tournament else 0


def _called(tr: Translator, snapshot: Snapshot, view: TableView, player: int, name: str) -> str:
    """The player to act is pointed at, wherever they are the reader."""
    assert view.table.current
    if player != view.table.current.to_act or view.viewer not in (None, player):
        return name
    key = "table.reminder" if snapshot.reminded else "table.turn"
    return tr(key, name=name if view.viewer else mention(player, name))


def _seat(tr: Translator, view: TableView, played: TableHand, player: int, name: str) -> Html:
    table, seat, index = view.table, played.seat_of(player), played.ids.index(player)
    last = next((line for line in reversed(played.hand.log) if line.seat == index), None)
    aside = f" (+{beyond})" if (beyond := _aside(table, played, player)) else ""
    if seat.all_in:
        key, chips = "table.seat.all_in", last.chips if last else seat.paid
    elif last:
        key, chips = f"move.{last.action}", last.chips
    else:
        key, chips = "table.seat.in", seat.left
    line = tr(key, name=name, chips=chips, left=seat.left, aside=aside)
    mark = None
    if player in played.left:
        mark = "table.away" if player in table.away else "table.leaving"
    elif last is None and player == played.ids[-1]:
        mark = "table.dealer"
    line = join(" · ", (line, mark and tr(mark)))
    if player != played.to_act or view.viewer not in (None, player):
        return line
    # Beside "your turn", their own last move is told only if there is room.
    whole = join(" · ", (line, tr("table.to_act")))
    bare = tr("table.seat.in", name=name, chips=seat.left, left=seat.left, aside=aside)
    fits = small_phone.width(whole) <= _room(view)
    return whole if fits else join(" · ", (bare, tr("table.to_act")))


def _room(view: TableView) -> float:
    return small_phone.PRIVATE_WIDTH if view.viewer else small_phone.GROUP_WIDTH


def _their_turn(tr: Translator, played: TableHand, names: Roster, room: float) -> Html:
    assert played.to_act is not None
    key = "friends.overdue" if played.overdue else "table.their_turn"
    return small_phone.one_line(lambda name: tr(key, name=name), names, [played.to_act], room)


def _clock(tr: Translator, snapshot: Snapshot, table: Table, player: int) -> Html | None:
    if snapshot.deadline is None:
        return None
    at_stake = tr("table.seat_at_stake") if table.seat_at_stake(player) else None
    if table.current and table.at_own_pace:
        return at_stake or (tr("friends.may_be_skipped") if table.current.overdue else None)
    seconds = max(0, round(snapshot.deadline - snapshot.now))
    return lines(at_stake, tr("table.countdown", unix=int(snapshot.deadline), seconds=seconds))


def _tip(tr: Translator, view: TableView, played: TableHand) -> Html | None:
    """A newcomer gets another with each hand and each circle."""
    if any(_aside(view.table, played, played.ids[index]) for index in played.hand.still_in):
        return tr("table.tips", tip=tr("table.aside", most=MAX_STACK_ANTES))
    if not view.newcomer:
        return None
    tips = worded(tr, view.table, "table.tip_list").splitlines()
    shown = played.number - 1 + len(played.hand.log) // len(played.players)
    return tr("table.tips", tip=Html(tips[shown % len(tips)]))


def _after_this_hand(tr: Translator, view: TableView, played: TableHand, names: Roster) -> Html:
    table = view.table
    waiting = [p for p in table.ids if p not in played.ids or p in played.left]
    kicked = join(", ", (names[player] for player in played.kicked if player in played.ids))
    return lines(
        tr("table.kicked", names=kicked) if kicked else None,
        listed(tr, "table.next_hand", view, names, [p for p in waiting if p not in table.away]),
        changes(tr, view),
        tr("tournament.pausing") if table.paused and not table.closing else None,
        tr("table.closing") if table.closing else None,
    )
