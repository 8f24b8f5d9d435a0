"""Tells the owners of trouble, at most once an hour for each cause."""

import asyncio
import logging
from collections.abc import Hashable

from games.sessions.core.manager import Manager
from games.sessions.players import profiles
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import NOBODY, Reply
from handlers.services.cooldown import Cooldown
from handlers.text.translator import language_for, translator
from handlers.views.screen import Screen
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

EVERY_SECONDS = 3600


class Alerts:
    def __init__(self, manager: Manager, outbox: Outbox) -> None:
        self._manager, self._outbox = manager, outbox
        self._told = Cooldown(manager.clock, EVERY_SECONDS)
        self._told_for_good: set[str] = set()

    def tell_once(self, cause: str, detail: str) -> None:
        """For trouble that the owner cannot mend, and that would only come again."""
        if cause not in self._told_for_good:
            self._told_for_good.add(cause)
            self.tell(cause, detail)

    def tell(self, cause: str, detail: str = "") -> None:
        if not self._told.left(cause):
            self._told.start(cause)
            for owner in self._manager.limits.owner_ids:
                self._outbox.call(self._tell(Place(owner), cause, detail))

    async def _tell(self, place: Place, cause: str, detail: str) -> None:
        language = language_for(None, self._manager.limits.default_language)
        try:
            language = await self._manager.read(profiles.chat_language, place, language)
        except Unavailable as error:
            log.debug("An owner's language cannot be read: %s", error)
        text = translator(language)(f"alert.{cause}", detail=detail)
        self._outbox.reply(Reply(place, NOBODY, text, Screen(text, rings=True)))


class RepeatedErrors(logging.Handler):
    """Watches the log for an error that comes twice within an hour."""

    def __init__(self, manager: Manager, alerts: Alerts) -> None:
        super().__init__(logging.ERROR)
        self._alerts, self._loop = alerts, asyncio.get_running_loop()
        self._seen = Cooldown(manager.clock, EVERY_SECONDS)

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, Unavailable):  # a failed write has an alert of its own
            # Only where and what kind: an error's own text could hold anything.
            where = f"{record.name}: {type(error).__name__}" if error else record.name
            self._loop.call_soon_threadsafe(self._count, (where, record.lineno), where)

    def _count(self, key: Hashable, where: str) -> None:
        if self._seen.left(key):
            self._alerts.tell("error", where)
        self._seen.start(key)
