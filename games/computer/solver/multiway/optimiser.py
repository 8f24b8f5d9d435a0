"""Adam, along the principal axes of a layer's inputs (one-sided SOAP: Vyas and others, 2024).

The features of a hand overlap heavily. Plain Adam is therefore slow to learn what sets a rare
situation apart, and those are where a person wins.
"""

import numpy as np

from games.computer.solver.multiway.rules import Array, compiled

_NEW_AXES_EVERY = 50  # steps
# How much of each running mean a step replaces.
_SPREAD_PART, _SLOPE_PART, _SIZE_PART = np.float32(0.02), np.float32(0.3), np.float32(0.005)


class Optimiser:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._axes = np.eye(shape[0], dtype=np.float32)
        self._spread = np.zeros_like(self._axes)
        self._slopes, self._sizes = np.zeros((2, *shape), np.float32)
        self._steps = 0

    def step(self, slope: Array, rate: float) -> Array:
        """What to add to the layer's weights."""
        self._steps += 1
        self._spread += _SPREAD_PART * (slope @ slope.T - self._spread)
        if self._steps % _NEW_AXES_EVERY == 0 or self._steps in (1, 2, 4, 8, 16, 32):
            self._axes = np.linalg.eigh(self._spread.astype(np.float64))[1].astype(np.float32)
            self._slopes[:] = 0  # they were along the old axes
        turned = self._axes.T @ slope
        size = np.float32(rate * (1 - (1 - _SIZE_PART) ** self._steps) ** 0.5)
        _adam(turned.ravel(), self._slopes.ravel(), self._sizes.ravel(), size)
        return self._axes @ turned


@compiled
def _adam(values: Array, slopes: Array, sizes: Array, rate: np.float32) -> None:
    """Replace each slope in `values` with its step."""
    for at in range(len(values)):
        slope = values[at] + np.float32(1e-12)  # keeps an unused weight's means off slow denormals
        slopes[at] += _SLOPE_PART * (slope - slopes[at])
        sizes[at] += _SIZE_PART * (slope * slope - sizes[at])
        values[at] = rate * slopes[at] / (np.sqrt(sizes[at]) + np.float32(1e-6))
