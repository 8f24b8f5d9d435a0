"""A booking as people type it: `thu 8pm New York`, `в четверг в 20:00 по Москве, взнос 50`."""

import re
from dataclasses import dataclass, field
from functools import cache

from babel import Locale

from games.night import offset_zone
from games.yurdon.tournament import Length
from handlers.text import zones
from handlers.text.amounts import amount
from handlers.text.translator import languages, translator

TODAY, TOMORROW = 8, 9  # after the days of the week, which are 1 to 7
LONGEST = 200

_TOKEN = re.compile(
    r"(?P<offset>(?:(?<![^\W\d])(?P<base>utc|gmt|мск|msk) ?|(?=\+))(?P<sign>[-+−–]) ?"
    r"(?P<hours>\d\d?)(?:[:.]?(?P<minutes>\d\d))?(?!\d))"
    r"|(?P<number>[-−]?\d+(?:[.,]\d+)?[kк]\b|[-−]\d+|\d+[.,](?:\d|\d{3})\b)"
    r"|(?P<clock>\d+(?:[:.-]\d+)+)"
    r"|(?P<digits>\d+)"
    r"|(?P<word>[^\W\d]+(?:[-'/][^\W\d]+)*)",
)
_MOSCOW_MINUTES = 180  # "мск+2" counts from there
_HALVES = ("am", "pm", "night")
_KINDS = ("at", *_HALVES, "weekly", "once", *Length, "buy_in", "free", "filler")


@dataclass(slots=True)
class Typed:
    """What was named. The rest is None."""

    day: int | None = None
    minute: int | None = None
    zone: str | None = None
    length: Length | None = None
    buy_in: int | None = None
    weekly: bool | None = None
    unknown: list[str] = field(default_factory=list)
    unreadable: bool = False  # a time that is none, or two answers to one thing
    timed: bool = False  # it has a day or a time, readable or not

    def put(self, name: str, value: object) -> None:
        self.unreadable |= value is None or getattr(self, name) not in (None, value)
        self.timed |= name in ("day", "minute")
        setattr(self, name, value)


def read(text: str, wants_time: bool = False) -> Typed:
    plain = re.sub(r"\b([ap])\.m\b", r"\1m", text[:LONGEST].lower().replace("ё", "е"))
    plain = re.sub(r"(?<![\d:.+-])(\d\d?) (00|15|30|45)\b(?![:.])", r"\1:\2", plain)  # "в 20 30"
    tokens, typed = list(_TOKEN.finditer(plain)), Typed(unreadable=len(text) > LONGEST)
    kinds = [_words().get(token[0]) for token in tokens]
    half = next((kind for kind in _HALVES if kind in kinds), None)
    half = half or ("night" if "tonight" in plain else None)
    bare: list[str] = []
    for token, kind, before, after in zip(
        tokens, kinds, [None, *kinds], [*kinds[1:], None], strict=False
    ):
        if token["offset"]:
            typed.put("zone", _offset(token))
        elif token["word"]:
            _put_word(typed, token[0], kind)
        elif token["number"] or (token["digits"] and before == "buy_in" and after not in _HALVES):
            typed.put("buy_in", amount(token[0]))
        elif token["clock"] or before == "at" or after in _HALVES:
            typed.put("minute", _minute(token[0], half))
        else:
            bare.append(token[0])
    for number in bare:
        # "thursday 20" is a time, and any number beside a time is a buy-in.
        if typed.minute is None and (typed.day or wants_time) and int(number) < 24:
            typed.put("minute", _minute(number, half))
        else:
            typed.put("buy_in", amount(number))
    if typed.unknown and (zone := zones.find(" ".join(typed.unknown))):
        typed.put("zone", zone)
        typed.unknown = []
    return typed


def meaning(word: str) -> str | int | None:
    """The word's kind, or the day that it names."""
    return _words().get(word.replace("ё", "е"))


def _put_word(typed: Typed, word: str, kind: str | int | None) -> None:
    if kind is None:
        typed.unknown.append(word)
    elif isinstance(kind, int):
        typed.put("day", kind)
    elif kind in ("weekly", "once"):
        typed.put("weekly", kind == "weekly")
    elif kind == "free":
        typed.put("buy_in", 0)
    elif isinstance(kind, Length):
        typed.put("length", kind)


def _minute(clock: str, half: str | int | None) -> int | None:
    if not (found := re.fullmatch(r"([01]?\d|2[0-3])(?:[:.-]?([0-5]\d))?", clock)):
        return None
    hour, minute = map(int, found.groups("0"))
    if half and 1 <= hour <= 12:
        late = half == "pm" or (half == "night" and 6 <= hour < 12)
        hour = hour % 12 + 12 * late
    return hour * 60 + minute


def _offset(token: re.Match[str]) -> str | None:
    minutes = int(token["hours"]) * 60 + int(token["minutes"] or 0)
    minutes *= 1 if token["sign"] == "+" else -1
    minutes += 0 if token["base"] in ("utc", "gmt", None) else _MOSCOW_MINUTES
    return offset_zone(minutes) if minutes in zones.OFFSETS else None


@cache
def _words() -> dict[str, str | int]:
    """Each word's kind, or the day that it names."""
    words: dict[str, str | int] = {}
    for language in languages():
        tr, days = translator(language), Locale.parse(language, sep="-").days["format"]
        for width in ("wide", "abbreviated"):
            words |= {name.lower().rstrip("."): day + 1 for day, name in days[width].items()}
        for day, names in enumerate(tr.plain("night.typed.days").split(","), 1):
            words |= dict.fromkeys(names.split(), day)
        named: dict[str, str | int] = {"today": TODAY, "tomorrow": TOMORROW}
        for key, kind in (named | {kind: kind for kind in _KINDS}).items():
            spellings = tr.plain(f"night.typed.{key}").replace("ё", "е").split(",")
            words |= dict.fromkeys(map(str.strip, spellings), kind)
    return words
