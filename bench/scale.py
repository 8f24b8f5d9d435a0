"""A large database against one a tenth of its size."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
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

Built = tuple[Options, list[OpenGame]]


class Run(NamedTuple):
    start_up: float
    made: Throughput
    megabytes: float


def compare(options: Options) -> list[Row]:
    """Speed is compared with the first picture setting. The other is run for its memory."""
    built = _build(options, TENTH), _build(options, FULL)
    small, *runs = asyncio.run(_measure(*built))
    for own, _ in built:
        process.audit(own.database)
    large, setting = runs[0], report.setting(options.pictures[0])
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


def _build(options: Options, size: Size) -> Built:
    progress(f"Building {_described(size)}")
    options = replace(options, folder=options.folder / f"games-{size.games}")
    options.folder.mkdir()
    return options, seed_database.build(options.database, size, options.pictures[0])


async def _measure(tenth: Built, full: Built) -> list[Run]:
    """The small database's run, and then the large one's with each picture setting."""
    options = full[0]
    first, *others = options.pictures
    async with open_testbed(*tenth) as small, open_testbed(*full) as large:
        runs = await _run([small, large], first, options.seconds)
        for pictures in others:
            runs += await _run([large], pictures, options.seconds)
    return runs


async def _run(testbeds: list[Testbed], pictures: bool, seconds: float) -> list[Run]:
    # The day's backup starts five seconds after the launch, in the middle of the measurement.
    settings = with_pictures(pictures) | {"BACKUPS": "off"}
    async with AsyncExitStack() as stack:
        bots, start_ups = [], []
        for testbed in testbeds:
            label = f"{testbed.options.folder.name}, {report.setting(pictures)}"
            child, start_up = await stack.enter_async_context(testbed.bot(label, settings))
            await loads.full_speed(testbed, child, loads.RUN_SECONDS)
            bots.append((testbed, child))
            start_ups.append(start_up)
        made = await loads.by_turns(bots, seconds)
        return [
            Run(start_up, loads.usual(runs), child.peak_megabytes())
            for start_up, runs, (_, child) in zip(start_ups, made, bots, strict=True)
        ]
