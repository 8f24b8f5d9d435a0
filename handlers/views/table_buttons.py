"""The buttons under a Yurdon table."""

from telegram import InlineKeyboardButton

from games.sessions.core.snapshots import Snapshot
from games.sessions.players.wallet import Step
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import MOST_WITH_COMPUTERS, Table, TableHand, is_computer
from games.sessions.yurdon.tables import COMPUTER_MAX_ANTE
from games.yurdon.betting import MOST_OFFERS
from games.yurdon.hand import Action, Move
from handlers import buttons
from handlers.buttons import Colour, Row, in_rows
from handlers.text.translator import Translator
from handlers.views import chips, tournament
from handlers.views.guide import PAGES
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import roster

MOVE_ROWS = MOST_OFFERS // 2
HALF_ROW = 13  # letters that fit on a small phone
_COLOURS: dict[Action, Colour] = {Action.PASS: "danger", Action.SHOW: "success"}


def in_hand(tr: Translator, snapshot: Snapshot, table: Table, played: TableHand) -> list[Row]:
    """Always as many rows. A chat is anchored at its foot, so only then does My cards stay put."""
    moves, seats = _in_rows(played), _seat_buttons(tr, snapshot, table)
    if len(moves) < MOVE_ROWS and len(seats) == 1:
        rules = buttons.Rules(list(PAGES).index("table"), True)
        seats.insert(0, rules.button(tr.plain("button.rules")))
    return [
        [buttons.MyCards(snapshot.session).button(tr.plain("button.my_cards"))],
        *([_move(tr, snapshot, played, move, len(row) > 1) for move in row] for row in moves),
        *([seats] if len(moves) == MOVE_ROWS else [seats[:1], seats[1:]]),
    ]


def between_hands(tr: Translator, snapshot: Snapshot, view: TableView) -> list[Row]:
    table, session = view.table, snapshot.session
    if table.tournament:
        return [_seat_buttons(tr, snapshot, table)]
    deal = buttons.Deal(session, table.played, table.ante).button(
        tr.plain("button.deal"), "primary"
    )
    computers = []
    if table.ante <= COMPUTER_MAX_ANTE and len(table.players) < MOST_WITH_COMPUTERS:
        computers += [buttons.AddComputer(session).button(tr.plain("button.add_computer"))]
    if table.computers:
        computers += [buttons.RemoveComputer(session).button(tr.plain("button.remove_computer"))]
    seats = _seat_buttons(tr, snapshot, table)
    kick = [buttons.Seats(session).button(tr.plain("button.seats"))]
    for_host = computers + kick * (len(table.players) - len(table.computers) > 1)
    return [_for_the_short(tr, snapshot, view), [deal], seats, *in_rows(for_host, 2)]


def seats_to_take(
    tr: Translator, session: int, table: Table, known: dict[int, str], host: int
) -> Screen:
    names = roster(tr, table.players, known)
    others = [player for player in table.ids if player != host and not is_computer(player)]
    choices = [buttons.Unseat(session, person).button(names[person]) for person in others]
    return Screen(tr("seat.whose"), in_rows(choices, 2))


def _for_the_short(tr: Translator, snapshot: Snapshot, view: TableView) -> Row:
    for short in view.short.values():
        if snapshot.place.private or short.step is Step.CLAIM:
            lower = buttons.TableAnte(snapshot.session, short.ante)
            return chips.step_button(tr, short, snapshot.place, lower)
    return []


def _in_rows(played: TableHand) -> list[list[Move]]:
    """The last row has Show on the left and All-in on the right, or one of them alone."""
    moves = played.offers()
    last = [move for move in moves if move.action is Action.SHOW]
    last += [move for move in moves if _is_all_in(played, move)]
    rest = [move for move in moves if move not in last]
    if len(moves) == MOST_OFFERS and len(last) == 1:
        last.insert(last[0].action is Action.SHOW, rest.pop())
    if len(moves) <= MOVE_ROWS:
        return [[move] for move in rest + last]
    paired = 2 * (len(rest) + bool(last) - MOVE_ROWS)
    pairs = [rest[start : start + 2] for start in range(0, paired, 2)]
    return [row for row in (*pairs, *([move] for move in rest[max(paired, 0) :]), last) if row]


def _is_all_in(played: TableHand, move: Move) -> bool:
    assert played.to_act is not None
    return move.chips == played.seat_of(played.to_act).left and move.action is not Action.SHOW


def _seat_buttons(tr: Translator, snapshot: Snapshot, table: Table) -> Row:
    if table.tournament:
        return tournament.play_buttons(tr, snapshot, table.tournament)
    join = buttons.Join(snapshot.session).button(tr.plain("button.join"))
    leave = buttons.Leave(snapshot.session).button(tr.plain("button.leave"))
    return [leave] if snapshot.place.private else [join, leave]


def _move(
    tr: Translator, snapshot: Snapshot, played: TableHand, move: Move, half_row: bool
) -> InlineKeyboardButton:
    key = f"button.{'all_in' if _is_all_in(played, move) else move.action}"
    text = tr.plain(key, chips=move.chips)
    if half_row and len(text) > HALF_ROW:  # Telegram cuts the end off, so the price goes first
        text = f"{move.chips} {tr.plain(key, chips='').strip().lower()}"
    step, show = len(played.hand.log), move.action is Action.SHOW
    data = buttons.Move(snapshot.session, played.number, step, move.chips, show)
    return data.button(text, _COLOURS.get(move.action))
