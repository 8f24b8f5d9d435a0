"""A network of rectified layers."""

from itertools import pairwise
from typing import Self

import numpy as np

from games.computer.networks import Layer
from games.computer.solver.multiway.optimiser import Optimiser
from games.computer.solver.multiway.rules import Array, compiled


class Network:
    def __init__(self, layers: list[Array]) -> None:
        """A layer has a row for each input, and a last row of biases."""
        self.layers = [np.array(layer, np.float32, order="C") for layer in layers]
        self.inputs = len(layers[0]) - 1
        self._optimisers = [Optimiser(layer.shape) for layer in self.layers]

    @classmethod
    def untrained(cls, widths: list[int], rng: np.random.Generator) -> Self:
        layers = [rng.normal(0, wide**-0.5, (wide + 1, out)) for wide, out in pairwise(widths)]
        layers[-1] *= 0.01
        return cls(layers)

    @classmethod
    def from_rows(cls, layers: list[Layer]) -> Self:
        return cls([np.array(layer).T for layer in layers])

    def rows(self) -> list[Layer]:
        return [layer.T.tolist() for layer in self.layers]

    def forward(self, inputs: Array) -> list[Array]:
        """The inputs, and what every layer makes of them."""
        values = [inputs]
        for layer in self.layers:
            values.append(values[-1] @ layer[:-1])
            _add_bias(values[-1], layer[-1], -1e30 if layer is self.layers[-1] else 0.0)
        return values

    def improve(
        self, values: list[Array], wanted: Array, rate: float, rng: np.random.Generator
    ) -> None:
        """Move the outputs for these inputs in the direction `wanted`."""
        # Most rows ask for next to nothing, so a sample by size saves time and adds little noise.
        sizes = np.sqrt(np.einsum("ij,ij->i", wanted, wanted))
        chances = np.minimum(sizes / (1.5 * sizes.mean() + 1e-12), 1)
        rows = np.flatnonzero(rng.random(len(sizes)) < chances)
        wanted = wanted[rows] / chances[rows, None]
        for number in reversed(range(len(self.layers))):
            layer, inputs = self.layers[number], values[number][rows]
            slope = np.vstack([inputs.T @ wanted, np.ones(len(wanted), np.float32) @ wanted])
            if number:
                wanted = wanted @ layer[:-1].T
                wanted *= inputs > 0
            layer += self._optimisers[number].step(slope, rate)

    def move_towards(self, other: Self, part: float) -> None:
        for own, layer in zip(self.layers, other.layers, strict=True):
            own += (layer - own) * part


@compiled
def _add_bias(values: Array, bias: Array, floor: float) -> None:
    for row in range(len(values)):
        for column in range(len(bias)):
            values[row, column] = max(values[row, column] + bias[column], np.float32(floor))
