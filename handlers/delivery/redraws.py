"""Brings a display up to date with what is stored."""

import logging
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter

from games.sessions.core import delivery_state, snapshots
from games.sessions.core.delivery_state import OldMessages, Posted
from games.sessions.core.manager import Manager
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import BURIED, COVERED, TYPED, Redraw
from games.sessions.registry import KINDS
from handlers.delivery import tidying
from handlers.delivery.chat_queue import ChatQueue, Job, Priority, PutOff
from handlers.delivery.errors import PERMANENT, is_bug
from handlers.delivery.pins import Pins
from handlers.delivery.replies import Replies
from handlers.delivery.results import Results
from handlers.delivery.sender import Sender
from handlers.services.double_taps import DoubleTaps
from handlers.text.translator import USUAL, translator
from handlers.views.registry import screen_of
from handlers.views.screen import Screen
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

FAILURES_BEFORE_PAUSE = 3
# In privacy mode the bot cannot see chatter, so it goes by a message's age.
BURIED_AFTER = 25  # seconds
COPIES_WAIT = 20  # seconds, for the call that clears their result away
PILE = 3  # old copies not yet cleared, one of which goes before another is made


_Shown = tuple[Snapshot, Posted | None, Screen | None]


class Redraws:
    def __init__(
        self,
        bot: Bot,
        manager: Manager,
        sender: Sender,
        replies: Replies,
        pins: Pins,
        double_taps: DoubleTaps,
    ) -> None:
        self._pins, self._double_taps = pins, double_taps
        self._results = Results(bot, manager.clock)
        self._bot, self._manager, self._sender, self._replies = bot, manager, sender, replies
        # Posted but not yet written down. Starting over after a failed write would post it again.
        self._unrecorded: dict[tuple[int, int], _Shown] = {}  # by chat and session

    def add(self, queue: ChatQueue, redraw: Redraw) -> None:
        priority = Priority.REDRAW if redraw.urgent else Priority.REPLY
        job = Job(
            partial(self._redraw, redraw.session),
            priority,
            is_recorded=True,
            may_lag=redraw.may_lag,
        )
        queue.add(("redraw", redraw.session), job)
        if redraw.in_hand:
            queue.note_hand(("redraw", redraw.session), running=True)

    async def _redraw(self, session: int, queue: ChatQueue) -> None:
        try:
            await self._record(session, queue)
            await self._show_next(session, queue)
        except ChatMigrated as error:
            await self._manager.write(delivery_state.migrate, queue.chat, error.new_chat_id)
        except (PutOff, RetryAfter, Unavailable):
            raise
        except Exception as error:
            lasting = isinstance(error, PERMANENT) or queue.failures >= FAILURES_BEFORE_PAUSE
            if lasting and not is_bug(error):
                await self._manager.write(delivery_state.unreachable, queue.chat, session)
            raise

    async def _show_next(self, session: int, queue: ChatQueue) -> None:
        snapshot = posted = screen = None
        try:
            snapshot = await self._manager.read(
                snapshots.next_snapshot, session, queue.chat, self._bot.username
            )
            if snapshot is None:
                return
            if _waits_for_deletions(snapshot) and tidying.deletion_is_due(queue):
                self.add(queue, Redraw(queue.chat, session, urgent=True))
                await tidying.delete_due(queue)
                return
            if snapshot.repost_asked and tidying.waiting(queue) >= PILE:
                self.add(queue, Redraw(queue.chat, session, urgent=snapshot.notice == TYPED))
                if snapshot.notice == TYPED or snapshot.turn == snapshot.delivery.turn:
                    await tidying.do_one(queue)
                    return
                # A move does not wait for that. It is edited in, and the table comes down later.
                snapshot = replace(snapshot, reposts=snapshot.delivery.reposts)
            screen = screen_of(snapshot)
            posted = await self._show(queue, snapshot, screen)
        except Exception as error:
            if isinstance(error, PutOff | Unavailable) or not is_bug(error):
                raise
            log.exception("Session %d cannot be drawn. This is a bug", session)
            await self._manager.write(delivery_state.not_drawn, session)
            await self._apologise(queue, snapshot)
            # A turn waits, with no timer started. A result is paid, so the game can go on.
            if snapshot is None or snapshot.result is None:
                return
        self._unrecorded[queue.chat, session] = snapshot, posted, screen
        await self._record(session, queue)
        if not (snapshot.live and posted):
            self.add(queue, Redraw(queue.chat, session, urgent=True, in_hand=True))

    async def _show(self, queue: ChatQueue, snapshot: Snapshot, screen: Screen) -> Posted:
        old, place = snapshot.delivery, snapshot.place
        fresh = (snapshot.result or 0) > old.results
        if snapshot.watching and not fresh:
            queue.lag(since=snapshot.now - old.shown_at)
        queue.put_off(
            self._double_taps.delay(place, screen, screen.to_act), (snapshot.turn, snapshot.result)
        )
        screen, riders = self._replies.with_riders(queue, place, screen)
        posted = None
        if snapshot.turn and self._results.may_reuse(queue, snapshot.session, not queue.may_lag):
            snapshot = replace(snapshot, delivery=replace(old, keep=None))
        covered = snapshot.brings_own_turn and self._sender.is_covered(place.chat, old.message_id)
        if not covered and _may_edit(queue, snapshot, screen):
            posted = await self._sender.edit(queue, old, screen)
        if posted is None:
            just_opened = not (old.message_id or old.results or old.posted_at or old.turn)
            rings = snapshot.rings or (just_opened and snapshot.open)
            posted = await self._sender.send(queue, place, replace(screen, rings=rings), fresh)
        self._replies.rode(queue, riders)
        return posted

    async def _apologise(self, queue: ChatQueue, snapshot: Snapshot | None) -> None:
        default = self._manager.limits.default_language or USUAL
        tr = translator(snapshot.style.language if snapshot else default)
        place = snapshot.place if snapshot else Place(queue.chat)
        await self._sender.send_text(queue, place, Screen(tr("refused.cannot_draw")))

    async def _record(self, session: int, queue: ChatQueue) -> None:
        if (queue.chat, session) not in self._unrecorded:
            return
        snapshot, posted, screen = self._unrecorded[queue.chat, session]
        old = await self._manager.write(delivery_state.shown, snapshot, posted)
        del self._unrecorded[queue.chat, session]
        queue.note_hand(("redraw", session), running=snapshot.turn is not None)
        if KINDS[snapshot.kind].TIDIES_AT_ONCE:
            old = _without_delay(snapshot, old)
        going = None
        if posted and snapshot.open and (snapshot.turn or snapshot.result):
            going = self._results.clear_away(queue, session, posted)
        for message_id in set(old.lose_buttons) - {going}:
            tidying.take_buttons(self._bot, queue, message_id)
        edited = posted and posted.message_id == snapshot.delivery.message_id
        if edited and snapshot.open and screen and screen.trace is not None:
            latest = self._manager.clock.ticks() + COPIES_WAIT
            tidying.delete_by(self._bot, queue, old.delete, latest)
        else:
            tidying.delete(self._bot, queue, old.delete)
        if old.shrink:
            line = translator(snapshot.style.language)("table.moved")
            tidying.shrink(self._bot, queue, old.shrink, line)
        if posted and screen and snapshot.open:
            self._results.note(queue, session, posted, screen)
        if posted and screen and screen.pinned and snapshot.live and not snapshot.place.private:
            self._follow_with_pin(snapshot, posted.message_id, old.kept)

    def _follow_with_pin(self, snapshot: Snapshot, message_id: int, kept: int | None) -> None:
        chat, is_new = snapshot.place.chat, message_id != snapshot.delivery.message_id
        if not snapshot.open:
            self._pins.move(chat, snapshot.session, None, kept if is_new else message_id)
        elif is_new:
            self._pins.move(chat, snapshot.session, message_id, kept)


def _waits_for_deletions(snapshot: Snapshot) -> bool:
    """Quick hands leave no lull for tidying, so it goes before anything but a new result."""
    fresh = (snapshot.result or 0) > snapshot.delivery.results
    return KINDS[snapshot.kind].TIDIES_AT_ONCE and not fresh


def _without_delay(snapshot: Snapshot, old: OldMessages) -> OldMessages:
    """No copy is kept for replies, and a hand whose result is below it goes too."""
    before = snapshot.delivery
    if copy := old.shrink or (before.buried and old.kept):
        return OldMessages(delete=(copy,))
    return old._replace(delete=tuple(each for each in old.delete if each not in before.copies))


def _may_edit(queue: ChatQueue, snapshot: Snapshot, screen: Screen) -> bool:
    old = snapshot.delivery
    if not (snapshot.live and old.message_id) or old.keep not in (None, screen.keep):
        return False
    if old.buried or snapshot.notice == BURIED or snapshot.rings or snapshot.repost_asked:
        return False
    # News is worth a place at the bottom, if there is a call to clear the old copy with.
    new_turn = snapshot.turn not in (None, old.turn)
    news = old.keep != screen.keep or (new_turn and not snapshot.place.private)
    aged = snapshot.now - old.posted_at > BURIED_AFTER and not screen.reusable
    under_a_reply = queue.last_reply.get(snapshot.place, 0) > old.message_id
    covered = snapshot.notice == COVERED and not tidying.waiting(queue)
    out_of_sight = aged or under_a_reply or covered
    return not (news and out_of_sight and queue.has_room(2))
