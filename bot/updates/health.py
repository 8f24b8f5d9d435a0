"""Whether players' taps are reaching the bot.

A dead link, a hung poll and a broken webhook all look like players keeping quiet.
"""

import logging
from enum import Enum, auto

from telegram import Bot, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.settings import Webhook
from games.sessions.clock import Clock
from handlers.delivery.errors import PERMANENT, is_revoked, pause_after
from handlers.registry import UPDATE_TYPES

log = logging.getLogger(__name__)

FRESH_SECONDS = 1.0
ASK_AGAIN_SECONDS = 1.0
POLL_SECONDS = 10
WEBHOOK_CONNECTIONS = 40
CHECK_EVERY = 60  # even with no timer due, or an idle webhook would never learn of trouble


class Arriving(Enum):
    YES = auto()  # every tap made so far has arrived
    UNSURE = auto()  # the poll in flight will tell
    NO = auto()


class Health:
    def __init__(self, bot: Bot, clock: Clock, webhook: Webhook | None) -> None:
        self._bot, self._clock, self._webhook = bot, clock, webhook
        self._heard_at = self._asked_at = clock.now()
        self._ask_from = 0.0
        self._troubles = 0  # in a row
        self._poll_failed = False

    async def connect(self) -> None:
        if hook := self._webhook:
            await self._bot.set_webhook(
                hook.url,
                max_connections=WEBHOOK_CONNECTIONS,
                allowed_updates=UPDATE_TYPES,
                secret_token=hook.secret,
            )
        else:
            await self._bot.delete_webhook()

    def heard(self) -> None:
        self._heard_at, self._poll_failed = self._clock.now(), False
        self._all_well()

    def poll_failed(self, error: TelegramError) -> None:
        self._poll_failed = True
        if not is_revoked(error):  # then the bot stops, and says why
            self._trouble(f"cannot fetch updates: {error}")

    async def arriving(self, matters: bool) -> Arriving:
        """Telegram is asked only when it `matters`, and once in a while."""
        now = self._clock.now()
        if self._poll_failed:
            return Arriving.NO
        if now - self._heard_at <= FRESH_SECONDS:
            return Arriving.YES
        if not (matters or self._troubles or now - self._asked_at > CHECK_EVERY):
            return Arriving.YES
        if now >= self._ask_from and await self._ask():
            return Arriving.YES
        polling_on_time = not self._webhook and now - self._heard_at < POLL_SECONDS + 2
        return Arriving.UNSURE if polling_on_time else Arriving.NO

    async def _ask(self) -> bool:
        self._asked_at, wait = self._clock.now(), ASK_AGAIN_SECONDS
        try:
            trouble = await self._diagnose(await self._bot.get_webhook_info())
        except (InvalidToken, *PERMANENT) as error:
            log.debug("The server will not say whether updates are waiting: %s", error)
            trouble = None  # it has still answered
        except TelegramError as error:
            trouble = f"cannot reach Telegram: {error}"
            wait = pause_after(error, wait)
        if trouble is None:
            self._all_well()
            return True
        self._ask_from = self._clock.now() + wait
        self._trouble(trouble)
        return False

    async def _diagnose(self, info: WebhookInfo) -> str | None:
        if self._webhook and info.url != self._webhook.url:
            log.warning("Another program has changed the webhook. Setting it again")
            await self.connect()
            return "the webhook was not ours"
        if info.pending_update_count:
            return f"updates are not arriving: {info.last_error_message or 'no reason given'}"
        return None

    def _trouble(self, what: str) -> None:
        self._troubles += 1
        # Once may be an update in flight. After that, ever more rarely.
        if self._troubles > 1 and self._troubles.bit_count() == 1:
            log.warning("The timers are on hold: %s", what)

    def _all_well(self) -> None:
        if self._troubles > 1:
            log.info("Updates are arriving again")
        self._troubles, self._ask_from = 0, 0.0
