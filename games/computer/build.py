"""Rebuild every shipped strategy: python -m games.computer.build"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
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
    with ProcessPoolExecutor() as pool:
        trained = {seats: pool.submit(train, seats, BATCHES[seats]) for seats in networks.SIZES}
        solved = tqdm(pool.map(solve, charts.SETUPS), total=len(charts.SETUPS), unit="chart")
        rows = {seats: network.result().rows() for seats, network in trained.items()}
        networks.save(rows, out / networks.FILE.name)
        charts.save(dict(zip(charts.SETUPS, solved, strict=True)), out / charts.FILE.name)
    for path in (out / networks.FILE.name, out / charts.FILE.name):
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
