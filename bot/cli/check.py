"""`yurdon-bot check`."""

import argparse
import asyncio


def main(args: argparse.Namespace) -> int:
    from bot import logs, settings
    from bot.check import check

    chosen = settings.load(settings.Settings)
    logs.configure("warning", chosen.secrets)
    return 0 if asyncio.run(check(chosen)) else 1
