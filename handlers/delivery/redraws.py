"""Brings a display up to date with what is stored."""

import logging
from dataclasses import replace
from functools import partial
from math import inf

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from games.sessions.core import delivery_state, snapshots
from games.sessions.core.delivery import Posted
from games.sessions.core.manager import Manager
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import Redraw
from games.sessions.registry import KINDS
from handlers.delivery.chat_queue import ChatQueue, Job, Priority, PutOff
from handlers.delivery.errors import PERMANENT, is_bug
from handlers.delivery.pins import Pins
from handlers.delivery.placing import Placing, placing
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
LOOK_AGAIN_AFTER = 0.25  # seconds, for a post that waits for old messages to go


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

    def add(self, queue: ChatQueue, redraw: Redraw, not_before: float = -inf) -> None:
        priority = Priority.REDRAW if redraw.urgent else Priority.REPLY
        job = Job(partial(self._redraw, redraw.session), priority, is_recorded=True, by=redraw.by)
        job.not_before = not_before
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
            refused = isinstance(error, PERMANENT)
            if refused or queue.failures >= FAILURES_BEFORE_PAUSE:
                await self._manager.write(delivery_state.unreachable, queue.chat, session, refused)
            raise

    async def _show_next(self, session: int, queue: ChatQueue) -> None:
        snapshot = posted = screen = None
        try:
            snapshot = await self._manager.read(
                snapshots.next_snapshot, session, queue.chat, self._bot.username
            )
            if snapshot is None:
                return
            view = await KINDS[snapshot.kind].completed(self._manager, snapshot.view)
            screen = screen_of(snapshot if view is snapshot.view else replace(snapshot, view=view))
            how = await self._placing(queue, snapshot, screen)
            if how in (Placing.WAIT, Placing.EDIT_FOR_NOW):
                self._tidying.plan(queue, snapshot.now, Priority.REPLY)
                again_at = self._manager.clock.ticks() + LOOK_AGAIN_AFTER
                self.add(queue, Redraw(queue.chat, session, urgent=False), again_at)
                snapshot = replace(snapshot, reposts=snapshot.delivery.reposts)
            if how is Placing.WAIT:
                return
            posted = await self._show(queue, snapshot, screen, how)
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
            self.add(queue, Redraw(queue.chat, session, urgent=True, in_hand=True, by=queue.by))

    async def _placing(self, queue: ChatQueue, snapshot: Snapshot, screen: Screen) -> Placing:
        return placing(
            snapshot,
            screen,
            covered=bool(self._sender.covering(snapshot.place, snapshot.delivery.message_id)),
            room=queue.has_room(2),  # for the post, and to clear the old copy with
            pile=await self._tidying.overdue(queue),
            own=queue.chat in queue.by,
        )

    async def _show(
        self, queue: ChatQueue, snapshot: Snapshot, screen: Screen, how: Placing
    ) -> Posted:
        old, place = snapshot.delivery, snapshot.place
        fresh = (snapshot.result or 0) > old.results
        if snapshot.watching and not fresh:
            queue.lag(since=snapshot.now - old.shown_at)
        queue.put_off(
            self._double_taps.delay(place, screen, screen.to_act), (snapshot.turn, snapshot.result)
        )
        screen, riders = self._replies.with_riders(queue, place, screen)
        below = self._sender.covering(place, old.message_id) if how is Placing.POST else 0
        same_turn = snapshot.turn is not None and snapshot.turn == old.turn
        with self._double_taps.drawing(
            place.chat, screen, queue.caused_by, snapshot.session, below, same_turn
        ):
            posted = None if how is Placing.POST else await self._sender.edit(queue, old, screen)
            if posted is None:
                just_opened = not (old.message_id or old.results or old.posted_at or old.turn)
                rings = snapshot.rings or (just_opened and snapshot.open)
                posted = await self._sender.send(queue, place, replace(screen, rings=rings), fresh)
        self._replies.rode(queue, riders)
        return posted._replace(is_own=queue.by == {queue.chat})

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
