"""The command line."""

import argparse
import shlex
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import machine, parts, report
from bench.options import Options
from bench.parts import PARTS
from bench.process import BenchmarkError


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if not (1 <= args.seconds <= 600 and 2 <= args.players <= 500):
        parser.error("--seconds goes from 1 to 600, and --players from 2 to 500")
    if not args.folder.is_dir():
        parser.error(f"there is no folder {args.folder}")
    for number in (signal.SIGTERM, signal.SIGHUP):  # so that these clean up as Ctrl-C does
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    pictures = [args.pictures == "on"] if args.pictures else [False, True]
    try:
        with TemporaryDirectory(prefix="yurdon-bench-", dir=args.folder.resolve()) as folder:
            options = Options(Path(folder), args.seconds, args.players, pictures, args.wrap)
            rows = parts.run(args.only or list(PARTS), options)
    except BenchmarkError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(report.table([*rows, report.trouble(options.trouble)]))
    print(f"\n{options.players} taps in flight, {options.seconds:g} s a measurement in real time.")
    print(machine.describe(args.folder))
    return 1 if options.trouble.total() else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m bench", description="Measure the real bot through the loopback sandbox."
    )
    add = parser.add_argument
    add("--seconds", type=float, default=14, help="of a measurement (default: %(default)s)")
    add("--players", type=int, default=50, help="taps in flight (default: %(default)s)")
    add("--only", action="append", choices=PARTS, help="run this part alone; may be repeated")
    add("--pictures", choices=("off", "on"), help="run with this setting alone")
    add(
        "--wrap",
        type=shlex.split,
        default=[],
        metavar="COMMAND",
        help="start the bot under a profiler, as in 'py-spy record -o /full/path.svg --'",
    )
    # /tmp is often held in memory, where a commit costs nothing.
    add(
        "--folder",
        type=Path,
        default=Path("/var/tmp"),
        help="for the temporary databases (default: %(default)s)",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
