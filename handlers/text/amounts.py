"""A number of chips, as people write it: `1000`, `1 000`, `1,000`, `1.5k`."""

import re
from decimal import Decimal

from handlers.text.vocabulary import fold, meanings

UNREADABLE = -1  # outside every allowed range, so it is refused with that range

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[ ,'_]\d{3}){1,3}|\d{1,12}", re.ASCII)
_SCALED = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?(\D+)")


def amount(number: str) -> int:
    number = number.removeprefix("+")
    if _GROUPED.fullmatch(number):
        return int(re.sub(r"\D", "", number))
    if (scaled := _SCALED.fullmatch(number)) and is_thousand(scaled[2]):
        return int(Decimal(scaled[1].replace(",", ".")) * 1000)
    return UNREADABLE


def is_thousand(word: str) -> bool:
    return meanings("words").get(fold(word)) == "thousand"


def apart(number: str) -> list[str]:
    """`10 100` may be two numbers, but `1 000` cannot."""
    return re.split(r"(?<=\d) (?=[1-9])", number)
