"""Discounted CFR for two seats that each hold one private hand and then bet in public."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


class Payoffs(NamedTuple):
    """What the first seat nets when its hand is the better, the same and the worse."""

    better: float
    same: float
    worse: float


@dataclass(eq=False, slots=True)
class Decision:
    """A decision."""

    seat: int
    branches: "dict[str, Decision | Payoffs]"


class _Block:
    """Decisions of one depth, seat and width, updated as one array: branch, decision, hand."""

    def __init__(self, decisions: list[Decision], rows: list[int], first: int, hands: int) -> None:
        self.decisions, self.rows, self.seat = decisions, np.array(rows), decisions[0].seat
        self.shape = (len(decisions[0].branches), len(decisions), hands)
        self.below = slice(first, first + self.shape[0] * len(decisions))
        self.regret = np.zeros(self.shape, np.float32)
        self.total = np.zeros(self.shape, np.float32)
        self.now = _shares(self.regret)


class Solver:
    def __init__(self, root: Decision, deals: Array) -> None:
        """`deals[outcome, first's hand, second's hand]` is a chance, by outcome of `Payoffs`."""
        self._deals, self._steps = deals, 0
        self._blocks: list[_Block] = []
        hands = deals.shape[1]
        nodes: list[Decision | Payoffs] = [root]
        done = 0
        while done < len(nodes):
            alike: dict[tuple[int, int], dict[int, Decision]] = defaultdict(dict)
            for row, node in enumerate(nodes[done:], done):
                if isinstance(node, Decision):
                    alike[node.seat, len(node.branches)][row] = node
            done = len(nodes)
            for decisions in alike.values():
                self._blocks.append(_Block([*decisions.values()], [*decisions], len(nodes), hands))
                for branch in zip(*(p.branches.values() for p in decisions.values()), strict=True):
                    nodes += branch
        self._ends = np.array([row for row, node in enumerate(nodes) if isinstance(node, Payoffs)])
        self._nets = np.array([node for node in nodes if isinstance(node, Payoffs)], np.float32)
        self._reach = np.ones((2, len(nodes), hands), np.float32)
        self._values = np.zeros((len(nodes), hands), np.float32)
        self.decisions = len(nodes) - len(self._ends)
        for seat in (0, 1):
            self._update_reach(seat, [block.now for block in self._blocks])

    def run(self, steps: int) -> None:
        for _ in range(steps):
            self._steps += 1
            for seat in (0, 1):
                self._improve(seat)

    def strategy(self) -> dict[Decision, Array]:
        """The average strategy: at each decision, a chance by branch and hand."""
        return {
            decision: mix
            for block in self._blocks
            for decision, mix in zip(
                block.decisions, _shares(block.total).swapaxes(0, 1), strict=True
            )
        }

    def best_response(self, seat: int) -> float:
        """The most that a seat can net against the other's average strategy."""
        self._update_reach(1 - seat, [_shares(block.total) for block in self._blocks])
        values = self._end_values(seat)
        self._update_reach(1 - seat, [block.now for block in self._blocks])
        for block in reversed(self._blocks):
            below = values[block.below].reshape(block.shape)
            values[block.rows] = below.max(0) if block.seat == seat else below.sum(0)
        return float(values[0].sum())

    def _improve(self, seat: int) -> None:
        values, step = self._end_values(seat), self._steps
        kept = step**1.5 / (step**1.5 + 1)
        for block in reversed(self._blocks):
            below = values[block.below].reshape(block.shape)
            if block.seat != seat:
                values[block.rows] = below.sum(0)
                continue
            values[block.rows] = value = (below * block.now).sum(0)
            block.total += float(step) ** 3 * self._reach[seat, block.below].reshape(block.shape)
            block.regret += below - value
            # Old losses are forgotten at once, which also keeps clear of slow denormal floats.
            np.maximum(block.regret * kept, 0, out=block.regret)
            block.now = _shares(block.regret)
        self._update_reach(seat, [block.now for block in self._blocks])

    def _update_reach(self, seat: int, mixes: list[Array]) -> None:
        """Work out how often a seat's own moves lead to each node."""
        reach = self._reach[seat]
        for block, mix in zip(self._blocks, mixes, strict=True):
            above = reach[block.rows]
            reach[block.below].reshape(block.shape)[:] = (
                above * mix if block.seat == seat else above
            )

    def _end_values(self, seat: int) -> Array:
        rival = self._reach[1 - seat][self._ends]
        deals = -self._deals if seat else self._deals.swapaxes(1, 2)
        self._values[self._ends] = np.einsum("oeh,eo->eh", rival @ deals, self._nets)
        return self._values


def _shares(weights: Array) -> Array:
    padded = weights + np.float32(1e-18)  # an even mix where all are zero
    shares: Array = padded / padded.sum(0)
    shares[shares < 1e-6] = 0
    return shares
