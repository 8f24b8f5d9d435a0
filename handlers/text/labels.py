"""A short, visible, distinct label for each player, whatever they call themselves."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count

from games.sessions.yurdon.state import is_computer
from handlers.text.translator import Translator

LONGEST = 16  # UTF-16 units, as Telegram counts

_UNSEEN_KINDS = {"Cc", "Cf", "Cs", "Co"}
# Other characters that draw nothing, and the marks that the table itself gives a meaning to.
_DROPPED = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff🤖👉🏆⏰💰]"
)
_LINK_SIGNS = re.compile(r"([/@#$.:])(?=\S)")


def labels(tr: Translator, players: Iterable[int], names: Mapping[int, str]) -> dict[int, str]:
    """Of two with one name, the earlier in `players` keeps it unnumbered."""
    made: dict[int, str] = {}
    taken: set[str] = set()
    for player in dict.fromkeys(players):
        if is_computer(player):
            made[player] = _computer(tr, -player)
            continue
        name = tidy(names.get(player, "")) or tr.plain("names.nameless")
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        label = next(label for label in numbered if _look(label) not in taken)
        taken.add(_look(label))
        made[player] = label
    return made


def _computer(tr: Translator, number: int) -> str:
    """Only a table from before the limit on computers has more of them than there are names."""
    names = tr.plain("names.computers").split()
    round_, index = divmod(number - 1, len(names))
    return tr.plain("names.computer", name=names[index] + (f" {round_ + 1}" if round_ else ""))


@lru_cache(maxsize=4096)
def tidy(name: str) -> str:
    kept: list[str] = []
    marks = 0
    for char in " ".join(unicodedata.normalize("NFC", name).split()):
        kind = unicodedata.category(char)
        if kind in _UNSEEN_KINDS or _DROPPED.match(char):
            continue
        marks = marks + 1 if kind.startswith("M") else 0
        if marks <= 2 and (kept or not marks):  # a pile of accents would spill over other lines
            kept.append(char)
    return _shorten(" ".join("".join(kept).split()))


def inert(text: str) -> str:
    """Users' text, such that Telegram makes no link of it and it turns no line around."""
    text = _LINK_SIGNS.sub("\\1\u2060", text)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text):
        return f"\u2068{text}\u2069"
    return text


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _shorten(name: str) -> str:
    if utf16_length(inert(name)) <= LONGEST:
        return name
    while utf16_length(inert(f"{name}…")) > LONGEST:
        name = name[:-1].rstrip()
    return f"{name}…"


# Cyrillic letters that pass for Latin ones.
_TWINS = str.maketrans("авекмнорстух", "abekmhopctyx")


def _look(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().translate(_TWINS)
