"""Keeps a stored copy of the replies that are waiting, so that they outlive a stop or a crash."""

import asyncio
import json
import logging
from collections.abc import Callable

from telegram import InlineKeyboardMarkup

from games.sessions.manager import Manager
from games.sessions.transaction import Transaction
from handlers.delivery.chat_queue import REPLY_EXPIRES_AFTER
from handlers.delivery.replies import Reply
from handlers.screen import Screen
from handlers.text.markup import Html
from storage import facts
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

_FACT = "unsent_replies"
CHECK_EVERY = 1  # seconds; a reply sent within this of a crash is sent again


class Unsent:
    def __init__(self, manager: Manager, waiting: Callable[[], list[Reply]]) -> None:
        self._manager, self._waiting = manager, waiting
        self._stored: set[Reply] = set()
        self._left_out: set[Reply] = set()  # by the last `wipe`
        self._storing, self._any_stored = asyncio.Lock(), asyncio.Event()

    async def take(self) -> list[Reply]:
        return await self._manager.write_retrying(_take)

    async def add(self, replies: list[Reply]) -> None:
        """See that these are stored, unless that means waiting for a database in trouble."""
        if set(self._worth_storing(replies)) - self._stored and not self._manager.write_failed:
            await self.store(self._waiting())

    async def wipe(self) -> None:
        """Any that is waiting now may hold a name that has just been forgotten."""
        self._left_out = set(self._waiting())
        await self.store([])

    async def run(self) -> None:
        """Removes those that have been sent."""
        while True:
            await self._any_stored.wait()
            await self._manager.clock.sleep(CHECK_EVERY)
            if not self._manager.write_failed:
                await self.store(self._waiting())

    async def store(self, waiting: list[Reply]) -> None:
        async with self._storing:
            if set(replies := self._worth_storing(waiting)) == self._stored:
                return
            try:
                await self._manager.write(_store, replies)
            except Unavailable as error:
                log.warning("%d replies that are waiting cannot be stored: %s", len(replies), error)
                return
            self._stored = set(replies)
            (self._any_stored.set if replies else self._any_stored.clear)()

    def _worth_storing(self, replies: list[Reply]) -> list[Reply]:
        """Not a question to a player: their turn is shown afresh."""
        return [reply for reply in replies if reply.then is None and reply not in self._left_out]


def _store(tx: Transaction, replies: list[Reply]) -> None:
    """Without the askers' names, as they may not be players or may have been forgotten."""
    stored = [
        {
            "place": reply.place._asdict(),
            "person": reply.person,
            "text": reply.text,
            "keyboard": keyboard.to_dict() if (keyboard := reply.screen.keyboard) else None,
            "rings": reply.screen.rings,
            "quoting": reply.quoting,
        }
        for reply in replies
    ]
    facts.put(tx.db, _FACT, json.dumps({"at": tx.now, "replies": stored}) if stored else None)


def _take(tx: Transaction) -> list[Reply]:
    if (text := facts.get(tx.db, _FACT)) is None:
        return []
    facts.put(tx.db, _FACT, None)
    stored, replies = json.loads(text), []
    for each in stored["replies"] if tx.now - stored["at"] < REPLY_EXPIRES_AFTER else ():
        keyboard = each["keyboard"] and InlineKeyboardMarkup.de_json(each["keyboard"])
        rows = [list(row) for row in keyboard.inline_keyboard] if keyboard else []
        screen = Screen(Html(each["text"]), rows, rings=each["rings"])
        place, person = Place(**each["place"]), each["person"]
        replies.append(Reply(place, person, screen.text, screen, quoting=each["quoting"]))
    return replies
