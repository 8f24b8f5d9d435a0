"""Take out the computer's rare moves. The person keeps the whole menu."""

from games.computer.solver.cfr import Array, Decision, Payoffs


def trim(root: Decision, strategy: dict[Decision, Array], computer: int, rare: float) -> Decision:
    """The tree without the bets, matches and raises that no hand reaches `rare` of the time."""

    def kept(decision: Decision, reach: Array | float) -> Decision:
        branches: dict[str, Decision | Payoffs] = {}
        for (name, below), mix in zip(decision.branches.items(), strategy[decision], strict=True):
            if isinstance(below, Payoffs):
                branches[name] = below
            elif decision.seat != computer:
                branches[name] = kept(below, reach)
            elif (reach * mix).max() >= rare:
                branches[name] = kept(below, reach * mix)
        return Decision(decision.seat, branches)

    return kept(root, 1.0)
