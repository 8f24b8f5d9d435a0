"""The results as a Markdown table."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bench.loads import Throughput

_VERDICTS = {None: "", True: "yes", False: "**no**"}


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None


def table(rows: Sequence[Row]) -> str:
    lines = [f"| {r.measure} | {r.result} | {r.target} | {_VERDICTS[r.met]} |" for r in rows]
    return "\n".join(["| Measure | Result | Target | Met |", "|---|---|---|---|", *lines])


def trouble(counts: Counter[str]) -> Row:
    result = ", ".join(str(counts[kind]) for kind in ("refusals", "stalls", "warnings"))
    return Row("Refusals, stalls, logged warnings", result, "none", not counts.total())


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def cpu(made: Throughput) -> str:
    each = ms(made.bot_cpu / made.rate)
    return f"CPU: bot {made.bot_cpu:.0%} or {each} each, driver {made.driver_cpu:.0%}"


def setting(pictures: bool) -> str:
    return f"pictures {'on' if pictures else 'off'}"
