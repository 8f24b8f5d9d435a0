"""The buttons under a Yurdon table."""

from games.sessions.frames import Frame
from games.sessions.seating import COMPUTER_MAX_ANTE
from games.sessions.table import Dealt, Table
from games.yurdon.betting import MOST_OFFERS, offers
from games.yurdon.deck import MAX_PLAYERS
from games.yurdon.hand import Action, Move
from handlers.buttons import Button, Colour, Verb, button, in_rows
from handlers.words import Words

MOVE_ROWS = MOST_OFFERS // 2
_COLOURS: dict[Action, Colour] = {Action.PASS: "danger", Action.SHOW: "success"}


def in_hand(words: Words, frame: Frame, dealt: Dealt) -> list[list[Button]]:
    """Always as many rows. A chat is anchored at its foot, so only then does My cards stay put."""
    loose = [_move(words, frame, dealt, move) for move in offers(dealt.hand)]
    seats = _seat_buttons(words, frame)
    pairs = 2 * max(0, len(loose) - MOVE_ROWS)
    return [
        [button(words.plain("button.my_cards"), Verb.MY_CARDS, frame.session)],
        *in_rows(loose[:pairs], 2),
        *in_rows(loose[pairs:], 1),
        *in_rows(seats, 2 if len(loose) >= MOVE_ROWS else 1),
    ]


def between_hands(words: Words, frame: Frame, table: Table) -> list[list[Button]]:
    if table.closed:
        return []
    deal = button(
        words.plain("button.deal"), Verb.DEAL, frame.session, table.played, colour="primary"
    )
    computers = []
    if table.ante <= COMPUTER_MAX_ANTE and len(table.sitters) < MAX_PLAYERS:
        computers += [button(words.plain("button.add_computer"), Verb.ADD_COMPUTER, frame.session)]
    if table.computers:
        remove = words.plain("button.remove_computer")
        computers += [button(remove, Verb.REMOVE_COMPUTER, frame.session)]
    return [[deal], _seat_buttons(words, frame), computers]


def _seat_buttons(words: Words, frame: Frame) -> list[Button]:
    join = button(words.plain("button.join"), Verb.JOIN, frame.session)
    leave = button(words.plain("button.leave"), Verb.LEAVE, frame.session)
    return [leave] if frame.place.private else [join, leave]


def _move(words: Words, frame: Frame, dealt: Dealt, move: Move) -> Button:
    hand, show = dealt.hand, move.action is Action.SHOW
    assert hand.turn is not None
    all_in = move.chips == hand.seats[hand.turn].left and not show
    text = words.plain(f"button.{'all_in' if all_in else move.action}", chips=move.chips)
    data = (frame.session, dealt.number, len(hand.log), move.chips, show)
    return button(text, Verb.MOVE, *data, colour=_COLOURS.get(move.action))
