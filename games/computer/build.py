"""Rebuild every shipped strategy: python -m games.computer.build"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from games.computer import charts, networks
from games.computer.solver.chart import solve
from games.computer.solver.multiway.self_play import BATCHES, train


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train the networks and solve the charts.")
    parser.add_argument("--out", type=Path, default=charts.FILE.parent, help="a folder")
    out = parser.parse_args(argv).out
    out.mkdir(parents=True, exist_ok=True)
    trained = {seats: train(seats, BATCHES[seats]).rows() for seats in networks.SIZES}
    networks.save(trained, out / networks.FILE.name)
    solved = {setup: solve(setup) for setup in tqdm(charts.SETUPS, unit="chart")}
    charts.save(solved, out / charts.FILE.name)
    for path in (out / networks.FILE.name, out / charts.FILE.name):
        print(f"{path}: {path.stat().st_size:,} bytes")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
