"""The text of a Yurdon table in mid-hand."""

from games.sessions.core.snapshots import Snapshot
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import Table, TableHand
from games.yurdon.betting import options
from games.yurdon.deck import ranks_for
from games.yurdon.hand import MAX_STACK_ANTES, Action
from handlers.text.markup import Html, join, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views import tournament
from handlers.views.yurdon_hand import Roster, last_moves, own_cards


def text(
    tr: Translator, snapshot: Snapshot, view: TableView, played: TableHand, names: Roster
) -> Html:
    hand, table, private = played.hand, view.table, snapshot.place.private
    assert hand.turn is not None
    player, ranks = played.ids[hand.turn], ranks_for(len(hand.seats))
    title = "tournament.hand" if table.tournament else "table.hand"
    sized = any(option.least < option.most for option in options(hand))
    return paragraphs(
        tr("table.reminder", name=names.mention(player)) if snapshot.reminded else None,
        lines(
            tr(title, number=played.number, ante=hand.ante),
            tr("table.deck", low=tr.cards(ranks[:1]), high=tr.cards(ranks[-1:])),
            tournament.status(tr, table, table.tournament, private) if table.tournament else None,
            tr("table.unranked") if table.computers and not private else None,
        ),
        lines(
            *(_seat(tr, table, played, index, names) for index in range(len(hand.seats))),
            _after_this_hand(tr, view, played, names),
        ),
        _tip(tr, table, played),
        # A small phone shows only this much above the buttons.
        lines(
            last_moves(tr, played, names),
            tr("table.pot" if hand.stake else "table.pot_only", pot=hand.pot, stake=hand.stake),
            tr("table.last_circle") if hand.last_circle else None,
            own_cards(tr, hand.seats[hand.turn].cards) if private else None,
            tr("table.turn", name=names[player] if private else names.mention(player)),
            _countdown(tr, snapshot),
            tr("table.other_amount" + "_private" * private) if sized else None,
        ),
    )


def listed(
    tr: Translator, key: str, view: TableView, names: Roster, players: list[int]
) -> Html | None:
    seated = join(", ", (sitter(tr, view, names, player) for player in players))
    return tr(key, names=seated) if players else None


def sitter(tr: Translator, view: TableView, names: Roster, player: int) -> str:
    return tr("table.sits_out", name=names[player]) if player in view.short else names[player]


def _seat(tr: Translator, table: Table, played: TableHand, index: int, names: Roster) -> Html:
    hand, player = played.hand, played.ids[index]
    seat = hand.seats[index]
    if seat.passed:
        state = "passed"
    elif seat.all_in:
        state = "all_in"
    else:
        state = "to_act" if index == hand.turn else "in"
    # A tournament shows all of everyone's chips, also those beyond the hand's stack.
    chips = table.tournament.chips[player] - seat.paid if table.tournament else seat.left
    leaving, idle = player in played.left and not seat.passed, not seat.can_bet
    marks = (
        tr("tournament.had", chips=chips) if table.tournament and chips and idle else None,
        tr("table.dealer") if index == len(hand.seats) - 1 else None,
        tr("table.away") if player in table.away else tr("table.leaving") if leaving else None,
    )
    line = tr(f"table.seat.{state}", name=names[player], chips=seat.paid if seat.all_in else chips)
    return join(" · ", (line, *marks))


def _countdown(tr: Translator, snapshot: Snapshot) -> Html | None:
    if snapshot.deadline is None:
        return None
    seconds = max(0, round(snapshot.deadline - snapshot.now))
    return tr("table.countdown", unix=int(snapshot.deadline), seconds=seconds)


def _tip(tr: Translator, table: Table, played: TableHand) -> Html | None:
    """What a newcomer wonders at this point."""
    hand = played.hand
    if not hand.log and played.number == 1 and not table.tournament:
        return tr("table.first_turn", most=MAX_STACK_ANTES)
    if hand.last_circle or any(option.action is Action.SHOW for option in options(hand)):
        return None
    if len(hand.still_in) > 2:
        return tr("table.show_needs_two")
    return None if hand.stake else tr("table.show_needs_bet")


def _after_this_hand(tr: Translator, view: TableView, played: TableHand, names: Roster) -> Html:
    table = view.table
    pausing = table.tournament and table.tournament.paused
    waiting = [p for p in table.ids if p not in played.ids or p in played.left]
    return lines(
        listed(tr, "table.next_hand", view, names, [p for p in waiting if p not in table.away]),
        tr("table.new_ante", ante=table.ante) if table.ante_changed else None,
        tr("tournament.pausing") if pausing and not table.closing else None,
        tr("table.closing") if table.closing else None,
    )
