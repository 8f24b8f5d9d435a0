"""Clears away a game's old messages, with whatever calls are left over."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Any

from telegram import Bot
from telegram.constants import BulkRequestLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated

from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import says
from handlers.text.markup import Html

log = logging.getLogger(__name__)

MOST_WAITING = 20  # a button that is left behind goes when it is tapped


def take_buttons(bot: Bot, queue: ChatQueue, message_id: int) -> None:
    if ("buttons", message_id) not in queue.jobs:  # or else it is about to shrink
        _add_edit(queue, message_id, partial(bot.edit_message_reply_markup, queue.chat, message_id))


def shrink(
    bot: Bot,
    queue: ChatQueue,
    message_id: int,
    text: Html,
    is_photo: bool = False,
    after: float = -inf,
) -> None:
    where: dict[str, Any] = {
        "chat_id": queue.chat,
        "message_id": message_id,
        "parse_mode": ParseMode.HTML,
    }
    as_caption = partial(bot.edit_message_caption, caption=text, **where)
    edit = as_caption if is_photo else partial(bot.edit_message_text, text, **where)
    _add_edit(queue, message_id, edit, after)


def waiting(queue: ChatQueue) -> int:
    """How many old messages have yet to be cleared away."""
    return len(_edits(queue)) + sum(len(key.ids) for key in queue.jobs if isinstance(key, _Batch))


async def do_one(queue: ChatQueue) -> None:
    """Out of turn, with the call of the job under way."""
    key = [*_edits(queue), *(key for key in queue.jobs if isinstance(key, _Batch))][0]
    await queue.jobs.pop(key).run(queue)


def deletion_is_due(queue: ChatQueue) -> bool:
    return bool(_due(queue))


async def delete_due(queue: ChatQueue) -> None:
    """Out of turn, with the call of the job under way."""
    key = _due(queue)[0]
    job = queue.jobs.pop(key)
    try:
        await job.run(queue)
    except Exception:
        queue.add(key, job)
        raise


def _due(queue: ChatQueue) -> list["_Batch"]:
    return [key for key in queue.jobs if isinstance(key, _Batch) and queue.is_due(key)]


def delete(bot: Bot, queue: ChatQueue, message_ids: Iterable[int], after: float = -inf) -> None:
    """All that are due go in one call, which is therefore the first of the tidying."""
    for message_id in message_ids:
        queue.jobs.pop(("buttons", message_id), None)
        # A batch that is being sent is no longer among the jobs, so it takes no more.
        batch = next(
            (key for key in queue.jobs if isinstance(key, _Batch) and key.takes(after)), None
        )
        if batch is None:
            batch = _Batch(after)
            queue.add(
                batch, Job(partial(_delete, bot, batch), Priority.TIDY, order=-1, not_before=after)
            )
        batch.ids.append(message_id)


def delete_by(bot: Bot, queue: ChatQueue, message_ids: Iterable[int], latest: float) -> None:
    """With the chat's next deletion, or else by themselves at that tick."""
    ids = list(message_ids)
    if any(("buttons", message_id) in queue.jobs for message_id in ids):  # so it cannot wait
        delete(bot, queue, ids)
    elif ids:
        batch = _Spare(ids)
        queue.add(batch, Job(partial(_delete, bot, batch), Priority.TIDY, not_before=latest))


@dataclass(eq=False)
class _Spare:
    ids: list[int]


@dataclass(eq=False)
class _Batch:
    after: float
    ids: list[int] = field(default_factory=list)

    def takes(self, after: float) -> bool:
        return after == self.after and len(self.ids) < BulkRequestLimit.MAX_LIMIT


async def _delete(bot: Bot, batch: _Batch | _Spare, queue: ChatQueue) -> None:
    spares = [key for key in queue.jobs if isinstance(key, _Spare)]
    others: list[_Batch | _Spare] = [*_due(queue), *spares]
    for other in others:
        if len(batch.ids) + len(other.ids) <= BulkRequestLimit.MAX_LIMIT:
            del queue.jobs[other]
            batch.ids += other.ids
    await queue.spend()
    try:
        await bot.delete_messages(queue.chat, batch.ids)
    except (ChatMigrated, BadRequest) as error:
        log.info("Chat %d: old messages cannot be deleted: %s", queue.chat, error)
        if says(error, "can't be deleted"):  # one is over 48 hours old
            for message_id in batch.ids:
                take_buttons(bot, queue, message_id)


def _edits(queue: ChatQueue) -> list[Hashable]:
    return [key for key in queue.jobs if isinstance(key, tuple) and key[0] == "buttons"]


def _add_edit(
    queue: ChatQueue, message_id: int, edit: Callable[[], Awaitable[object]], after: float = -inf
) -> None:
    async def make(queue: ChatQueue) -> None:
        await queue.spend()
        try:
            await edit()
        except (ChatMigrated, BadRequest) as error:
            log.info("Chat %d: an old message keeps its buttons: %s", queue.chat, error)

    for key in _edits(queue)[: -MOST_WAITING + 1]:
        del queue.jobs[key]
    queue.add(("buttons", message_id), Job(make, Priority.TIDY, not_before=after))
