"""Brings a display up to date with what is stored."""

import logging
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from games.sessions.core import delivery_state, snapshots
from games.sessions.core.delivery import Posted
from games.sessions.core.manager import Manager
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import BURIED, COVERED, TYPED, Redraw
from handlers.delivery.chat_queue import ChatQueue, Job, Priority, PutOff
from handlers.delivery.errors import PERMANENT, is_bug
from handlers.delivery.pins import Pins
from handlers.delivery.replies import Replies
from handlers.delivery.sender import Sender
from handlers.delivery.tidying import Tidying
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
GLANCED_AFTER = 3  # seconds, after which a friend's result may give way to the next hand
PILE = 3  # old copies not yet cleared, one of which goes before another is made


_Shown = tuple[Snapshot, Posted | None, Screen | None]


class Redraws:
    def __init__(
        self,
        bot: Bot,
        manager: Manager,
        sender: Sender,
        replies: Replies,
        tidying: Tidying,
        pins: Pins,
        double_taps: DoubleTaps,
    ) -> None:
        self._tidying, self._pins, self._double_taps = tidying, pins, double_taps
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
        except RetryAfter:
            raise
        except TelegramError as error:  # it is about the chat, if even an apology is refused
            if isinstance(error, PERMANENT) or queue.failures >= FAILURES_BEFORE_PAUSE:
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
            if snapshot.repost_asked and snapshot.untidied >= PILE and not queue.failures:
                self._tidying.plan(queue, snapshot.now, Priority.REPLY)
                self.add(queue, Redraw(queue.chat, session, urgent=False))
                if snapshot.notice == TYPED or snapshot.turn == snapshot.delivery.turn:
                    return
                # A move does not wait for that. It is edited in, and the table comes down later.
                snapshot = replace(snapshot, reposts=snapshot.delivery.reposts)
            screen = screen_of(snapshot)
            posted = await self._show(queue, snapshot, screen)
        except Exception as error:
            if isinstance(error, PutOff | Unavailable) or not is_bug(error):
                raise
            log.exception("Session %d cannot be drawn. This is a bug", session)
            await self._manager.write(delivery_state.not_drawn, queue.chat, session)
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
        if snapshot.turn and _may_reuse(snapshot, dismissed=not queue.may_lag):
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
        self._tidying.plan(queue, await self._manager.write(delivery_state.shown, snapshot, posted))
        del self._unrecorded[queue.chat, session]
        queue.note_hand(("redraw", session), running=snapshot.turn is not None)
        if posted and screen and screen.pinned and snapshot.live and not snapshot.place.private:
            self._follow_with_pin(snapshot, posted)

    def _follow_with_pin(self, snapshot: Snapshot, posted: Posted) -> None:
        chat, old, new = snapshot.place.chat, snapshot.delivery, posted.message_id
        stays = old.message_id == new or old.is_other_record(posted.keep)
        unpin = old.message_id if stays else None
        if not snapshot.open:
            self._pins.move(chat, snapshot.session, None, unpin)
        elif new != old.message_id:
            self._pins.move(chat, snapshot.session, new, unpin)


def _may_reuse(snapshot: Snapshot, dismissed: bool) -> bool:
    """In private, a result of which nothing is to be left gives the next hand its message."""
    result, old = snapshot.delivery.last_result, snapshot.delivery
    if not (snapshot.place.private and result and result.message_id == old.message_id):
        return False
    return not result.trace and (dismissed or snapshot.now - result.at >= GLANCED_AFTER)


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
    covered = snapshot.notice == COVERED and not snapshot.untidied
    out_of_sight = aged or under_a_reply or covered
    return not (news and out_of_sight and queue.has_room(2))
