"""Long polling. The library's own poller hides a revoked token and chokes on one bad update."""

import asyncio
from contextlib import suppress

from telegram.error import TelegramError

from bot.intake import Intake
from bot.link import POLL_SECONDS, Link
from games.sessions.clock import Clock
from handlers.api import Api
from handlers.retries import backoff, pause_after
from handlers.updates import KINDS

LONGEST_PAUSE = 5.0  # taps are only worth answering for a few seconds


async def poll(api: Api, intake: Intake, link: Link, clock: Clock) -> None:
    offset, failures = None, 0
    try:
        while True:
            try:
                updates = await api.call(
                    "getUpdates",
                    offset=offset,
                    timeout=0 if failures else POLL_SECONDS,  # to learn at once of a recovery
                    allowed_updates=KINDS,
                )
            except TelegramError as error:
                failures += 1
                link.poll_failed(error)
                await clock.sleep(pause_after(error, min(backoff(failures), LONGEST_PAUSE)))
                continue
            failures = 0
            await intake.accept(updates)
            if updates:
                offset = updates[-1]["update_id"] + 1
    finally:
        # Only the next poll confirms a batch, so without this the last would come again.
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(1):
                await api.call("getUpdates", offset=offset, limit=1, allowed_updates=KINDS)
