"""Commands and moves, with and without many tables of friends that wait for a turn."""

import asyncio
from typing import NamedTuple

from bench import commands, loads, report, seed_database
from bench.options import Options
from bench.report import Row
from bench.scale import MOST_CHANGE
from bench.seed_database import OpenGame
from bench.testbed import open_testbed, progress

TABLES = 10_000
WARM_UP_SECONDS, SECONDS = 1.0, 2.0  # of moves


class Run(NamedTuple):
    move: float  # seconds, at full speed
    commands: dict[str, float]


def compare(options: Options) -> list[Row]:
    without, among = _measure(options, 0), _measure(options, TABLES)
    worst = max(among.commands, key=lambda name: among.commands[name] - without.commands[name])
    each = [sum(run.commands.values()) / len(run.commands) for run in (without, among)]
    return [
        _row("a move", without.move, among.move),
        _row("the average command", *each),
        Row(
            f"The command that they slow most, {worst}",
            _change(without.commands[worst], among.commands[worst]),
        ),
    ]


def _row(what: str, without: float, among: float) -> Row:
    return Row(
        f"Without and with {TABLES:,} waiting tables: {what}",
        _change(without, among),
        f"within {MOST_CHANGE:.0%}",
        among <= without * (1 + MOST_CHANGE),
    )


def _change(without: float, among: float) -> str:
    return f"{report.ms(without)}, {report.ms(among)} ({among / without - 1:+.0%})"


def _measure(options: Options, tables: int) -> Run:
    progress(f"Building {tables:,} waiting tables")
    seeded = seed_database.build(options.database, commands.SMALL, options.pictures[0])
    if tables:
        seed_database.add_waiting_tables(options.database, tables)
    return asyncio.run(_run(options, seeded, f"{tables:,} waiting tables"))


async def _run(options: Options, seeded: list[OpenGame], label: str) -> Run:
    async with (
        open_testbed(options, seeded) as testbed,
        testbed.bot(label, commands.settings(testbed)) as (child, _),
    ):
        made = await loads.full_speed(testbed, child, SECONDS, WARM_UP_SECONDS)
        return Run(1 / made.rate, await commands.time_in_chats(testbed))
