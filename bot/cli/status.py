"""`yurdon-bot status`."""

import argparse
import time
from contextlib import closing

from storage import schema

HEARTBEAT_WITHIN = 30  # seconds


def main(args: argparse.Namespace) -> int:
    from bot import VERSION, settings
    from games.sessions.owner.status import status
    from handlers.text.markup import unmarked
    from handlers.text.translator import FALLBACK, translator
    from handlers.views.status import text
    from storage.database import is_in_use

    path = settings.load(settings.StorageSettings).database_path
    with closing(schema.up_to_date(path)) as db:
        figures = status(db, time.time())
    now, beat, trouble = time.time(), figures.heartbeat, None
    if not is_in_use(path):
        print(f"yurdon-bot {VERSION}\n")
        figures, trouble = figures._replace(heartbeat=None), f"No bot is running on {path}."
    elif beat and abs(now - beat.at) > HEARTBEAT_WITHIN:
        trouble = "The bot is running, but is stuck or cannot write to its database. See its log."
    elif not (beat and beat.hearing):
        trouble = "The bot is running, but is not hearing from Telegram. See its log."
    print(unmarked(text(translator(FALLBACK), figures, now)))
    print(f"\n{trouble or 'The bot is running and hearing from Telegram.'}")
    return 1 if trouble else 0
