"""Brings a session's chat up to date with what is stored."""

import logging
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, RetryAfter

from games.sessions import delivery_state, snapshots
from games.sessions.manager import Manager
from games.sessions.snapshots import Delivery, Snapshot
from handlers.delivery.chat_queue import ChatQueue, Job
from handlers.delivery.errors import PERMANENT, is_bug, says
from handlers.delivery.sender import Sender
from handlers.screen import Screen
from handlers.text.translator import USUAL, translator
from handlers.views.registry import screen_of
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

FAILURES_BEFORE_PAUSE = 3
TIDY_WITHIN = 3600  # seconds, after which an old message is left where it is


class Redraws:
    def __init__(self, bot: Bot, manager: Manager, sender: Sender) -> None:
        self._bot, self._manager, self._sender = bot, manager, sender
        # Posted but not yet written down. Starting over after a failed write would post it again.
        self._unrecorded: dict[int, tuple[Snapshot, Delivery]] = {}

    def add(self, queue: ChatQueue, session: int, urgent: bool) -> None:
        queue.add(("redraw", session), Job(partial(self._redraw, session)), urgent)

    def clear_away(
        self, queue: ChatQueue, message_id: int, delete: bool, by: int | None = None
    ) -> None:
        """Delete an old message, or only take its buttons."""
        expires = self._manager.clock.ticks() + TIDY_WITHIN
        job = Job(partial(self._delete if delete else self._strip, message_id), by, expires)
        queue.add(("delete" if delete else "strip", message_id), job)

    async def _redraw(self, session: int, queue: ChatQueue) -> None:
        try:
            await self._record(session)
            await self._show_next(session, queue)
        except ChatMigrated as error:
            await self._manager.write(delivery_state.migrate, queue.chat, error.new_chat_id)
        except (RetryAfter, Unavailable):
            raise
        except Exception as error:
            lasting = isinstance(error, PERMANENT) or queue.failures >= FAILURES_BEFORE_PAUSE
            if lasting and not is_bug(error):
                await self._manager.write(delivery_state.unreachable, queue.chat, session)
            raise

    async def _show_next(self, session: int, queue: ChatQueue) -> None:
        snapshot = None
        try:
            snapshot = await self._manager.read(snapshots.next_snapshot, session)
            if snapshot is None or snapshot.place.chat != queue.chat:
                return
            message = await self._show(queue, snapshot)
        except Exception as error:
            if isinstance(error, Unavailable) or not is_bug(error):
                raise
            log.exception("Session %d cannot be drawn. This is a bug", session)
            await self._manager.write(delivery_state.not_drawn, session)
            await self._apologise(queue, snapshot)
            if snapshot is None or snapshot.result is None:
                return  # with no timer started, so the game waits
            # The hand is paid, so the game can go on without its result.
            snapshot, message = replace(snapshot, live=False), snapshot.delivery
            message = replace(message, on_result=False)
        self._unrecorded[session] = snapshot, message
        await self._record(session)
        if not snapshot.live:
            self.add(queue, session, urgent=True)

    async def _show(self, queue: ChatQueue, snapshot: Snapshot) -> Delivery:
        screen, old = screen_of(snapshot), snapshot.delivery
        if _may_edit(queue, snapshot, screen) and (
            edited := await self._sender.edit(queue, old, screen)
        ):
            return replace(edited, keep=screen.keep)
        fresh = (snapshot.result or 0) > old.results
        sent = await self._sender.send(queue, snapshot.place, screen, fresh)
        if not snapshot.live:
            return old
        if old.message_id:
            self.clear_away(queue, old.message_id, delete=old.keep in (None, screen.keep))
        return replace(old, message_id=sent.message_id, picture=sent.picture, keep=screen.keep)

    async def _apologise(self, queue: ChatQueue, snapshot: Snapshot | None) -> None:
        default = self._manager.limits.default_language or USUAL
        tr = translator(snapshot.style.language if snapshot else default)
        place = snapshot.place if snapshot else Place(queue.chat)
        await self._sender.send_text(queue, place, Screen(tr("refused.cannot_draw")))

    async def _record(self, session: int) -> None:
        if shown := self._unrecorded.get(session):
            await self._manager.write(delivery_state.shown, *shown)
            del self._unrecorded[session]

    async def _delete(self, message_id: int, queue: ChatQueue) -> None:
        await queue.spend()
        try:
            await self._bot.delete_message(queue.chat, message_id)
        except (ChatMigrated, BadRequest) as error:
            log.info("Chat %d: an old message cannot be deleted: %s", queue.chat, error)
            if says(error, "can't be deleted"):  # it is over 48 hours old
                queue.add(("strip", message_id), Job(partial(self._strip, message_id)))

    async def _strip(self, message_id: int, queue: ChatQueue) -> None:
        await queue.spend()
        try:
            await self._bot.edit_message_reply_markup(queue.chat, message_id)
        except (ChatMigrated, BadRequest) as error:
            log.info("Chat %d: an old message keeps its buttons: %s", queue.chat, error)


def _may_edit(queue: ChatQueue, snapshot: Snapshot, screen: Screen) -> bool:
    old = snapshot.delivery
    if not (snapshot.live and old.message_id) or old.buried or snapshot.reminder_due:
        return False
    if old.keep != screen.keep and (old.keep or screen.new_message):
        return False
    # No more copies in a group until the last ones are cleared.
    littered = queue.littered and not snapshot.place.private and old.keep is None
    return littered or not snapshot.repost_asked
