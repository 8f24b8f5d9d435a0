"""Turn a solved strategy into a chart's rows."""

import numpy as np

from games.computer.charts import Rows
from games.computer.heads_up import size
from games.computer.kinds import KINDS
from games.computer.menu import menu
from games.computer.solver.cfr import Array, Decision
from games.yurdon.betting import play
from games.yurdon.hand import Hand

_PARTS = 1000
_RARE = 0.0001  # a move that a kind of hand reaches less often than this is dropped


def rows(hand: Hand, root: Decision, strategy: dict[Decision, Array], computer: int) -> Rows:
    found: Rows = {}

    def visit(hand: Hand, decision: Decision, line: str, reach: Array) -> None:
        moves = menu(hand, computer)
        if decision.seat == computer:
            parts = dict(zip(decision.branches, _whole(strategy[decision], reach), strict=True))
            kept = {name: part for name, part in parts.items() if part.any()}
            found[line] = {name: [int(each) for each in part] for name, part in kept.items()}
            onward = {name: reach * part / _PARTS for name, part in kept.items()}
        else:
            going = [name for name in moves if isinstance(decision.branches[name], Decision)]
            found[line] = {name: size(hand, moves[name]) for name in going}
            onward = dict.fromkeys(going, reach)
        for name, then in onward.items():
            if isinstance(below := decision.branches[name], Decision):
                visit(play(hand, moves[name]), below, f"{line} {name}", then)

    visit(hand, root, "", np.ones(len(KINDS), np.float32))
    return {line: row for line, row in found.items() if row}


def _whole(mix: Array, reach: Array) -> Array:
    kept = mix * ((mix * reach >= _RARE) | (mix == mix.max(0)))
    parts: Array = np.round(_PARTS * kept / kept.sum(0)) * (reach > 0)
    return parts
