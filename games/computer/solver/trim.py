"""Take out the computer's rare moves. The person keeps the whole menu."""

from games.computer.solver.cfr import Array, End, Point


def trim(root: Point, strategy: dict[Point, Array], computer: int, rare: float) -> Point:
    """The tree without the bets, matches and raises that no hand reaches `rare` of the time."""

    def kept(point: Point, reach: Array | float) -> Point:
        branches: dict[str, Point | End] = {}
        for (name, below), mix in zip(point.branches.items(), strategy[point], strict=True):
            if isinstance(below, End):
                branches[name] = below
            elif point.seat != computer:
                branches[name] = kept(below, reach)
            elif (reach * mix).max() >= rare:
                branches[name] = kept(below, reach * mix)
        return Point(point.seat, branches)

    return kept(root, 1.0)
