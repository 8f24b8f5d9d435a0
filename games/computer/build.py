"""Rebuild the heads-up charts: python -m games.computer.build"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from games.computer import charts
from games.computer.solver.chart import solve


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Solve every heads-up chart.")
    parser.add_argument("--out", type=Path, default=charts.FILE)
    out = parser.parse_args(argv).out
    charts.save({setup: solve(setup) for setup in tqdm(charts.SETUPS, unit="chart")}, out)
    print(f"{out}: {out.stat().st_size:,} bytes, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
