"""Amounts of chips, as people type them."""

import re
import unicodedata
from decimal import Decimal

UNREADABLE = -1  # outside every allowed range, so it is refused with that range

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[ ,'_]\d{3}){1,3}|\d{1,12}", re.ASCII)
_THOUSANDS = re.compile(r"(\d{1,9}(?:[.,]\d{1,3})?) ?(?:k|к|тыс)", re.ASCII)
_CHIPS = re.compile(r" ?(?:chips?|фиш(?:ка|ки|ку|ек))$")
_NUMBER_LIKE = re.compile(r"[-+−–]? ?\d[\d .,'_]*(?:k|к|тыс)?")
_CANNOT_STAND_ALONE = re.compile(r"0\d\d|k|к|тыс")


def amount(text: str) -> int:
    typed = _plain(text).removeprefix("+")
    if _GROUPED.fullmatch(typed):
        return int(re.sub(r"\D", "", typed))
    if thousands := _THOUSANDS.fullmatch(typed):
        return int(Decimal(thousands[1].replace(",", ".")) * 1000)
    return UNREADABLE


def is_number(text: str) -> bool:
    """Whether it is meant as a number, usable or not, rather than as talk."""
    return _NUMBER_LIKE.fullmatch(_plain(text)) is not None


def ante_and_bonus(text: str) -> tuple[int, int]:
    """Two numbers are two amounts, unless the second makes no sense alone, as in `1 000`."""
    parts: list[str] = []
    for word in _plain(text).split():
        if parts and _CANNOT_STAND_ALONE.fullmatch(word):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    if len(parts) < 2:
        return amount("".join(parts)), 0
    return amount(" ".join(parts[:-1])), amount(parts[-1])


def _plain(text: str) -> str:
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return _CHIPS.sub("", " ".join("".join(visible).lower().split()).rstrip(".,!"))
