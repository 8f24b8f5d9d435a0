"""Whether a redraw edits its message, or posts a new one at the bottom of the chat."""

from enum import Enum, auto

from games.sessions.core.snapshots import Snapshot
from handlers.views.screen import Screen

BURIED_AFTER = 28  # seconds. In privacy mode the bot cannot see chatter, so it goes by age
GLANCED_AFTER = 3  # seconds, after which a friend's result may give way to the next hand
PILE = 3  # old messages waiting to be cleared


class Placing(Enum):
    POST = auto()
    EDIT = auto()
    EDIT_FOR_NOW = auto()  # and post once the pile is smaller
    WAIT = auto()  # for that


def placing(
    snapshot: Snapshot, screen: Screen, *, covered: bool, room: bool, pile: int, own: bool
) -> Placing:
    """`covered`: one of our messages may lie below it. `own`: the chat itself caused the redraw."""
    old, has_moved = snapshot.delivery, snapshot.turn != snapshot.delivery.turn
    if snapshot.rings or _is_new_record(snapshot, screen, own):
        return Placing.POST
    if snapshot.repost_asked or old.buried:
        if pile < PILE:
            return Placing.POST
        # A move need not wait for a command's answer. But edited in out of sight of whoever
        # typed the last, it could take their retyped move for the next.
        return Placing.EDIT_FOR_NOW if has_moved and not old.buried else Placing.WAIT
    news = old.keep != screen.keep or (has_moved and not snapshot.watching)
    aged = snapshot.now - old.posted_at > BURIED_AFTER and not snapshot.place.private
    return Placing.POST if news and (covered or aged) and room and pile < PILE else Placing.EDIT


def _is_new_record(snapshot: Snapshot, screen: Screen, own: bool) -> bool:
    old, result = snapshot.delivery, snapshot.delivery.last_result
    if not (snapshot.live and old.message_id):
        return True
    # In private, a result of which nothing is to be left gives the next hand its message.
    if snapshot.turn and snapshot.place.private and result and result.message_id == old.message_id:
        return bool(result.trace) or not (own or snapshot.now - result.at >= GLANCED_AFTER)
    return old.is_other_record(screen.keep)
