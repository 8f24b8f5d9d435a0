"""The buttons under a Yurdon table."""

from telegram import InlineKeyboardButton

from games.sessions.snapshots import Snapshot
from games.sessions.yurdon.seating import COMPUTER_MAX_ANTE
from games.sessions.yurdon.state import Table, TableHand
from games.yurdon.betting import MOST_OFFERS, offers
from games.yurdon.deck import MAX_PLAYERS
from games.yurdon.hand import Action, Move
from handlers import buttons
from handlers.buttons import Colour, Row, in_rows
from handlers.text.translator import Translator

MOVE_ROWS = MOST_OFFERS // 2
_COLOURS: dict[Action, Colour] = {Action.PASS: "danger", Action.SHOW: "success"}


def in_hand(tr: Translator, snapshot: Snapshot, played: TableHand) -> list[Row]:
    """Always as many rows. A chat is anchored at its foot, so only then does My cards stay put."""
    loose = [_move(tr, snapshot, played, move) for move in offers(played.hand)]
    seats = _seat_buttons(tr, snapshot)
    pairs = 2 * max(0, len(loose) - MOVE_ROWS)
    return [
        [buttons.MyCards(snapshot.session).button(tr.plain("button.my_cards"))],
        *in_rows(loose[:pairs], 2),
        *in_rows(loose[pairs:], 1),
        *in_rows(seats, 2 if len(loose) >= MOVE_ROWS else 1),
    ]


def between_hands(tr: Translator, snapshot: Snapshot, table: Table) -> list[Row]:
    if table.closed:
        return []
    deal = buttons.Deal(snapshot.session, table.played).button(tr.plain("button.deal"), "primary")
    computers = []
    if table.ante <= COMPUTER_MAX_ANTE and len(table.players) < MAX_PLAYERS:
        computers += [buttons.AddComputer(snapshot.session).button(tr.plain("button.add_computer"))]
    if table.computers:
        remove = tr.plain("button.remove_computer")
        computers += [buttons.RemoveComputer(snapshot.session).button(remove)]
    return [[deal], _seat_buttons(tr, snapshot), computers]


def _seat_buttons(tr: Translator, snapshot: Snapshot) -> Row:
    join = buttons.Join(snapshot.session).button(tr.plain("button.join"))
    leave = buttons.Leave(snapshot.session).button(tr.plain("button.leave"))
    return [leave] if snapshot.place.private else [join, leave]


def _move(
    tr: Translator, snapshot: Snapshot, played: TableHand, move: Move
) -> InlineKeyboardButton:
    hand, show = played.hand, move.action is Action.SHOW
    assert hand.turn is not None
    all_in = move.chips == hand.seats[hand.turn].left and not show
    text = tr.plain(f"button.{'all_in' if all_in else move.action}", chips=move.chips)
    data = buttons.Move(snapshot.session, played.number, len(hand.log), move.chips, show)
    return data.button(text, _COLOURS.get(move.action))
