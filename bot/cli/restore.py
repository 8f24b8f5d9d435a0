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

    chosen, now = settings.load(settings.GameSettings), time.time()
    report = ["Whatever was played, granted or set since that backup is undone."]

    def check(db: sqlite3.Connection) -> None:
        if fault := next(iter(list(audit.faults(db))), None):
            raise Failure(f"{args.file} fails its audit, so nothing was restored: {fault}.")

    def since(db: sqlite3.Connection) -> restore.Since | None:
        try:
            # Unchecked, since on the way back from a newer release it has that one's schema.
            with closing(schema.unchecked(chosen.database_path)) as replaced:
                return restore.since(db, replaced)
        except (sqlite3.Error, schema.Unusable):
            report.append(
                "So are bans, lifted bans, /forget and groups' upgrades to supergroups: "
                "there is no readable database to take them from."
            )
            return None

    def prepare(db: sqlite3.Connection) -> None:
        check(db)
        tx, changes = Transaction(db, now, chosen.limits, Randomness()), since(db)
        db.execute("BEGIN")
        with db:
            db.execute("PRAGMA secure_delete = ON")
            hands = restore.call_off_hands(tx)
            report.append(f"Hands called off: {hands}. Their chats are told when the bot starts.")
            if changes:
                restore.carry_over(tx, changes)
                report.extend(f"{who} stays banned." for who in sorted(changes.banned))
                report.extend(f"The ban on {who} stays lifted." for who in sorted(changes.unbanned))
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
    print(*report, sep="\n")
    if kept:
        print(f"The database that it replaces is in {kept}.")
    else:
        print("There was no database there to replace. Is that the bot's DATABASE_PATH?")
    return 0
