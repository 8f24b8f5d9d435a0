"""The `yurdon-bot` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import signal
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot import odds, verify
from bot.failure import Failure
from storage import schema

MOST_FAULTS_SHOWN = 50


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.main(args))
    except (Failure, schema.Unusable, sqlite3.Error, OSError) as error:
        print(f"yurdon-bot: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yurdon-bot", description="A Telegram bot that deals Yurdon and Russian Bura."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    added = {}
    for name, function, summary in (
        ("run", _run, "play on Telegram, with settings from the environment or .env"),
        ("demo", _demo, "play in a browser, with no token"),
        ("audit", _audit, "check the books"),
        ("backup", _backup, "copy the database, even while the bot runs"),
        ("odds", odds.main, "the exact odds of Russian Bura, or of one hand"),
        ("verify", verify.main, "check a Bura deal from its seeds"),
    ):
        added[name] = commands.add_parser(name, help=summary, description=summary)
        added[name].set_defaults(main=function)
    added["demo"].add_argument("--port", type=int, default=8765, help="default: %(default)s")
    added["backup"].add_argument("file", type=Path, metavar="FILE")
    odds.add_arguments(added["odds"])
    verify.add_arguments(added["verify"])
    return parser


def _run(args: argparse.Namespace) -> int:
    from bot import logs, service, settings
    from games.sessions.chance import Chance
    from games.sessions.clock import Clock

    chosen = settings.load(settings.Settings)
    logs.configure(chosen.log_level, chosen.secrets)
    return service.run_until_stopped(service.serve(chosen, Clock(), Chance()))


def _demo(args: argparse.Namespace) -> int:
    from bot import demo, service
    from games.sessions.chance import Chance

    return service.run_until_stopped(demo.demo(args.port, Chance()))


def _audit(args: argparse.Namespace) -> int:
    from games.sessions.audit import faults

    path = _database_path()
    with closing(schema.in_use(path)) as db:
        found = list(faults(db))
    for fault in found[:MOST_FAULTS_SHOWN]:
        print(f"Fault: {fault}.")
    print(f"Faults in {path}: {len(found)}." if found else f"The books in {path} balance.")
    return 1 if found else 0


def _backup(args: argparse.Namespace) -> int:
    from storage.backup import backup

    path = _database_path()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that its draft is removed
    backup(path, args.file)
    print(f"Copied {path} to {args.file}.")
    return 0


def _database_path() -> Path:
    from bot import settings

    return settings.load(settings.StorageSettings).database_path
