"""Throughput against the baseline, and latency under a steady load, on a small database."""

import asyncio

from bench import loads, process, report, seed_database
from bench.loads import Throughput
from bench.options import Options
from bench.report import Row
from bench.testbed import open_testbed
from handlers import buttons
from handlers.screen import Screen
from handlers.text.markup import Html

LEAST_RATIO = 2
STEADY_RATE = 30
LONGEST_P99 = 0.050


def throughput(options: Options) -> list[Row]:
    blank = Screen(Html("Tap"), [[buttons.Deal(0, 0).button("Deal")]])
    chats = [game._replace(screen=blank) for game in _games(options, pictures=False)]
    base = asyncio.run(_full_speed(options, chats, "Baseline", pictures=False, baseline=True))
    rows = [Row("Baseline, taps a second", f"{base.rate:,.0f} ({report.cpu(base)})")]
    for pictures in options.pictures:
        label = f"Moves a second, {report.setting(pictures)}"
        made = asyncio.run(_full_speed(options, _games(options, pictures), label, pictures))
        process.audit(options.database)
        ratio = made.rate / base.rate
        result = f"{made.rate:,.0f}, {ratio:.1f}× ({made.bura_share:.0%} Bura; {report.cpu(made)})"
        rows.append(Row(label, result, f"≥ {LEAST_RATIO}× baseline", ratio >= LEAST_RATIO))
    return rows


def latency(options: Options) -> list[Row]:
    rows = []
    for pictures in options.pictures:
        label = f"Tap to answer at {STEADY_RATE} a second, {report.setting(pictures)}"
        waits = asyncio.run(_steady(options, _games(options, pictures), label, pictures))
        p50, p99 = report.percentile(waits, 50), report.percentile(waits, 99)
        result = f"p50 {report.ms(p50)}, p99 {report.ms(p99)} ({len(waits)} taps)"
        rows.append(Row(label, result, f"p99 < {LONGEST_P99 * 1000:.0f} ms", p99 < LONGEST_P99))
    return rows


def _games(options: Options, pictures: bool) -> list[seed_database.OpenGame]:
    games = 2 * max(options.players, loads.STEADY_GAMES)
    size = seed_database.Size(wallets=4 * games, entries=0, games=games)
    return seed_database.build(options.database, size, pictures)


async def _full_speed(
    options: Options,
    seeded: list[seed_database.OpenGame],
    label: str,
    pictures: bool,
    baseline: bool = False,
) -> Throughput:
    async with (
        open_testbed(options, seeded) as testbed,
        testbed.bot(label, pictures, baseline) as (child, _),
    ):
        return await loads.full_speed(testbed, child, options.seconds)


async def _steady(
    options: Options, seeded: list[seed_database.OpenGame], label: str, pictures: bool
) -> list[float]:
    async with open_testbed(options, seeded) as testbed, testbed.bot(label, pictures):
        return await loads.steady(testbed, STEADY_RATE, options.seconds)
