"""Decides what becomes of a display's old messages, and when. Delivery then works off the list."""

from dataclasses import replace

from games.sessions.core.delivery import Delivery, Posted, ShownResult, Traces
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import Transaction
from storage import old_messages
from storage.old_messages import Fate, OldMessage

SEEN_AFTER = 8  # seconds, for which a result stays however soon the next hand comes
LINES_WAIT = 20  # seconds, in the hope of going in one call with a result
LONGEST_TRACES = 800  # letters, which leaves room in a caption for names to grow


def after_replacing(tx: Transaction, old: Delivery, snapshot: Snapshot, posted: Posted) -> Delivery:
    """A record keeps its place, without buttons. Any other message was only a copy."""
    chat, copies = snapshot.place.chat, old.copies
    in_hand = bool(old.turn and snapshot.turn)
    # In a group the bot never hears a reply to a deleted message, so a copy lasts a circle as one
    # line. Each turn may make two: itself, and its reminder.
    most = 2 * snapshot.circle + 1 if in_hand and snapshot.circle else 0
    if old.message_id not in (None, posted.message_id):
        assert old.message_id
        replaced = OldMessage(chat, old.message_id, Fate.DELETED, tx.now, tx.now, snapshot.session)
        if old.is_other_record(posted.keep):
            if old.has_buttons:
                old_messages.add(tx.db, replaced._replace(fate=Fate.NO_BUTTONS))
        elif most and not snapshot.place.private:
            old_messages.add(tx.db, replaced._replace(fate=Fate.ONE_LINE))
            copies = (*copies, replaced.id)
        else:
            old_messages.add(tx.db, replaced)
    going = max(0, len(copies) - most)
    for copy in copies[:going]:
        old_messages.add(tx.db, OldMessage(chat, copy, Fate.DELETED, tx.now, tx.now + LINES_WAIT))
    return replace(old, copies=copies[going:])


def after_moving_on(tx: Transaction, old: Delivery, snapshot: Snapshot, posted: Posted) -> Delivery:
    """A result goes once a later hand or result is up. The last of a game stays."""
    if not (snapshot.open and (snapshot.turn or snapshot.result)):
        return old
    last, shown = old.last_result, None
    if last and last.hand != snapshot.result and last.message_id != posted.message_id:
        old = _without_result(tx, old, snapshot, last)
    if snapshot.result and posted.trace is not None:
        is_photo = posted.picture is not None
        shown = ShownResult(snapshot.result, posted.message_id, tx.now, is_photo, posted.trace)
    return replace(old, last_result=shown)


def _without_result(
    tx: Transaction, old: Delivery, snapshot: Snapshot, result: ShownResult
) -> Delivery:
    """What is worth keeping of a table's results gathers in one message."""
    seen_at = max(tx.now, result.at + SEEN_AFTER)
    gone = OldMessage(
        snapshot.place.chat, result.message_id, Fate.DELETED, seen_at, seen_at, snapshot.session
    )
    if not result.trace:
        old_messages.add(tx.db, gone)
        return old
    traces = Traces(result.message_id, (result.hand,), result.trace)
    if (earlier := old.traces) and earlier.length + traces.length <= LONGEST_TRACES:
        traces = Traces(gone.id, earlier.hands + traces.hands, earlier.length + traces.length)
        old_messages.add(tx.db, gone._replace(id=earlier.message_id))
    line = gone._replace(fate=Fate.ONE_LINE, is_photo=result.is_photo, hands=traces.hands)
    old_messages.add(tx.db, line)
    return replace(old, traces=traces)


def add(tx: Transaction, chat: int, message_id: int, fate: Fate) -> float | None:
    """One that no display will come back for. Returns when the chat's list is next due."""
    return replace_entries(tx, chat, [], [OldMessage(chat, message_id, fate, tx.now, tx.now)])


def replace_entries(
    tx: Transaction, chat: int, done: list[OldMessage], still_owed: list[OldMessage]
) -> float | None:
    old_messages.remove(tx.db, done)
    for old in still_owed:
        old_messages.add(tx.db, old)
    return old_messages.next_due(tx.db, chat)
