"""Commands and moves, with and without many tables of friends that wait for a turn."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import mean, median
from typing import NamedTuple

from bench import commands, loads, report, seed_database
from bench.options import Options
from bench.report import Row
from bench.scale import MOST_CHANGE
from bench.seed_database import OpenGame
from bench.testbed import open_testbed, progress

TABLES = 10_000
RUNS, WARM_UP_SECONDS, SECONDS = 3, 0.5, 2.0  # of moves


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


def _build(options: Options, tables: int) -> tuple[Options, list[OpenGame]]:
    progress(f"Building {tables:,} waiting tables")
    options = replace(options, folder=options.folder / f"waiting-{tables}")
    options.folder.mkdir()
    seeded = seed_database.build(options.database, commands.SMALL, options.pictures[0])
    if tables:
        seed_database.add_waiting_tables(options.database, tables)
    return options, seeded


async def _by_turns(built: list[tuple[Options, list[OpenGame]]]) -> list[Run]:
    """Both bots stay up and are measured in turn, so a machine whose speed drifts slows both."""
    async with AsyncExitStack() as stack:
        testbeds, bots = [], []
        for options, seeded in built:
            testbed = await stack.enter_async_context(open_testbed(options, seeded))
            running = testbed.bot(options.folder.name, commands.settings(testbed))
            testbeds.append(testbed)
            bots.append((await stack.enter_async_context(running))[0])
        rates: list[list[float]] = [[] for _ in built]
        for _ in range(RUNS):
            for testbed, bot, own in zip(testbeds, bots, rates, strict=True):
                own.append((await loads.full_speed(testbed, bot, SECONDS, WARM_UP_SECONDS)).rate)
        times = await commands.time_in_chats(*testbeds)
    return [Run(1 / median(own), took) for own, took in zip(rates, times, strict=True)]
