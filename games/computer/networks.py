"""The shipped strategies for three to six seats: a small neural network for each size.

A network turns a hand's features into a preference for each move with each group of cards.
"""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from games.cards import Cards
from games.computer.bands import MOVES
from games.computer.features import feature_count
from games.computer.kinds import KINDS, kind
from games.computer.packed import PackedLayer
from games.computer.state import MAX_SEATS
from games.computer.strength import scores
from games.yurdon.score import score

FILE = Path(__file__).with_name("networks.zip")

SIZES = range(3, MAX_SEATS + 1)
# In a deck of twelve, one's own cards say much about the others'. Larger tables go by score.
SEATS_BY_KIND = 3

# A row for each output: the weight of each input, then the bias.
Layer = Sequence[Sequence[float]]

_LAYERS = 3


def group(seats: int, cards: Cards) -> int:
    return kind(cards) if seats <= SEATS_BY_KIND else scores(seats).index(score(cards))


def group_scores(seats: int) -> Sequence[int]:
    return [*map(score, KINDS)] if seats <= SEATS_BY_KIND else scores(seats)


def preferences(seats: int, features: list[float]) -> list[list[float]]:
    """By group, then move."""
    *hidden, last = _packed(seats)
    values = features
    for layer in hidden:
        values = [value if value > 0 else 0.0 for value in layer.outputs(values)]
    values = last.outputs(values)
    groups = len(values) // MOVES
    return [values[number::groups] for number in range(groups)]


@cache
def _packed(seats: int) -> list[PackedLayer]:
    return [PackedLayer(layer) for layer in load(seats)]


def load(seats: int) -> list[Layer]:
    layers: list[Layer] = []
    inputs = feature_count(seats)
    with ZipFile(FILE) as archive:
        for number in range(_LAYERS):
            data = archive.read(_name(seats, number))
            layers.append([*struct.iter_unpack(f"<{inputs + 1}f", data)])
            inputs = len(layers[-1])
    return layers


def save(networks: Mapping[int, Sequence[Layer]], path: Path) -> None:
    with ZipFile(path, "w") as archive:
        for seats, layers in networks.items():
            for number, layer in enumerate(layers):
                data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in layer)
                archive.writestr(ZipInfo(_name(seats, number)), data)


def _name(seats: int, layer: int) -> str:
    return f"seats-{seats}/layer-{layer}"
