"""Rebuild the heads-up charts: python -m games.computer.build"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from games.computer import charts
from games.computer.charts import Deal, Rows
from games.computer.solver.cfr import Solver
from games.computer.solver.game import deals, opening, tree
from games.computer.solver.rounding import rows
from games.computer.solver.trim import trim
from games.yurdon.hand import MAX_STACK_ANTES


def solve(deal: Deal) -> Rows:
    """Solve roughly, trim, and solve again: rounding rare moves away would leave holes."""
    rough, rare, fine = (800, 0.01, 3000) if deal.stack == MAX_STACK_ANTES else (500, 0.03, 1500)
    hand = opening(deal.ante, deal.stack * deal.ante, deal.computer)
    root = tree(hand, deal.computer)
    solver = Solver(root, deals())
    solver.run(rough)
    root = trim(root, solver.strategy(), deal.computer, rare)
    solver = Solver(root, deals())
    solver.run(fine)
    return rows(hand, root, solver.strategy(), deal.computer)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Solve every heads-up chart.")
    parser.add_argument("--out", type=Path, default=charts.FILE)
    out = parser.parse_args(argv).out
    charts.save({deal: solve(deal) for deal in tqdm(charts.DEALS, unit="chart")}, out)
    print(f"{out}: {out.stat().st_size:,} bytes, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
