"""A large database against one a tenth of its size."""

import asyncio
from typing import NamedTuple

from bench import loads, process, report
from bench.loads import Throughput
from bench.report import Row
from bench.stage import Plan, Stage, progress, staged
from bench.stock import Shown, Size

FULL = Size(wallets=100_000, entries=1_000_000, games=10_000)
TENTH = Size(*(count // 10 for count in FULL))

MOST_CHANGE = 0.2
LONGEST_START = 3
MOST_MEGABYTES = 200
ASKERS = 20


class Run(NamedTuple):
    start_up: float
    made: Throughput
    megabytes: float
    replies: dict[str, list[float]]


def compare(plan: Plan) -> list[Row]:
    """Speed is compared with the first picture setting. The other is run for its memory."""
    first, *others = plan.pictures
    [small], runs = _measure(plan, TENTH, [first]), _measure(plan, FULL, [first, *others])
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
    for pictures, run in zip(plan.pictures, runs, strict=True):
        label = f"Full size: peak resident memory, {report.setting(pictures)}"
        met = run.megabytes < MOST_MEGABYTES
        rows.append(Row(label, f"{run.megabytes:.0f} MB", f"< {MOST_MEGABYTES} MB", met))
    for command, waits in large.replies.items():
        usual, before = (report.percentile(w, 50) for w in (waits, small.replies[command]))
        result = f"p50 {report.ms(usual)}, worst {report.ms(max(waits))}"
        rows.append(Row(f"Full size: {command}", f"{result} (a tenth: p50 {report.ms(before)})"))
    return rows


def _described(size: Size) -> str:
    return f"{size.wallets:,} wallets, {size.entries:,} entries, {size.games:,} games"


def _measure(plan: Plan, size: Size, settings: list[bool]) -> list[Run]:
    progress(f"Building {_described(size)}")
    runs = asyncio.run(_run_each(plan, size, plan.stocked(size, settings[0]), settings))
    process.audit(plan.database)
    return runs


async def _run_each(plan: Plan, size: Size, shown: list[Shown], settings: list[bool]) -> list[Run]:
    async with staged(plan, shown) as stage:
        return [await _run(stage, size, pictures) for pictures in settings]


async def _run(stage: Stage, size: Size, pictures: bool) -> Run:
    label = f"{size.games:,} games, {report.setting(pictures)}"
    async with stage.bot(label, pictures) as (child, start_up):
        made = await loads.flat_out(stage, child, stage.plan.seconds)
        groups, private = stage.tables[-ASKERS:], stage.sittings[-ASKERS:]
        replies = {
            "/top in a group": await loads.replies(stage, groups, "/top"),
            "/top in private": await loads.replies(stage, private, "/top"),
            "/stats": await loads.replies(stage, private, "/stats"),
            "/history": await loads.replies(stage, private, "/history"),
        }
        return Run(start_up, made, child.peak_megabytes(), replies)
