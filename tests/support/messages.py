"""What a game's message shows, read without leaning on its wording."""

import re

from handlers import buttons
from tests.support.text import says

_SEAT = re.compile(
    r"^(?:[👉⏰] )?(?P<name>(?![💰🔥💡])[^:·\n]+?) "
    r"(?P<left>\d+)(?: \(\+(?P<aside>\d+)\))?(?: · .*)?$",
    re.M,
)


def is_live(message):
    """Whether it has buttons, other than the one that a closed table keeps."""
    return any(b.data != buttons.InviteMe().pack() for row in message.buttons for b in row)


def is_running(message):
    """Whether it is a Yurdon table in mid-hand."""
    drawn = (buttons.parse(button.data) for row in message.buttons for button in row)
    return any(isinstance(data, buttons.Move) for data in drawn)


def player_to_act(message):
    """A running table's last mention, or in private the one person. None between hands."""
    if not is_running(message):
        return None
    chat, mentioned = message.chat, [e.user_id for e in message.entities if e.user_id]
    return chat.members[chat.id if chat.type == "private" else mentioned[-1]]


def seat_lines(shown):
    """A match for each player of a running hand who can still bet. The title is no seat."""
    text = shown.text.partition("\n")[2] if hasattr(shown, "text") else shown
    return list(_SEAT.finditer(text))


def is_result(message):
    """Whether it tells how a Yurdon hand ended."""
    return bool(says(message, "result.winner") or says(message, "result.shared"))


def has_ante(table, ante):
    return bool(says(table, "table.circle_of" if is_running(table) else "table.title", ante=ante))


def place_of(message, text):
    """A button's row, counted from the foot as a chat is anchored, and its middle's way across."""
    for up, row in enumerate(reversed(message.buttons)):
        for across, button in enumerate(row):
            if button.is_labelled(text):
                return up, (across + 0.5) / len(row)
    raise LookupError(text)


def button_at(message, place):
    up, across = place
    row = message.buttons[-1 - up] if up < len(message.buttons) else []
    return row[int(across * len(row))] if row else None


def but_for_stubs(chat):
    """The bot's messages, without the lines that stand for a table's old copies."""
    return [message for message in chat.bot_messages if not says(message, "table.moved")]


def is_hand(table, number, ante):
    return bool(
        says(table, "table.hand", number=number) or says(table, "tournament.hand", number=number)
    ) and has_ante(table, ante)
