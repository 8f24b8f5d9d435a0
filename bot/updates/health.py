"""Whether players' taps are reaching the bot.

A dead link, a hung poll and a broken webhook all look like players keeping quiet.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from math import inf

from telegram import Bot, WebhookInfo
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.settings import Webhook
from games.sessions.core.clock import Clock
from handlers.delivery.errors import PERMANENT, is_revoked, pause_after, says
from handlers.registry import UPDATE_TYPES

log = logging.getLogger(__name__)

FRESH_SECONDS = 1.0
ASK_AGAIN_SECONDS = 1.0
POLL_SECONDS = 10
WEBHOOK_CONNECTIONS = 40
OVERTAKEN_SECONDS = 10  # for which later updates may reach a webhook before an earlier one
RIVAL_SECONDS = 30  # for which another copy of the bot may still be taking updates
LONGEST_RETRY = 150  # Telegram waits up to two minutes before it tries a delivery again
CHECK_EVERY = 60  # even with no timer due, or an idle webhook would never learn of trouble


class Health:
    def __init__(
        self, bot: Bot, clock: Clock, webhook: Webhook | None, in_hand: Callable[[], int]
    ) -> None:
        self.on_outage: Callable[[float], None] = lambda seconds_ago: None
        self._bot, self._clock, self._webhook, self._in_hand = bot, clock, webhook, in_hand
        self._heard_at = self._asked_at = self._caught_up_at = clock.ticks()
        self._ask_from = 0.0
        self._troubles = 0  # in a row
        self._poll_failed = False
        self._arrived = 0
        # When Telegram was asked, and how many will have arrived once those then waiting have.
        self._awaited: tuple[float, int] | None = None
        self._rival_at = self._warned_at = self._error_at = -inf
        self._error_date: datetime | None = None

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

    def heard(self, everything: bool = False) -> None:
        """`everything`: it was a poll with room to spare, so no other update is waiting."""
        if self._poll_failed:
            self.on_outage(0)
        self._heard_at, self._poll_failed = self._clock.ticks(), False
        self._arrived += 1
        if everything:
            self._caught_up_at = self._heard_at
        if not self._webhook:  # there, one person's taps can be held while others' arrive
            self._all_well()

    def poll_failed(self, error: TelegramError) -> None:
        self._poll_failed = True
        if isinstance(error, Conflict) and not says(error, "webhook"):
            self._note_rival()
        elif not is_revoked(error):  # then the bot stops, and says why
            self._trouble(f"cannot fetch updates: {error}")

    @property
    def hearing(self) -> bool:
        """For `yurdon-bot status`, which should not raise the alarm over one slow poll."""
        now = self._clock.ticks()
        if self._webhook:
            return self._troubles <= 1
        if self._poll_failed or now - self._rival_at < RIVAL_SECONDS:
            return False
        return now - self._heard_at < 3 * POLL_SECONDS

    async def lag(self, matters: bool) -> float | None:
        """Every update older than that many seconds has arrived. None if they are not arriving.

        Telegram is asked only when it `matters`, and once in a while.
        """
        now = self._clock.ticks()
        if self._poll_failed or now - self._rival_at < RIVAL_SECONDS:
            return None
        silence = now - self._heard_at
        if not self._webhook and silence <= FRESH_SECONDS:
            return now - self._caught_up_at
        if not (matters or self._troubles or now - self._asked_at > CHECK_EVERY):
            return 0
        if now >= self._ask_from and await self._ask():
            return max(0, now - self._caught_up_at)
        polling_on_time = not self._webhook and silence < POLL_SECONDS + 2
        return inf if polling_on_time else None  # the poll in flight will tell

    async def look_for_outage(self) -> None:
        """A failed poll is seen at once, but a webhook has to ask about failed deliveries."""
        if self._webhook:
            with suppress(TimeoutError):
                async with self._clock.timeout(FRESH_SECONDS):
                    await self._ask()

    async def _ask(self) -> bool:
        self._asked_at, wait = self._clock.ticks(), ASK_AGAIN_SECONDS
        in_hand = self._in_hand()
        try:
            info = await self._bot.get_webhook_info()
            self._follow_backlog(info.pending_update_count - self._in_hand())
            trouble = await self._diagnose(info, max(in_hand, self._in_hand()))
        except (InvalidToken, *PERMANENT) as error:
            log.debug("The server will not say whether updates are waiting: %s", error)
            trouble, self._caught_up_at = None, self._asked_at  # it has still answered
        except TelegramError as error:
            trouble = f"cannot reach Telegram: {error}"
            wait = pause_after(error, wait)
        if trouble is None:
            self._all_well()
            return True
        self._ask_from = self._clock.ticks() + wait
        self._trouble(trouble)
        return False

    def _follow_backlog(self, waiting: int) -> None:
        """Under a load that never lets up some always wait, so they are counted off."""
        if waiting <= 0:
            self._caught_up_at, self._awaited = self._asked_at, None
        elif self._awaited is None:
            self._awaited = self._asked_at, self._arrived + waiting
        else:
            since, count = self._awaited
            if self._arrived >= count and self._asked_at - since >= OVERTAKEN_SECONDS:
                self._caught_up_at, self._awaited = max(self._caught_up_at, since), None

    async def _diagnose(self, info: WebhookInfo, in_hand: int) -> str | None:
        """Telegram counts as pending the updates that we have in hand."""
        if self._webhook and info.url != self._webhook.url:
            log.warning("Another program has changed the webhook. Setting it again")
            await self.connect()
            return "the webhook was not ours"
        if info.last_error_date != self._error_date:  # our calendar may not be Telegram's
            self._error_date, self._error_at = info.last_error_date, self._clock.ticks()
            if info.last_error_date:  # which is in whole seconds
                self.on_outage(max(0, self._clock.now() - info.last_error_date.timestamp() - 1))
        pending = info.pending_update_count
        if (pending > in_hand and self._failing(info)) or (pending and self._quiet):
            return f"updates are not arriving: {info.last_error_message or 'no reason given'}"
        return None

    @property
    def _quiet(self) -> bool:
        """Otherwise those pending may just be on their way."""
        return self._clock.ticks() - self._heard_at > FRESH_SECONDS

    def _failing(self, info: WebhookInfo) -> bool:
        if info.last_error_date is None:
            return bool(info.last_error_message)
        return self._clock.ticks() - self._error_at < LONGEST_RETRY

    def _note_rival(self) -> None:
        self._rival_at = self._clock.ticks()
        if self._rival_at - self._warned_at > CHECK_EVERY:
            self._warned_at = self._rival_at
            log.warning(
                "Another copy of the bot is polling with this token, and takes some of its"
                " updates. Stop one of the two. The timers are on hold"
            )

    def _trouble(self, what: str) -> None:
        self._troubles += 1
        # Once may be an update in flight. After that, ever more rarely.
        if self._troubles > 1 and self._troubles.bit_count() == 1:
            log.warning("The timers are on hold: %s", what)

    def _all_well(self) -> None:
        if self._troubles > 1:
            log.info("Updates are arriving again")
        self._troubles, self._ask_from = 0, 0.0
