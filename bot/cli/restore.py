"""`yurdon-bot restore FILE`."""

import argparse
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

from bot.failure import Failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def main(args: argparse.Namespace) -> int:
    from bot import settings
    from games.sessions.core.randomness import Randomness
    from games.sessions.core.transaction import Transaction
    from games.sessions.owner import audit, restore, status
    from storage import backup, schema

    chosen, now, called_off = settings.load(settings.GameSettings), time.time(), 0

    def check(db: sqlite3.Connection) -> None:
        if fault := next(iter(list(audit.faults(db))), None):
            raise Failure(f"{args.file} fails its audit, so nothing was restored: {fault}.")

    def from_the_replaced() -> tuple[list[int], list[int]]:
        if chosen.database_path.exists():
            try:
                with closing(schema.read_only(chosen.database_path)) as db:
                    return restore.bans_and_forgotten(db)
            except (sqlite3.Error, schema.Unusable):
                print("Bans and /forget since the backup are lost: the database cannot be read.")
        return [], []

    def prepare(db: sqlite3.Connection) -> None:
        nonlocal called_off
        check(db)
        tx, kept_on = Transaction(db, now, chosen.limits, Randomness()), from_the_replaced()
        db.execute("BEGIN")
        with db:
            db.execute("PRAGMA secure_delete = ON")
            called_off = restore.call_off_hands(tx)
            restore.carry_over(tx, *kept_on)
            status.beat(db, None)
        check(db)

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that what it has done is undone
    try:
        kept = backup.restore(args.file, chosen.database_path, now, prepare)
    except (sqlite3.Error, OSError, ValueError, LookupError) as error:
        # Upgrading a damaged copy can raise the last two, whose words may quote hidden cards.
        why = error if isinstance(error, sqlite3.Error | OSError) else "a game in it is damaged"
        raise Failure(f"{args.file} was not restored, and nothing has changed: {why}.") from None
    print(f"Restored {chosen.database_path.resolve()} from {args.file}.")
    print(f"Hands called off: {called_off}. Their chats are told when the bot starts.")
    if kept:
        print(f"The database that it replaces is in {kept}.")
    else:
        print("There was no database there to replace. Is that the bot's DATABASE_PATH?")
    return 0
