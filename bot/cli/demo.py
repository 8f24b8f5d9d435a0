"""`yurdon-bot demo`."""

import argparse

from bot.cli.run import run_until_stopped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8765, help="default: %(default)s")


def main(args: argparse.Namespace) -> int:
    from bot.demo import demo

    return run_until_stopped(demo(args.port))
