"""A large database against one a tenth of its size."""

import asyncio
from typing import NamedTuple

from bench import loads, process, report, seed_database
from bench.loads import Throughput
from bench.options import Options
from bench.report import Row
from bench.seed_database import OpenGame, Size
from bench.testbed import Testbed, open_testbed, progress, with_pictures

FULL = Size(wallets=100_000, entries=2_000_000, games=10_000)
TENTH = Size(*(count // 10 for count in FULL))

MOST_CHANGE = 0.2
LONGEST_START = 3
MOST_MEGABYTES = 200


class Run(NamedTuple):
    start_up: float
    made: Throughput
    megabytes: float


def compare(options: Options) -> list[Row]:
    """Speed is compared with the first picture setting. The other is run for its memory."""
    first, *others = options.pictures
    [small], runs = _measure(options, TENTH, [first]), _measure(options, FULL, [first, *others])
    large, setting = runs[0], report.setting(first)
    change = large.made.rate / small.made.rate - 1
    start_up = max(run.start_up for run in runs)
    rows = [
        Row(
            f"{_described(TENTH)}: moves a second, {setting}",
            f"{small.made.rate:,.0f} ({report.cpu(small.made)})",
        ),
        Row(
            f"{_described(FULL)}: moves a second, {setting}",
            f"{large.made.rate:,.0f}, {change:+.0%} ({report.cpu(large.made)})",
            f"within {MOST_CHANGE:.0%}",
            change >= -MOST_CHANGE,
        ),
        Row(
            "Full size: launch to first answer",
            f"{start_up:.2f} s (a tenth: {small.start_up:.2f} s)",
            f"< {LONGEST_START} s",
            start_up < LONGEST_START,
        ),
    ]
    for pictures, run in zip(options.pictures, runs, strict=True):
        label = f"Full size: peak resident memory, {report.setting(pictures)}"
        met = run.megabytes < MOST_MEGABYTES
        rows.append(Row(label, f"{run.megabytes:.0f} MB", f"< {MOST_MEGABYTES} MB", met))
    return rows


def _described(size: Size) -> str:
    return f"{size.wallets:,} wallets, {size.entries:,} entries, {size.games:,} games"


def _measure(options: Options, size: Size, settings: list[bool]) -> list[Run]:
    progress(f"Building {_described(size)}")
    games = seed_database.build(options.database, size, settings[0])
    runs = asyncio.run(_run_each(options, size, games, settings))
    process.audit(options.database)
    return runs


async def _run_each(
    options: Options, size: Size, seeded: list[OpenGame], settings: list[bool]
) -> list[Run]:
    async with open_testbed(options, seeded) as testbed:
        return [await _run(testbed, size, pictures) for pictures in settings]


async def _run(testbed: Testbed, size: Size, pictures: bool) -> Run:
    label = f"{size.games:,} games, {report.setting(pictures)}"
    # The day's backup starts five seconds after the launch, in the middle of the measurement.
    settings = with_pictures(pictures) | {"BACKUPS": "off"}
    async with testbed.bot(label, settings) as (child, start_up):
        made = await loads.full_speed(testbed, child, testbed.options.seconds)
        return Run(start_up, made, child.peak_megabytes())
