"""Keeps a stored copy of the replies that are waiting, so that they outlive a stop or a crash."""

import asyncio
import json
import logging
from collections.abc import Callable

from telegram import InlineKeyboardMarkup

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Transaction
from handlers.delivery.chat_queue import REPLY_EXPIRES_AFTER
from handlers.delivery.replies import Reply
from handlers.text.markup import Html
from handlers.views.screen import Screen
from storage import facts, people
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

_FACT = "unsent_replies"
CHECK_EVERY = 0.25  # seconds


class Unsent:
    def __init__(self, manager: Manager, waiting: Callable[[], list[Reply]]) -> None:
        self._manager, self._waiting = manager, waiting
        self._stored: set[Reply] = set()
        self._wanted: set[Reply] = set()  # for the next write
        self._to_wipe: set[Reply] | None = None  # every trace goes once these have been sent
        self._storing = asyncio.Lock()

    async def load(self) -> list[Reply]:
        if (replies := await self._manager.write_retrying(_load)) is not None:
            self._stored = self._to_wipe = set(replies)
        return replies or []

    async def run(self) -> None:
        while True:
            earlier = self._waiting()
            await self._manager.clock.sleep(CHECK_EVERY)
            await self._store_with(earlier)

    def lacking(self, replies: list[Reply]) -> bool:
        return any(reply.outlives_restart and reply not in self._stored for reply in replies)

    async def keep(self, replies: list[Reply]) -> None:
        if self.lacking(replies):
            await self._store_with(replies)

    async def wipe(self) -> bool:
        """After a name is forgotten. False if that has to wait for replies that may hold it."""
        async with self._storing:
            self._to_wipe = set(self._waiting())
            await self.store(self._waiting())
        return self._to_wipe is None

    async def _store_with(self, replies: list[Reply]) -> None:
        """Those and the ones stored before, as far as they are still waiting."""
        self._wanted.update(replies)
        async with self._storing:  # so those who ask during one write share the next
            wanted, self._wanted = self._stored | self._wanted, set()
            if self._manager.writable:  # or each command would wait for a locked database
                await self.store([reply for reply in self._waiting() if reply in wanted])

    async def store(self, waiting: list[Reply]) -> None:
        replies = [reply for reply in waiting if reply.outlives_restart]
        wiping = self._to_wipe is not None and self._to_wipe.isdisjoint(replies)
        if set(replies) == self._stored and not wiping:
            return
        try:
            await self._manager.write(_store, replies, wiping)
        except Unavailable as error:
            log.warning("%d replies that are waiting cannot be stored: %s", len(replies), error)
            return
        self._stored = set(replies)
        if wiping:
            self._to_wipe, self._manager.database.log_needs_emptying = None, True


def _store(tx: Transaction, replies: list[Reply], wiping: bool) -> None:
    stored = [
        {
            "place": reply.place._asdict(),
            "person": reply.person,
            "text": reply.text,
            "keyboard": keyboard.to_dict() if (keyboard := reply.screen.keyboard) else None,
            "rings": reply.screen.rings,
            "name": "" if people.is_forgotten(tx.db, reply.person) else reply.name,
            "quoting": reply.quoting,
        }
        for reply in replies
    ]
    facts.put(tx.db, _FACT, json.dumps({"at": tx.now, "replies": stored}) if stored else None)
    if wiping:
        facts.wipe_old_values(tx.db)


def _load(tx: Transaction) -> list[Reply] | None:
    if (text := facts.get(tx.db, _FACT)) is None:
        return None
    stored, replies = json.loads(text), []
    for each in stored["replies"] if tx.now - stored["at"] < REPLY_EXPIRES_AFTER else ():
        keyboard = each["keyboard"] and InlineKeyboardMarkup.de_json(each["keyboard"])
        rows = [list(row) for row in keyboard.inline_keyboard] if keyboard else []
        screen = Screen(Html(each["text"]), rows, rings=each["rings"])
        place, person = Place(**each["place"]), each["person"]
        replies.append(Reply(place, person, screen.text, screen, each["name"], each["quoting"]))
    return replies
