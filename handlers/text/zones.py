"""Time zones by the names that people know them by, in any of the bot's languages."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime
from functools import cache
from itertools import product
from zlib import crc32

from babel import Locale
from babel.core import get_global

from games.night import clock_of, iana_zones, offset_zone
from handlers.text.translator import Translator, languages, translator

# Outside these are old names, some of which mislead: EST has no summer, and Etc/GMT+3 is UTC−3.
_AREAS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)
_ENDINGS = ("[аеиоуыэюяьй]+$", "ом[у]?$", "ском[у]?$")  # "по Москве", "по киевскому"


def named(name: str) -> list[str]:
    """The zone of that name or offset, if there is one."""
    offset = re.fullmatch(r"(\w*) ?([-+−–]) ?(\d\d?):?(\d\d)?", name)
    if not offset:
        return [zone] if not re.search(r"\d", name) and (zone := find(name)) else []
    minutes = (int(offset[3]) * 60 + int(offset[4] or 0)) * (1 if offset[2] == "+" else -1)
    minutes += 180 * (offset[1] in ("мск", "msk"))
    return [offset_zone(minutes)] if minutes in OFFSETS else []


def among(words: list[str]) -> tuple[list[str], list[str]]:
    """The longest run of the words that names a zone, if any does, and the other words."""
    for size, first in product(range(4, 0, -1), range(len(words))):
        run = words[first : first + size]
        if len(run) == size and all(map(_fold, run)) and named(" ".join(run)):
            return [" ".join(run)], words[:first] + words[first + size :]
    return [], words


def find(name: str) -> str | None:
    """A city, a country with one clock, or an IANA name. None if it is unknown or could be two."""
    key = _fold(name)
    if key in _by_name():
        return _by_name()[key]
    stems = (re.sub(ending, "", key) for ending in _ENDINGS)
    return next(filter(None, map(_by_stem().get, stems)), None)


def name_of(tr: Translator, zone: str) -> str:
    return _city(Locale.parse(tr.language, sep="-"), zone).replace("UTC-", "UTC−")


def code_of(zone: str) -> int:
    """Short enough for a button, and the same in every release."""
    return crc32(zone.encode())


def by_code(code: int) -> str | None:
    return _by_code().get(code)


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in iana_zones() if zone.partition("/")[0] in _AREAS)


@cache
def _by_code() -> dict[int, str]:
    return {code_of(zone): zone for zone in (*_zones(), *map(offset_zone, OFFSETS))}


def _city(locale: Locale, zone: str) -> str:
    older = (old for old, new in get_global("zone_aliases").items() if new == zone)
    own = zone.rpartition("/")[2].replace("_", " ")
    for key in (zone, *(older if "/" in zone and locale.language != "en" else ())):
        if city := locale.time_zones.get(key, {}).get("city"):
            return str(city)
    return own


@cache
def _by_name() -> dict[str, str]:
    found, spelt = defaultdict(list), {"utc": "UTC"}
    for zone in _zones():
        found[_fold(zone)].append(zone)
    for language in languages():
        locale = Locale.parse(language, sep="-")
        for zone in _zones():
            found[_fold(_city(locale, zone))].append(zone)
        for country, zones in get_global("territory_zones").items():
            if country in locale.territories:
                found[_fold(locale.territories[country])] += (z for z in zones if z in _zones())
        for pair in translator(language).plain("night.typed.zones").split(","):
            name, zone = pair.split("=")
            spelt[_fold(name)] = zone
    return _unambiguous(found) | spelt


@cache
def _by_stem() -> dict[str, str]:
    found = defaultdict(list)
    for name, zone in _by_name().items():
        if len(stem := re.sub(_ENDINGS[0], "", name)) > 2 and not stem.isascii():
            found[stem].append(zone)
    return _unambiguous(found)


def _unambiguous(found: dict[str, list[str]]) -> dict[str, str]:
    def clock(zone: str) -> tuple[object, ...]:
        return tuple(clock_of(zone).utcoffset(datetime(2030, month, 1)) for month in (1, 7))

    return {
        name: zones[0]
        for name, zones in found.items()
        if len(set(zones)) == 1 or len({*map(clock, zones)}) == 1
    }


def _fold(name: str) -> str:
    """Letters alone, without their accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.casefold())))
