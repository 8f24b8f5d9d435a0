"""Works off each chat's stored list of old messages, with whatever calls are left over."""

import logging

from telegram import Bot
from telegram.constants import BulkRequestLimit
from telegram.error import TelegramError

from games.sessions.core import delivery_state, leftovers, snapshots
from games.sessions.core.manager import Manager
from handlers.delivery import calls
from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import is_about_chat, may_pass, says
from handlers.delivery.sender import Sender
from handlers.text.markup import Html, lines
from handlers.text.translator import translator
from handlers.views.registry import screen_of
from handlers.views.screen import Screen
from storage import old_messages
from storage.database import Unavailable
from storage.old_messages import Fate, OldMessage

log = logging.getLogger(__name__)

KEY = "tidying"
TRY_AGAIN_AFTER = 30  # seconds at least, in a chat that has shut the bot out
GIVE_UP_AFTER = 2 * 86400  # by when a message cannot be deleted anyway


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
            queue.add(KEY, Job(self._tidy, priority, not_before=not_before))

    async def overdue(self, queue: ChatQueue) -> int:
        """How many old messages a post may have to wait for. None does for a failing call."""
        if queue.failures or not queue.is_due(KEY):
            return 0
        return await self._manager.read(
            lambda tx: old_messages.count_due(tx.db, queue.chat, tx.now)
        )

    async def _tidy(self, queue: ChatQueue) -> None:
        listed = await self._manager.read(lambda tx: old_messages.in_chat(tx.db, queue.chat))
        if not (batch := _next_call(listed, self._manager.clock.now())):
            self.plan(queue, listed[0].latest if listed else None)
            return
        if batch[0].fate is Fate.POSTED_AGAIN:
            self.plan(queue, await self._manager.write(delivery_state.post_again, batch[0]))
            return
        still_owed = []
        try:
            await self._call(queue, batch)
        except TelegramError as error:
            if may_pass(error):
                raise
            log.info("Chat %d: an old message stays as it is: %s", queue.chat, error)
            still_owed = _after_refusal(batch, error, self._manager.clock.now())
        write = self._manager.write
        self.plan(queue, await write(leftovers.replace_entries, queue.chat, batch, still_owed))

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
            await calls.remove_buttons(self._bot, queue.chat, first.id)

    async def _line(self, old: OldMessage) -> Html:
        """It is drawn only now, so that the list holds no name."""
        read, where = self._manager.read, (old.session, old.chat)
        try:
            if not old.hands:
                return translator(await read(snapshots.language, *where))("table.moved")
            results = await read(snapshots.of_results, *where, old.hands, self._bot.username)
            return lines(*(screen_of(result).trace for result in results))
        except Unavailable:
            raise
        except Exception:  # which must not keep the rest of the list waiting
            log.exception("Session %d cannot be drawn. This is a bug", old.session)
            return Html("…")


def _after_refusal(batch: list[OldMessage], error: TelegramError, now: float) -> list[OldMessage]:
    if says(error, "can't be deleted"):  # one is over 48 hours old
        return [old._replace(fate=Fate.NO_BUTTONS) for old in batch]
    waited = now - batch[0].earliest
    if is_about_chat(error) and waited < GIVE_UP_AFTER:
        return [old._replace(latest=now + max(TRY_AGAIN_AFTER, waited)) for old in batch]
    return []


def _next_call(listed: list[OldMessage], now: float) -> list[OldMessage]:
    """One call deletes all that may go, so deleting comes first."""
    deletable = [old for old in listed if old.fate is Fate.DELETED and old.earliest <= now]
    if deletable and deletable[0].latest <= now:
        return deletable[: BulkRequestLimit.MAX_LIMIT]
    return [old for old in listed[:1] if old.latest <= now]
