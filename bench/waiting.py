"""Commands and moves, with and without many tables of friends that wait for a turn."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from bench import commands, loads, report, seed_database
from bench.options import Options
from bench.report import Row
from bench.scale import MOST_CHANGE, Built
from bench.testbed import open_testbed, progress

TABLES = 10_000
SECONDS = 6  # of moves


class Run(NamedTuple):
    move: float  # seconds, at full speed
    commands: dict[str, float]


def compare(options: Options) -> list[Row]:
    without, among = asyncio.run(_by_turns([_build(options, 0), _build(options, TABLES)]))
    worst = max(among.commands, key=lambda name: among.commands[name] / without.commands[name])
    return [
        _row("a move", without.move, among.move),
        _row("the average command", mean(without.commands.values()), mean(among.commands.values())),
        _row(f"the command slowed most, {worst}", without.commands[worst], among.commands[worst]),
    ]


def _row(what: str, without: float, among: float) -> Row:
    return Row(
        f"Without and with {TABLES:,} waiting tables: {what}",
        f"{report.ms(without)}, {report.ms(among)} ({among / without - 1:+.0%})",
        f"within {MOST_CHANGE:.0%}",
        among <= without * (1 + MOST_CHANGE),
    )


def _build(options: Options, tables: int) -> Built:
    progress(f"Building {tables:,} waiting tables")
    options = replace(options, folder=options.folder / f"waiting-{tables}")
    options.folder.mkdir()
    seeded = seed_database.build(options.database, commands.SMALL, options.pictures[0])
    if tables:
        seed_database.add_waiting_tables(options.database, tables)
    return options, seeded


async def _by_turns(built: list[Built]) -> list[Run]:
    async with AsyncExitStack() as stack:
        testbeds, bots = [], []
        for options, seeded in built:
            testbed = await stack.enter_async_context(open_testbed(options, seeded))
            running = testbed.bot(options.folder.name, commands.settings(testbed))
            testbeds.append(testbed)
            bots.append((await stack.enter_async_context(running))[0])
        runs = await loads.by_turns(list(zip(testbeds, bots, strict=True)), SECONDS)
        times = await commands.time_in_chats(*testbeds)
    return [Run(1 / loads.usual(own).rate, took) for own, took in zip(runs, times, strict=True)]
