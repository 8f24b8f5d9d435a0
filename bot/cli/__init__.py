"""The `yurdon-bot` command. Each subcommand is one file, and imports its heavy parts when run."""

import argparse
import io
import sqlite3
import sys
from collections.abc import Sequence

from bot import VERSION
from bot.cli import audit, backup, check, demo, odds, restore, run, status, verify
from bot.failure import Failure
from storage import schema

SUBCOMMANDS = {
    "run": (run, "play on Telegram, with settings from the environment or .env"),
    "demo": (demo, "play in a browser, with no token"),
    "status": (status, "show how it is doing; exit 1 unless it runs and hears from Telegram"),
    "check": (check, "try the token, the proxy and each kind of message on Telegram"),
    "audit": (audit, "check the books"),
    "backup": (backup, "copy the database, even while the bot runs"),
    "restore": (restore, "put a backup in the database's place"),
    "odds": (odds, "the exact odds of Russian Bura, or of one hand"),
    "verify": (verify, "check a deal from its secret and seed"),
}


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows code page has no ♥ or emoji
    try:
        return int(args.main(args))
    except (Failure, schema.Unusable, sqlite3.Error, OSError) as error:
        print(f"yurdon-bot: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yurdon-bot", description="A Telegram bot that deals Yurdon and Russian Bura."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in SUBCOMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(main=module.main)
        if hasattr(module, "add_arguments"):
            module.add_arguments(subparser)
    return parser
