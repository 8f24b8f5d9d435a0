"""Small chores on the database."""

import logging

from games.sessions.clock import Clock
from storage import seen
from storage.database import Database, Unavailable

log = logging.getLogger(__name__)

ROUND_SECONDS = 5
PRUNE_SECONDS = 60  # little and often, so that no move waits for it


async def keep_house(database: Database, clock: Clock) -> None:
    pruned_at = clock.now()
    while True:
        await clock.sleep(ROUND_SECONDS)
        try:
            if database.log_needs_emptying:
                await database.empty_log()
            if clock.now() - pruned_at > PRUNE_SECONDS:
                pruned_at = clock.now()
                await database.write(lambda db: seen.prune(db, clock.now()))
        except Unavailable as error:
            log.warning("Housekeeping waits for the database: %s", error)
