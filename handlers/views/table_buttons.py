"""The buttons under a Yurdon table. Counted from the foot, each keeps its place.

The bottom row never holds a move, and Deal, Start, Resume and My cards take turns at its right
end. Pass is on the left of the row above.
"""

from telegram import InlineKeyboardButton

from games.sessions.core.snapshots import Snapshot
from games.sessions.players.wallet import Step
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import (
    MOST_WITH_COMPUTERS,
    TOURNAMENT,
    Table,
    TableHand,
)
from games.sessions.yurdon.tables import COMPUTER_MAX_ANTE
from games.yurdon.betting import MOST_OFFERS
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import Action, Move
from handlers import buttons
from handlers.buttons import Colour, Row, in_rows
from handlers.text.translator import Translator
from handlers.views import chips
from handlers.views.guide import PAGES
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import roster

_COLOURS: dict[Action, Colour] = {Action.PASS: "danger", Action.SHOW: "success"}


def in_hand(tr: Translator, snapshot: Snapshot, view: TableView, played: TableHand) -> list[Row]:
    table, viewer = view.table, view.viewer
    foot = _foot(tr, snapshot, view, _corner(tr, snapshot, view))
    if viewer and not (played.can_bet(viewer) and viewer not in played.left):
        return [foot]
    pass_, *paid = played.offers()
    paid.sort(key=lambda move: (_is_all_in(played, move), move.action is Action.SHOW))
    beside_pass = [_pause(tr, snapshot, table)] if _pauses_above(table) else []
    # A friend's Pass has a row to itself, as it is there out of turn too.
    if len(paid) + bool(beside_pass or table.link) >= MOST_OFFERS:
        paid.remove(max((m for m in paid[:-1] if m.action is Action.RAISE), key=lambda m: m.chips))
    first, *others = (_move(tr, snapshot, played, move) for move in (pass_, *paid))
    if table.link:
        rows = [[first], *in_rows(others if viewer == played.to_act else [], 2)]
    else:
        rows = in_rows([first, *beside_pass, *others], 2)
    return [*reversed(rows), foot]


def between_hands(tr: Translator, snapshot: Snapshot, view: TableView) -> list[Row]:
    table, session = view.table, snapshot.session
    if table.paused and table.in_group:
        return [_foot(tr, snapshot, view, _pause(tr, snapshot, table))]
    if table.tournament:
        above = [rules_button(tr), _pause(tr, snapshot, table)] if _pauses_above(table) else []
        return [above, _foot(tr, snapshot, view, _corner(tr, snapshot, view))]
    deal = buttons.Deal(session, table.played, table.ante).button(
        tr.plain("button.deal"), "primary"
    )
    if table.link:
        return [_for_the_short(tr, snapshot, view), _friends_foot(tr, snapshot, view, deal)]
    computers = []
    if table.ante <= COMPUTER_MAX_ANTE and len(table.players) < MOST_WITH_COMPUTERS:
        computers += [buttons.AddComputer(session).button(tr.plain("button.add_computer"))]
    if table.computers:
        computers += [buttons.RemoveComputer(session).button(tr.plain("button.remove_computer"))]
    return [_for_the_short(tr, snapshot, view), computers, _foot(tr, snapshot, view, deal)]


def review(tr: Translator, view: TableView) -> Row:
    return [buttons.Review(view.review).button(tr.plain("button.review"))] if view.review else []


def seat_buttons(tr: Translator, snapshot: Snapshot, view: TableView, price: int = 0) -> Row:
    """A group has both, as anyone may tap. One person has whichever they can use."""
    table, viewer = view.table, view.viewer
    label = tr.plain("button.join_paid" if price else "button.join", chips=price)
    join = (buttons.Enter if table.tournament else buttons.Join)(snapshot.session).button(label)
    leave = buttons.Leave(snapshot.session).button(tr.plain("button.leave"))
    if viewer is None:
        return [join, leave]
    if table.solo or viewer in table.present:
        return [leave]
    if table.tournament is None:  # they are leaving, and can take that back
        return [join]
    may_join = viewer in table.ids or table.tournament.takes_entries(table.played)
    return [join, leave] if may_join else [leave]


def seats_to_take(
    tr: Translator, session: int, people: list[int], known: dict[int, str], host: int
) -> Screen:
    names = roster(tr, (), known, people)
    others = [person for person in people if person != host]
    choices = [buttons.Unseat(session, person).button(names[person]) for person in others]
    return Screen(tr("seat.whose"), in_rows(choices, 2))


def _for_the_short(tr: Translator, snapshot: Snapshot, view: TableView) -> Row:
    for person, short in view.short.items():
        may_help = view.table.solo or short.step is Step.CLAIM
        if may_help and view.viewer in (None, person):
            lower = buttons.TableAnte(snapshot.session, short.ante)
            return chips.step_button(tr, short, snapshot.place, lower)
    return []


def _is_all_in(played: TableHand, move: Move) -> bool:
    assert played.to_act is not None
    return move.chips == played.seat_of(played.to_act).left and move.action is not Action.SHOW


def _foot(tr: Translator, snapshot: Snapshot, view: TableView, corner: InlineKeyboardButton) -> Row:
    return [*seat_buttons(tr, snapshot, view), *review(tr, view), corner]


def _friends_foot(
    tr: Translator, snapshot: Snapshot, view: TableView, deal: InlineKeyboardButton
) -> Row:
    table, seats = view.table, seat_buttons(tr, snapshot, view)
    if len(table.players) < MIN_PLAYERS:
        return [*seats, rules_button(tr)]
    if not table.played and view.viewer and table.hosted_by(view.viewer):
        seats.append(buttons.Play(TOURNAMENT).button(tr.plain("friends.as_tournament")))
    return [*seats, deal]


def _corner(tr: Translator, snapshot: Snapshot, view: TableView) -> InlineKeyboardButton:
    """In private the cards are printed, so there is no need for My cards."""
    table, viewer = view.table, view.viewer
    if viewer is None:
        return buttons.MyCards(snapshot.session).button(tr.plain("button.my_cards"))
    if not (table.tournament and viewer in table.ids):
        return rules_button(tr)
    may_pause = table.solo or table.paused or table.tournament.may_pause(viewer)
    return _pause(tr, snapshot, table) if may_pause else rules_button(tr)


def _pauses_above(table: Table) -> bool:
    return table.tournament is not None and table.in_group


def _pause(tr: Translator, snapshot: Snapshot, table: Table) -> InlineKeyboardButton:
    label = tr.plain("button.unpause" if table.paused else "button.pause")
    return buttons.Pause(snapshot.session, not table.paused).button(label)


def rules_button(tr: Translator, short: bool = False) -> InlineKeyboardButton:
    return buttons.Rules(list(PAGES).index("table"), True).button(
        tr.plain("button.rules" + "_short" * short)
    )


def _move(
    tr: Translator, snapshot: Snapshot, played: TableHand, move: Move
) -> InlineKeyboardButton:
    key = f"button.{'all_in' if _is_all_in(played, move) else move.action}"
    step, show = len(played.hand.log), move.action is Action.SHOW
    data = buttons.Move(snapshot.session, played.number, step, move.chips, show)
    return data.button(tr.plain(key, chips=move.chips), _COLOURS.get(move.action))
