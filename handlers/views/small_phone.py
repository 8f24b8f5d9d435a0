"""How much text a phone of 320×568 shows. Widths are in ordinary letters, and are estimates."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil

from handlers.text.labels import inert
from handlers.text.markup import Html, lines, unmarked
from handlers.views.yurdon_hand import Roster

GROUP_WIDTH, PRIVATE_WIDTH = 26.0, 30.3  # in a group the bot's avatar takes some
LINES = 20  # with no buttons. A row of them takes two
STAMP = " 12:00"  # the message's time, which shares its last line
SHORTEST_NAME = 5
_WIDTHS = {
    **dict.fromkeys("\u2060\u2068\u2069\ufe0f", 0.0),
    **dict.fromkeys(" \xa0·.,:/!fijltI", 0.5),
    **dict.fromkeys("()-rг", 0.65),
    **dict.fromkeys("тксзухcksvxyz", 0.87),
    **dict.fromkeys("жмыъw", 1.3),
    **dict.fromkeys("шщюфm", 1.5),
    **dict.fromkeys("ШЩЮЖМЫWM…%№", 1.8),
}


@lru_cache(maxsize=4096)  # most of a table's lines stay the same from move to move
def width(text: Html) -> float:
    return sum(map(_letter, unmarked(text)))


def one_line(line: Callable[..., Html], names: Roster, players: Sequence[int], room: float) -> Html:
    """`line` of those players' names, which are cut as far as it takes while they stay distinct."""
    labels = [names.labels[player] for player in players]
    made = line(*map(inert, labels))
    for most in range(max(map(len, labels)) - 2, SHORTEST_NAME - 1, -1):
        if width(made) <= room:
            break
        for end in (0, 2):  # names that begin alike keep their ends, where namesakes are numbered
            cut = [_cut(label, most, end) for label in labels]
            everyone = [_cut(label, most, end) for label in names.labels.values()]
            if all(everyone.count(name) == 1 for name in cut):
                made = line(*map(inert, cut))
                break
    return made


def fitted(
    parts: Sequence[Html | None], spare: Sequence[Html | None], room: float, button_rows: int
) -> Html:
    """The parts, without as many of the `spare` ones as have to go, the first of them first."""
    kept = [part for part in parts if part]
    for part in filter(None, spare):
        shown = f"{lines(*kept)}{STAMP}".split("\n")
        if sum(ceil(width(Html(line)) / room) for line in shown) <= LINES - 2 * button_rows:
            break
        kept.remove(part)
    return lines(*kept)


def _cut(name: str, most: int, end: int) -> str:
    if len(name) <= most + 1:
        return name
    return f"{name[: most - end].rstrip(' -')}…{name[len(name) - end :]}"


@lru_cache(maxsize=4096)
def _letter(char: str) -> float:
    if char in _WIDTHS:
        return _WIDTHS[char]
    if char in "♠♥♦♣" or char.isupper():
        return 1.25
    return 2.3 if char > "\u22ff" else 1  # emoji, and East Asian scripts
