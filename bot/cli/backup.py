"""`yurdon-bot backup FILE`."""

import argparse
import signal
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def main(args: argparse.Namespace) -> int:
    from bot import settings
    from storage.backup import backup

    path = settings.load(settings.StorageSettings).database_path
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that its draft is removed
    backup(path, args.file)
    print(f"Copied {path} to {args.file}.")
    return 0
