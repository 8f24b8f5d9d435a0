"""Works off each chat's stored list of old messages, with whatever calls are left over."""

import logging

from telegram import Bot
from telegram.constants import BulkRequestLimit
from telegram.error import TelegramError

from games.sessions.core import delivery_state, leftovers, snapshots
from games.sessions.core.manager import Manager
from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import may_pass, says
from handlers.delivery.sender import Sender
from handlers.text.markup import Html, lines
from handlers.text.translator import translator
from handlers.views.registry import screen_of
from handlers.views.screen import Screen
from storage import old_messages
from storage.old_messages import Fate, OldMessage

log = logging.getLogger(__name__)


class Tidying:
    def __init__(self, bot: Bot, manager: Manager, sender: Sender) -> None:
        self._bot, self._manager, self._sender = bot, manager, sender

    def plan(
        self, queue: ChatQueue, due_at: float | None, priority: Priority = Priority.TIDY
    ) -> None:
        """A chat has one such job. Each run makes one call, and plans the next."""
        if due_at is not None:
            clock = self._manager.clock
            not_before = clock.ticks() + due_at - clock.now()
            queue.add("tidying", Job(self._tidy, priority, not_before=not_before))

    async def _tidy(self, queue: ChatQueue) -> None:
        listed = await self._manager.read(lambda tx: old_messages.in_chat(tx.db, queue.chat))
        if not (batch := _next_call(listed, self._manager.clock.now())):
            self.plan(queue, listed[0].latest if listed else None)
            return
        if batch[0].fate is Fate.POSTED_AGAIN:
            self.plan(queue, await self._manager.write(delivery_state.post_again, batch[0]))
            return
        undeleted = False
        try:
            await self._call(queue, batch)
        except TelegramError as error:
            if may_pass(error):
                raise
            log.info("Chat %d: an old message stays as it is: %s", queue.chat, error)
            undeleted = says(error, "can't be deleted")  # one is over 48 hours old
        self.plan(queue, await self._manager.write(leftovers.strike_off, batch, undeleted))

    async def _call(self, queue: ChatQueue, batch: list[OldMessage]) -> None:
        first = batch[0]
        if first.fate is Fate.ONE_LINE:
            edit = self._sender.edit_caption if first.is_photo else self._sender.edit_text
            await edit(queue, first.id, Screen(await self._line(first)))
            return
        await queue.spend()
        if first.fate is Fate.DELETED:
            await self._bot.delete_messages(queue.chat, [old.id for old in batch])
        else:
            await self._bot.edit_message_reply_markup(queue.chat, first.id)

    async def _line(self, old: OldMessage) -> Html:
        """It is drawn only now, so that the list holds no name."""
        read, username = self._manager.read, self._bot.username
        if not old.hands:
            return translator(await read(snapshots.language, old.session, old.chat))("table.moved")
        results = await read(snapshots.of_results, old.session, old.chat, old.hands, username)
        try:
            return lines(*(screen_of(result).trace for result in results))
        except Exception:  # which must not keep the rest of the list waiting
            log.exception("Session %d cannot be drawn. This is a bug", old.session)
            return Html("…")


def _next_call(listed: list[OldMessage], now: float) -> list[OldMessage]:
    """One call deletes all that may go, so deleting comes first."""
    deletable = [old for old in listed if old.fate is Fate.DELETED and old.earliest <= now]
    if deletable and deletable[0].latest <= now:
        return deletable[: BulkRequestLimit.MAX_LIMIT]
    return [old for old in listed[:1] if old.latest <= now]
