"""The solvers' slight preference for a real opening bet over a token one."""


def dullness(chips: int, ante: int) -> float:
    """From nearly 1 for an opening bet of next to nothing, to 0 for half an ante or more."""
    return max(0.0, 1 - 2 * chips / ante)
