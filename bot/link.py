"""Whether players' taps are reaching the bot.

A dead link, a hung poll and a broken webhook all look like players keeping quiet.
"""

import logging
from enum import Enum, auto
from typing import Any

from telegram.error import InvalidToken, TelegramError

from games.sessions.clock import Clock
from handlers.api import PERMANENT, Api
from handlers.retries import pause_after

log = logging.getLogger(__name__)

FRESH_SECONDS = 1.0
ASK_AGAIN_SECONDS = 1.0
POLL_SECONDS = 10
CHECK_EVERY = 60  # even with no timer due, or an idle webhook would never learn of trouble


class Hearing(Enum):
    CLEAR = auto()  # every tap made so far has arrived
    UNSURE = auto()  # the poll in flight will tell
    LOST = auto()


class Link:
    def __init__(self, api: Api, clock: Clock, webhook: dict[str, Any] | None) -> None:
        """`webhook` holds the parameters of setWebhook, if the bot is not polling."""
        self._api, self._clock, self._webhook = api, clock, webhook
        self._heard_at = self._asked_at = clock.now()
        self._ask_from = 0.0
        self._troubles = 0  # in a row
        self._poll_failed = False

    async def connect(self) -> None:
        await self._api.call(
            "setWebhook" if self._webhook else "deleteWebhook", **self._webhook or {}
        )

    def heard(self) -> None:
        self._heard_at, self._poll_failed = self._clock.now(), False
        self._all_well()

    def poll_failed(self, error: TelegramError) -> None:
        self._poll_failed = True
        self._trouble(f"cannot fetch updates: {error}")

    async def hearing(self, matters: bool) -> Hearing:
        """Telegram is asked only when it `matters`, and once in a while."""
        now = self._clock.now()
        if self._poll_failed:
            return Hearing.LOST
        if now - self._heard_at <= FRESH_SECONDS:
            return Hearing.CLEAR
        if not (matters or self._troubles or now - self._asked_at > CHECK_EVERY):
            return Hearing.CLEAR
        if now >= self._ask_from and await self._ask():
            return Hearing.CLEAR
        polling_on_time = not self._webhook and now - self._heard_at < POLL_SECONDS + 2
        return Hearing.UNSURE if polling_on_time else Hearing.LOST

    async def _ask(self) -> bool:
        self._asked_at, wait = self._clock.now(), ASK_AGAIN_SECONDS
        try:
            trouble = await self._diagnose(await self._api.call("getWebhookInfo"))
        except (InvalidToken, *PERMANENT):
            trouble = None  # a server that will not say has still answered
        except TelegramError as error:
            trouble = f"cannot reach Telegram: {error}"
            wait = pause_after(error, wait)
        if trouble is None:
            self._all_well()
            return True
        self._ask_from = self._clock.now() + wait
        self._trouble(trouble)
        return False

    async def _diagnose(self, info: Any) -> str | None:
        match info:
            case {"url": url} if self._webhook and url != self._webhook["url"]:
                log.warning("Another program has changed the webhook. Setting it again")
                await self.connect()
                return "the webhook was not ours"
            case {"pending_update_count": waiting} if waiting:
                return (
                    f"updates are not arriving: {info.get('last_error_message', 'no reason given')}"
                )
        return None

    def _trouble(self, what: str) -> None:
        self._troubles += 1
        # Once may be an update in flight. After that, ever more rarely.
        if (
            self._troubles > 1
            and self._troubles.bit_count() == 1
            and not self._api.revoked.is_set()
        ):
            log.warning("The timers are on hold: %s", what)

    def _all_well(self) -> None:
        if self._troubles > 1:
            log.info("Updates are arriving again")
        self._troubles, self._ask_from = 0, 0.0
