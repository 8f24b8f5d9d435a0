"""A network's layer, worked out with whole numbers.

All the weights of one input lie side by side in one long integer, 64 bits each, so a single
product multiplies them all. That is several times faster than a loop over floats, which lets a
review run a network hundreds of times without numpy.
"""

from collections.abc import Sequence
from struct import Struct

_ONE = 2**20  # in fixed point. A product has twice the places, which leaves room for 8 million.


class PackedLayer:
    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        """A row for each output: the weight of each input, then the bias."""
        self._format = Struct(f"<{len(rows)}q")
        self._signs = int.from_bytes(self._format.pack(*[-(2**63)] * len(rows)), "little")
        self._columns = [self._pack(column) for column in zip(*rows, strict=True)]

    def outputs(self, inputs: Sequence[float]) -> list[float]:
        pairs = zip([*inputs, 1.0], self._columns, strict=True)
        total = sum(round(value * _ONE) * column for value, column in pairs if value)
        # Raising each output by its sign bit repays what a negative one borrowed from the next.
        data = ((total + self._signs) ^ self._signs).to_bytes(self._format.size, "little")
        return [value / _ONE**2 for value in self._format.unpack(data)]

    def _pack(self, weights: Sequence[float]) -> int:
        data = self._format.pack(*[round(weight * _ONE) for weight in weights])
        return (int.from_bytes(data, "little") ^ self._signs) - self._signs
