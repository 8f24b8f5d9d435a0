"""Throughput against the baseline, and latency under a steady load, on a small database."""

import asyncio
from statistics import median

from bench import loads, process, report, seed_database
from bench.loads import RUN_SECONDS, Throughput
from bench.options import Options
from bench.report import Row
from bench.testbed import open_testbed, with_pictures
from handlers import buttons
from handlers.text.markup import Html
from handlers.views.screen import Screen

LEAST_RATIO = 2
STEADY_RATE = 30
LONGEST_P99 = 0.050


def throughput(options: Options) -> list[Row]:
    rows = []
    for pictures in options.pictures:
        bot, baseline, upload = asyncio.run(_by_turns(options, _games(options, pictures), pictures))
        process.audit(options.database)
        setting = report.setting(pictures)
        against = f"Baseline uploading {upload / 1000:.0f} kB" if pictures else "Baseline"
        ratios = [ours.rate / theirs.rate for ours, theirs in zip(bot, baseline, strict=True)]
        rows += [
            Row(f"Moves a second, {setting}", _rates(bot)),
            Row(f"{against}, taps a second", _rates(baseline)),
            Row(
                f"The bot against that baseline, {setting}",
                f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f}, "
                f"{len(ratios)} pairs of runs)",
                f"≥ {LEAST_RATIO}×",
                median(ratios) >= LEAST_RATIO,
            ),
        ]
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


def _rates(runs: list[Throughput]) -> str:
    rates, usual = [run.rate for run in runs], loads.usual(runs)
    return (
        f"{usual.rate:,.0f} ({min(rates):,.0f} to {max(rates):,.0f}; {usual.bura_share:.0%} Bura, "
        f"{usual.upload_share:.0%} upload; {report.cpu(usual)})"
    )


async def _by_turns(
    options: Options, seeded: list[seed_database.OpenGame], pictures: bool
) -> tuple[list[Throughput], list[Throughput], int]:
    """The bot's runs, the baseline's, and the size of the picture that the baseline uploads."""
    blank = Screen(Html("Tap"), [[buttons.Deal(0, 0).button("Deal")]])
    async with (
        open_testbed(options, seeded) as ours,
        open_testbed(options, [game._replace(screen=blank) for game in seeded]) as theirs,
        ours.bot(f"The bot, {report.setting(pictures)}", with_pictures(pictures)) as (bot, _),
    ):
        warm = await loads.full_speed(ours, bot, RUN_SECONDS)
        picture = options.folder / "picture.jpg"
        size = picture.write_bytes(ours.uploads.typical() if pictures else b"")
        settings = {"PICTURE": str(picture), "PICTURE_SHARE": str(warm.upload_share)}
        async with theirs.bot("The baseline", settings, baseline=True) as (baseline, _):
            await loads.full_speed(theirs, baseline, RUN_SECONDS)
            made, tapped = await loads.by_turns([(ours, bot), (theirs, baseline)], options.seconds)
    return made, tapped, size


async def _steady(
    options: Options, seeded: list[seed_database.OpenGame], label: str, pictures: bool
) -> list[float]:
    async with (
        open_testbed(options, seeded) as testbed,
        testbed.bot(label, with_pictures(pictures)),
    ):
        return await loads.steady(testbed, STEADY_RATE, options.seconds)
