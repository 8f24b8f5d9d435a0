"""A Yurdon table's message: waiting for players, in mid-hand, or showing a result."""

from games.sessions.snapshots import Snapshot
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.seating import OTHER_ANTE
from games.sessions.yurdon.state import Table, TableHand, is_computer
from games.yurdon.betting import options
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS, ranks_for
from games.yurdon.hand import MAX_STACK_ANTES, Action
from handlers.screen import Screen
from handlers.text.markup import Html, join, lines, paragraphs, quote
from handlers.text.translator import Translator
from handlers.views import chips, table_buttons, yurdon_result
from handlers.views.yurdon_hand import Roster, moves, own_cards, roster

LAST_MOVES = 3
MOST_LAST_MOVES = 8


def screen(tr: Translator, snapshot: Snapshot, view: TableView) -> Screen:
    table = view.table
    played = view.result.played if view.result else table.current
    names = roster(tr, (*(played.players if played else ()), *table.players), view.names)
    private = snapshot.place.private
    if view.result:
        text = paragraphs(
            yurdon_result.summary(tr, view.result, names),
            _last_moves(tr, view.result.played, names),
            _next_hand(tr, view, names, private) if snapshot.live else None,
        )
        rows = table_buttons.between_hands(tr, snapshot, view) if snapshot.live else []
        picture = yurdon_result.picture(tr, view.result, names) if snapshot.style.pictures else None
        return Screen(text, rows, picture, keep=f"result {snapshot.result}")
    if table.current:
        body = _running(tr, snapshot, table.current, names)
        rows = table_buttons.in_hand(tr, snapshot, table.current)
    else:
        body = _waiting(tr, view, names, private)
        rows = table_buttons.between_hands(tr, snapshot, view)
    return Screen(_with_notice(tr, snapshot, table, names, body), rows)


def _with_notice(
    tr: Translator, snapshot: Snapshot, table: Table, names: Roster, body: Html
) -> Html:
    if snapshot.reminded and table.current and table.current.to_act:
        return paragraphs(tr("table.reminder", name=names.mention(table.current.to_act)), body)
    if snapshot.notice == OTHER_ANTE and not table.closing:
        return paragraphs(body, tr("table.other_ante", ante=table.ante))
    return body


def _waiting(tr: Translator, view: TableView, names: Roster, private: bool) -> Html:
    table = view.table
    title = tr("table.title", ante=table.ante)
    if table.closing:
        return paragraphs(title, tr(f"table.closed.{table.closing}"))
    seats = (
        tr("table.sitter", number=number, name=_sitter(tr, view, names, player))
        for number, player in enumerate(table.ids, 1)
    )
    step = ("ready" if len(table.players) >= MIN_PLAYERS else "waiting") + "_private" * private
    return paragraphs(
        lines(title, None if table.played else tr("table.pitch")),
        lines(tr("table.seats", taken=len(table.players), most=MAX_PLAYERS), *seats),
        lines(tr(f"table.{step}"), _short_of_chips(tr, view, private)),
    )


def _running(tr: Translator, snapshot: Snapshot, played: TableHand, names: Roster) -> Html:
    view, private = snapshot.view, snapshot.place.private
    hand, table = played.hand, view.table
    assert hand.turn is not None
    player, ranks = played.ids[hand.turn], ranks_for(len(hand.seats))
    waiting = [p for p in table.ids if p not in played.ids or p in played.left]
    sized = any(option.least < option.most for option in options(hand))
    return paragraphs(
        lines(
            tr("table.hand", number=played.number, ante=hand.ante),
            tr("table.deck", low=tr.cards(ranks[:1]), high=tr.cards(ranks[-1:])),
        ),
        lines(*(_seat(tr, played, index, names) for index in range(len(hand.seats)))),
        lines(
            tr("table.pot" if hand.stake else "table.pot_only", pot=hand.pot, stake=hand.stake),
            _last_moves(tr, played, names),
        ),
        lines(
            own_cards(tr, hand.seats[hand.turn].cards) if private else None,
            tr("table.turn", name=names[player] if private else names.mention(player)),
            _countdown(tr, snapshot),
        ),
        lines(
            _tip(tr, played),
            tr("table.other_amount" + "_private" * private) if sized else None,
            _listed(tr, "table.next_hand", view, names, waiting),
            tr("table.closing") if table.closing else None,
        ),
    )


def _tip(tr: Translator, played: TableHand) -> Html | None:
    """What a newcomer wonders at this point."""
    hand = played.hand
    if not hand.log and played.number == 1:
        return tr("table.first_turn", most=MAX_STACK_ANTES)
    if any(option.action is Action.SHOW for option in options(hand)):
        return None
    if len(hand.still_in) > 2:
        return tr("table.show_needs_two")
    return None if hand.stake else tr("table.show_needs_bet")


def _seat(tr: Translator, played: TableHand, index: int, names: Roster) -> Html:
    hand, player = played.hand, played.ids[index]
    seat = hand.seats[index]
    if seat.passed:
        state = "passed"
    elif seat.all_in:
        state = "all_in"
    else:
        state = "to_act" if index == hand.turn else "in"
    marks = (
        tr("table.dealer") if index == len(hand.seats) - 1 else None,
        tr("table.leaving") if player in played.left and not seat.passed else None,
    )
    line = tr(f"table.seat.{state}", name=names[player], chips=seat.left or seat.paid)
    return join(" · ", (line, *marks))


def _last_moves(tr: Translator, played: TableHand, names: Roster) -> Html:
    # Computers move at once, so the list is long enough to show what they all did.
    computers = sum(map(is_computer, played.ids))
    return quote(moves(tr, played, names, min(max(LAST_MOVES, computers + 1), MOST_LAST_MOVES)))


def _countdown(tr: Translator, snapshot: Snapshot) -> Html | None:
    if snapshot.deadline is None:
        return None
    return tr(
        "table.countdown",
        unix=int(snapshot.deadline),
        seconds=max(0, round(snapshot.deadline - snapshot.now)),
    )


def _next_hand(tr: Translator, view: TableView, names: Roster, private: bool) -> Html:
    table = view.table
    if table.closing:
        return tr(f"table.closed.{table.closing}")
    seated = _listed(tr, "table.seated", view, names, table.ids)
    return lines(seated or tr("table.empty"), _short_of_chips(tr, view, private))


def _listed(
    tr: Translator, key: str, view: TableView, names: Roster, players: list[int]
) -> Html | None:
    listed = join(", ", (_sitter(tr, view, names, player) for player in players))
    return tr(key, names=listed) if players else None


def _sitter(tr: Translator, view: TableView, names: Roster, player: int) -> str:
    return tr("table.sits_out", name=names[player]) if player in view.short else names[player]


def _short_of_chips(tr: Translator, view: TableView, private: bool) -> Html | None:
    """In a group, Join and Deal tell each person their own step."""
    for short in view.short.values():
        step = chips.advice(tr, short) if private else None
        return lines(tr("table.short", least=short.needed), step)
    return None
