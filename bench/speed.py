"""Throughput against the baseline, and latency under a steady load, on a small database."""

import asyncio

from bench import loads, process, report, stock
from bench.loads import Throughput
from bench.report import Row
from bench.stage import Plan, staged
from handlers.buttons import Verb, button
from handlers.screen import Screen
from handlers.words import Html

LEAST_RATIO = 2
STEADY_RATE = 30
LONGEST_P99 = 0.050


def throughput(plan: Plan) -> list[Row]:
    blank = Screen(Html("Tap"), [[button("Deal", Verb.DEAL, 0)]])
    chats = [game._replace(screen=blank) for game in _games(plan, pictures=False)]
    base = asyncio.run(_flat_out(plan, chats, "Baseline", pictures=False, baseline=True))
    rows = [Row("Baseline, taps a second", f"{base.rate:,.0f} ({report.cpu(base)})")]
    for pictures in plan.pictures:
        label = f"Moves a second, {report.setting(pictures)}"
        made = asyncio.run(_flat_out(plan, _games(plan, pictures), label, pictures))
        process.audit(plan.database)
        ratio = made.rate / base.rate
        result = f"{made.rate:,.0f}, {ratio:.1f}× ({made.bura_share:.0%} Bura; {report.cpu(made)})"
        rows.append(Row(label, result, f"≥ {LEAST_RATIO}× baseline", ratio >= LEAST_RATIO))
    return rows


def latency(plan: Plan) -> list[Row]:
    rows = []
    for pictures in plan.pictures:
        label = f"Tap to answer at {STEADY_RATE} a second, {report.setting(pictures)}"
        waits = asyncio.run(_steady(plan, _games(plan, pictures), label, pictures))
        p50, p99 = report.percentile(waits, 50), report.percentile(waits, 99)
        result = f"p50 {report.ms(p50)}, p99 {report.ms(p99)} ({len(waits)} taps)"
        rows.append(Row(label, result, f"p99 < {LONGEST_P99 * 1000:.0f} ms", p99 < LONGEST_P99))
    return rows


def _games(plan: Plan, pictures: bool) -> list[stock.Shown]:
    games = 2 * max(plan.players, loads.STEADY_GAMES)
    return plan.stocked(stock.Size(wallets=4 * games, entries=0, games=games), pictures)


async def _flat_out(
    plan: Plan, shown: list[stock.Shown], label: str, pictures: bool, baseline: bool = False
) -> Throughput:
    async with staged(plan, shown) as stage, stage.bot(label, pictures, baseline) as (child, _):
        return await loads.flat_out(stage, child, plan.seconds)


async def _steady(plan: Plan, shown: list[stock.Shown], label: str, pictures: bool) -> list[float]:
    async with staged(plan, shown) as stage, stage.bot(label, pictures):
        return await loads.steady(stage, STEADY_RATE, plan.seconds)
