"""What tournament chips are worth in prizes, by poker's independent chip model (ICM)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor


def worth(chips: Mapping[int, int], prizes: Sequence[int]) -> dict[int, Fraction]:
    """Each has a chance of the first prize in proportion to chips, then of the next, and so on."""
    average = dict.fromkeys(chips, Fraction(0))
    for first, held in chips.items() if prizes else ():
        chance = Fraction(held, sum(chips.values()))
        average[first] += chance * prizes[0]
        if prizes[1:]:
            rest = {player: held for player, held in chips.items() if player != first}
            for player, won in worth(rest, prizes[1:]).items():
                average[player] += chance * won
    return average


def rounded(exact: Mapping[int, Fraction]) -> dict[int, int]:
    """Down. The odd chips go one each to those whom that cost most, the earlier first."""
    whole = {player: floor(chips) for player, chips in exact.items()}
    odd = int(sum(exact.values())) - sum(whole.values())
    for player in sorted(exact, key=lambda player: whole[player] - exact[player])[:odd]:
        whole[player] += 1
    return whole
