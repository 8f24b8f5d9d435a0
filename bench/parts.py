"""The benchmark's parts, by the names that `--only` takes."""

import multiprocessing
import time
from collections import Counter
from dataclasses import replace

from bench import (
    commands,
    drawing,
    evening,
    friend_tables,
    lengths,
    pacing,
    rounds,
    scale,
    speed,
    waiting,
)
from bench.options import Options
from bench.report import Row
from bench.testbed import progress
from bot import logs

ON_REAL_TIME = {
    "throughput": speed.throughput,
    "drawing": drawing.bura_results,
    "latency": speed.latency,
    "scale": scale.compare,
    "commands": commands.compare,
    "waiting": waiting.compare,
}
ON_SIMULATED_TIME = {
    "pacing": pacing.measure,
    "evening": evening.measure,
    "lengths": lengths.measure,
    "friends": friend_tables.measure,
    "rounds": rounds.measure,
}
PARTS = ON_REAL_TIME | ON_SIMULATED_TIME


def run(names: list[str], options: Options) -> list[Row]:
    """A part on real time has the machine to itself. The others then run side by side."""
    rows = [row for name in names if name in ON_REAL_TIME for row in _timed(name, options)]
    if simulated := [(name, options) for name in ON_SIMULATED_TIME if name in names]:
        with multiprocessing.get_context("spawn").Pool(len(simulated)) as pool:
            for more, trouble in pool.starmap(_apart, simulated):
                rows += more
                options.trouble.update(trouble)
    return rows


def _apart(name: str, options: Options) -> tuple[list[Row], Counter[str]]:
    logs.configure("warning", secrets=[])  # the bot runs in this process
    own = replace(options, folder=options.folder / name, trouble=Counter())
    own.folder.mkdir()
    return _timed(name, own), own.trouble


def _timed(name: str, options: Options) -> list[Row]:
    start = time.monotonic()
    rows = PARTS[name](options)
    progress(f"{name} took {time.monotonic() - start:.0f} s")
    return rows
