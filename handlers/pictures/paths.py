"""Outlines written as SVG paths (absolute M, L and C only), flattened to points."""

import re
from functools import cache

Point = tuple[float, float]
Outline = tuple[Point, ...]

_STEPS = 16  # straight pieces in a curve


@cache
def trace(path: str) -> Outline:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLC])([^MLC]*)", path):
        numbers = [float(word) for word in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve(points[-1], *given) if command == "C" else given
    return tuple(points)


def mirrored(path: str) -> Outline:
    """A shape symmetric about x = 0, from the path of its right half."""
    half = trace(path)
    return half + tuple((-x, y) for x, y in reversed(half))


def placed(outline: Outline, at: Point, scale: float) -> Outline:
    """A negative scale turns the shape upside down."""
    return tuple((at[0] + x * scale, at[1] + y * scale) for x, y in outline)


def _curve(*controls: Point) -> list[Point]:
    a, b, c, d = (complex(*point) for point in controls)
    points = []
    for step in range(1, _STEPS + 1):
        t = step / _STEPS
        s = 1 - t
        z = s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d
        points.append((z.real, z.imag))
    return points
