"""Solve one heads-up chart."""

from games.computer.charts import Rows, Setup
from games.computer.solver.cfr import Solver
from games.computer.solver.rounding import rows
from games.computer.solver.tree import deals, opening, tree
from games.computer.solver.trim import trim
from games.yurdon.hand import MAX_STACK_ANTES


def solve(setup: Setup) -> Rows:
    """Solve roughly, trim, and solve again: rounding rare moves away would leave holes."""
    rough, rare, fine = (800, 0.01, 3000) if setup.stack == MAX_STACK_ANTES else (500, 0.03, 1500)
    hand = opening(setup.ante, setup.stack * setup.ante, setup.computer)
    root = tree(hand, setup.computer)
    solver = Solver(root, deals())
    solver.run(rough)
    root = trim(root, solver.strategy(), setup.computer, rare)
    solver = Solver(root, deals())
    solver.run(fine)
    return rows(hand, root, solver.strategy(), setup.computer)
