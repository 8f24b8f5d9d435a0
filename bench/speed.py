"""Throughput against the baseline, and latency under a steady load, on a small database."""

import asyncio

from bench import loads, process, report, seed_database
from bench.loads import Throughput
from bench.options import Options
from bench.report import Row
from bench.testbed import open_testbed, with_pictures
from bench.uploads import Uploads
from handlers import buttons
from handlers.text.markup import Html
from handlers.views.screen import Screen

LEAST_RATIO = 2
STEADY_RATE = 30
LONGEST_P99 = 0.050


def throughput(options: Options) -> list[Row]:
    plain = _baseline(options, "Baseline", {})
    rows = [Row("Baseline, taps a second", f"{plain.rate:,.0f} ({report.cpu(plain)})")]
    for pictures in options.pictures:
        label = f"Moves a second, {report.setting(pictures)}"
        seeded = _games(options, pictures)
        made, uploads = asyncio.run(_full_speed(options, seeded, label, with_pictures(pictures)))
        process.audit(options.database)
        result = f"{made.rate:,.0f} ({made.bura_share:.0%} Bura; {report.cpu(made)})"
        rows += [Row(label, result), _ratio("the baseline", made, plain, is_target=not pictures)]
        if pictures:
            rows += _against_uploading_baseline(options, made, uploads.typical())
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


def _against_uploading_baseline(options: Options, made: Throughput, picture: bytes) -> list[Row]:
    path = options.folder / "picture.jpg"
    path.write_bytes(picture)
    settings = {"PICTURE": str(path), "PICTURE_SHARE": str(made.upload_share)}
    base = _baseline(options, "Baseline with uploads", settings)
    label = f"Baseline uploading {len(picture) / 1000:.0f} kB on {base.upload_share:.0%} of taps"
    return [
        Row(f"{label}, taps a second", f"{base.rate:,.0f} ({report.cpu(base)})"),
        _ratio("that baseline", made, base, is_target=True),
    ]


def _ratio(against: str, made: Throughput, base: Throughput, is_target: bool) -> Row:
    ratio = made.rate / base.rate
    row = Row(f"The bot against {against}", f"{ratio:.2f}×")
    return row._replace(target=f"≥ {LEAST_RATIO}×", met=ratio >= LEAST_RATIO) if is_target else row


def _baseline(options: Options, label: str, settings: dict[str, str]) -> Throughput:
    blank = Screen(Html("Tap"), [[buttons.Deal(0, 0).button("Deal")]])
    chats = [game._replace(screen=blank) for game in _games(options, pictures=False)]
    return asyncio.run(_full_speed(options, chats, label, settings, baseline=True))[0]


async def _full_speed(
    options: Options,
    seeded: list[seed_database.OpenGame],
    label: str,
    settings: dict[str, str],
    baseline: bool = False,
) -> tuple[Throughput, Uploads]:
    async with (
        open_testbed(options, seeded) as testbed,
        testbed.bot(label, settings, baseline) as (child, _),
    ):
        return await loads.full_speed(testbed, child, options.seconds), testbed.uploads


async def _steady(
    options: Options, seeded: list[seed_database.OpenGame], label: str, pictures: bool
) -> list[float]:
    async with (
        open_testbed(options, seeded) as testbed,
        testbed.bot(label, with_pictures(pictures)),
    ):
        return await loads.steady(testbed, STEADY_RATE, options.seconds)
