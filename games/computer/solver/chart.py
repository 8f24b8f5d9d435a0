"""Solve one heads-up chart."""

from games.computer.charts import Rows, Setup
from games.computer.menu import menu
from games.computer.solver.cfr import Decision, Payoffs, Solver
from games.computer.solver.lively import dullness
from games.computer.solver.rounding import rows
from games.computer.solver.tree import deals, opening, tree
from games.computer.solver.trim import trim
from games.yurdon.hand import MAX_STACK_ANTES, PASS

_DULL_COST = 0.025  # antes, charged to the computer only while solving
_LEAST_LIVELY_STACK = 4  # below it, lively charts play the stacks between them much worse


def solve(setup: Setup) -> Rows:
    """Solve roughly, trim, and solve again: rounding rare moves away would leave holes."""
    rough, rare, fine = (800, 0.01, 3000) if setup.stack == MAX_STACK_ANTES else (500, 0.03, 1500)
    hand = opening(setup.ante, setup.stack * setup.ante, setup.computer, setup.circles)
    root = tree(hand, setup.computer)
    if setup.computer == 0 and setup.stack >= _LEAST_LIVELY_STACK:
        for name, move in menu(hand, 0).items():
            if move != PASS:
                cost = _DULL_COST * dullness(move.chips, hand.ante)
                root.branches[name] = _charged(root.branches[name], cost)
    solver = Solver(root, deals())
    solver.run(rough)
    root = trim(root, solver.strategy(), setup.computer, rare)
    solver = Solver(root, deals())
    solver.run(fine)
    return rows(hand, root, solver.strategy(), setup.computer)


def _charged(node: Decision | Payoffs, cost: float) -> Decision | Payoffs:
    """The same tree with the first seat paying `cost` to the second."""
    if isinstance(node, Payoffs):
        return Payoffs(*(net - cost for net in node))
    return Decision(node.seat, {name: _charged(each, cost) for name, each in node.branches.items()})
