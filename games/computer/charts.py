"""The shipped heads-up strategy: a chart for each of a few antes, stacks, seats and limits.

A chart has a row for each line of play, which is the names of the moves so far. On the
computer's turn the row gives each move's weight by kind of hand. On the person's it gives
the size of each move that keeps the hand going, as a share of the pot.
"""

import json
from collections.abc import Mapping
from functools import cache
from itertools import pairwise, product
from math import log
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

FILE = Path(__file__).with_name("charts.zip")

ANTES = (1, 2, 4, 10, 100)
STACKS = (2, 3, 4, 5, 6, 7, 9, 14, 22, 33, 50)  # the person's, in antes
CIRCLES = (None, 3)  # a hand so seldom reaches a fifth circle that longer limits need no charts

Rows = dict[str, dict[str, list[int]] | dict[str, float]]


class Setup(NamedTuple):
    """What a chart was solved for."""

    ante: int
    stack: int
    computer: int  # its seat
    circles: int | None = None

    def __str__(self) -> str:
        limit = f"-circles-{self.circles}" if self.circles else ""
        return f"ante-{self.ante}/stack-{self.stack}-seat-{self.computer}{limit}"


SETUPS = tuple(Setup(*values) for values in product(ANTES, STACKS, (0, 1), CIRCLES))


class Chart:
    def __init__(self, text: str) -> None:
        # A hand needs only a few rows, so each is parsed when it is asked for.
        self._rows = dict(row.split("\t") for row in text.splitlines())

    def weights(self, line: str) -> dict[str, list[int]]:
        return dict(json.loads(self._rows.get(line, "{}")))

    def sizes(self, line: str) -> dict[str, float]:
        return dict(json.loads(self._rows.get(line, "{}")))


def blend(ante: int, stack: int, computer: int, circles: int | None) -> dict[Setup, float]:
    """The charts to follow, and how often, when the shorter stack is this many chips."""
    nearest = min(ANTES, key=lambda charted: abs(log(charted / ante)))
    limit = circles if circles in CIRCLES else None
    antes = stack / ante
    parts = {min(STACKS, key=lambda charted: abs(charted - antes)): 1.0}
    for low, high in pairwise(STACKS):
        if low < antes < high:
            part = log(high / antes) / log(high / low)
            parts = {low: part, high: 1 - part}
    return {Setup(nearest, charted, computer, limit): part for charted, part in parts.items()}


@cache
def load(setup: Setup) -> Chart:
    with ZipFile(FILE) as archive:
        return Chart(archive.read(str(setup)).decode())


def as_text(rows: Rows) -> str:
    return "".join(
        f"{line}\t{json.dumps(row, separators=(',', ':'))}\n" for line, row in rows.items()
    )


def save(charts: Mapping[Setup, Rows], path: Path) -> None:
    with ZipFile(path, "w") as archive:
        for setup, rows in charts.items():
            # A bare ZipInfo has a fixed date, so the same charts make the same file.
            archive.writestr(ZipInfo(str(setup)), as_text(rows), ZIP_DEFLATED, 9)
