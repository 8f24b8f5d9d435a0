"""A booking in the making. It lives in its buttons' data, and is stored only once it is booked."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import product
from typing import Any

from games.night import Plan, coming, local
from games.yurdon.tournament import Length
from handlers.buttons import NightDraft
from handlers.text import times, zones
from handlers.text.amounts import amount
from handlers.text.times import TODAY, Said, meaning

REVIEW, BOOK = "review", "book"  # steps. The others are named after the field that they ask for
FIRST_DATE = 100  # a draft's day is a date's ordinal from here on
_HOURS: dict[Any, set[int]] = {  # from the day's start, so 24 is the midnight that ends it
    "am": {*range(12), *range(24, 28)},
    "pm": {*range(12, 24)},
    "afternoon": {*range(11, 19)},
    "evening": {0, *range(16, 25)},
    "night": {*range(6), *range(18, 28)},
}


class Unclear(Exception):
    """Its arguments are the words that no reading fits."""


def start(plan: Plan | None, zone: str | None) -> NightDraft:
    """From the booking as it stands, or else from the zone that the group has named before."""
    if plan is None:
        return NightDraft(REVIEW, zone=zones.code_of(zone) if zone else 0)
    day = plan.day.isoweekday() if plan.weekly else plan.day.toordinal()
    code = zones.code_of(plan.zone)
    return NightDraft(REVIEW, day, plan.minute + 1, code, plan.length, plan.buy_in, plan.weekly)


def readings(draft: NightDraft, said: Said, now: float) -> list[NightDraft]:
    """The draft with all that was said laid over it, in each way that it may have been meant."""

    def agreed(names: str, read: Callable[[str], set[Any]], otherwise: object) -> list[Any]:
        words = [words for name in names.split() for words in said[name]]
        if values := set.intersection(*map(read, words)) if words else {otherwise}:
            return sorted(values)
        raise Unclear(*words)

    if said["unknown"] or (said["dotted"] and not said["clock"]):
        raise Unclear(*said["unknown"] or said["dotted"])
    [zone] = agreed("zone", lambda name: {*map(zones.code_of, zones.named(name))}, draft.zone)
    [length] = agreed("length", lambda word: {meaning(word)}, draft.length)
    [buy_in] = agreed("buy_in spare free", _chips, draft.buy_in)
    named = times.day_words(said)
    weekly = named == said["weekday"] if named else draft.weekly
    [weekly] = agreed("repeat", lambda word: {meaning(word) in ("every", "weekly")}, weekly)
    if all(isinstance(meaning(word), int) for word in named) and len({*map(meaning, named)}) < 2:
        days = agreed("weekday ahead", lambda word: {meaning(word)}, draft.day)
    else:
        today = local(now, zones.by_code(zone) or "UTC").date()
        days = agreed("next weekday ahead date dotted", partial(_dates, today), None)
    kept = -1 if said["half"] else draft.time - 1  # "friday morning" asks for its time
    minutes = agreed("clock", partial(_minutes, said["half"]), kept)
    found = (
        NightDraft(REVIEW, _later(day, minute), _time(minute), zone, length, buy_in, weekly)
        for day, minute in product(days, minutes)
    )
    return list(dict.fromkeys(found))


def is_doubtful(said: Said) -> bool:
    """A number by itself may be no buy-in, and in "19 40" or "1940" it may be one."""
    return bool(said["spare"]) or any(re.search(r" (?!00)|\d{3}", clock) for clock in said["clock"])


def missing(draft: NightDraft) -> str | None:
    known = {"day": draft.day, "time": draft.time, "zone": zones.by_code(draft.zone)}
    return next((step for step, value in known.items() if not value), None)


def plan_of(draft: NightDraft, now: float, booked: Plan | None = None) -> Plan:
    """For a draft with nothing missing. A date's time may have passed."""
    zone = zones.by_code(draft.zone)
    assert zone
    day = _date(draft.day, local(now, zone).date())
    plan = Plan(day, draft.time - 1, zone, Length(draft.length), draft.buy_in, draft.weekly)
    if draft.day >= TODAY:
        return plan
    if booked and plan.restakes(booked):  # new stakes alone bring back no skipped night
        plan = replace(plan, day=booked.day)
    return plan.first_after(now)


def _date(day: int, today: date) -> date:
    if day < TODAY:
        return coming(day - 1, today)
    return date.fromordinal(day if day >= FIRST_DATE else today.toordinal() + day - TODAY)


def _dates(today: date, words: str) -> set[int]:
    """The ordinals of all the dates that the words fit."""
    kind, first = meaning(words), today.toordinal()
    if kind == "next":  # with a weekday: the first to come, or the one after it
        return {*range(first, first + 14)}
    if isinstance(kind, int):
        day = _date(kind, today).toordinal()
        return {*range(day - 7, day + 7 * 200, 7)} if kind < TODAY else {day}
    numbers = [*map(int, re.findall(r"\d+", words))]
    if month := next(filter(None, map(times.months().get, re.findall(r"[^\W\d]+", words))), None):
        orders, years = [(numbers[0], month)], numbers[1:]
    elif numbers[0] > 99:
        orders, years = [(numbers[2], numbers[1])], numbers[:1]
    else:
        orders, years = [(numbers[0], numbers[1]), (numbers[1], numbers[0])], numbers[2:]
    found = set()
    for day, month in orders:
        # Yesterday is not taken for next year's, since with no zone it may still be today.
        is_over = (month, day + 1) < (today.month, today.day)
        with suppress(ValueError):
            year = 2000 + years[0] % 100 if years else today.year + is_over
            found.add(date(year, month, day).toordinal())
    return found


def _minutes(halves: list[str], clock: str) -> set[int]:
    """From the day's start. The small hours may be those that end it."""
    if not (found := re.fullmatch(r"([01]?\d|2[0-4])(?:\D*([0-5]\d))?", clock)):
        return set()
    hour, minute = map(int, found.groups("0"))
    dial = 12 if 0 < hour <= 12 and (halves or clock[0] != "0") else 24
    hours = range(hour % dial, 28, dial)
    allowed = (_HOURS[meaning(half)] for half in halves)
    return {60 * each + minute for each in set(hours).intersection(*allowed)}


def _chips(words: str) -> set[int]:
    return {0 if meaning(words) == "free" else amount(words)}


def _later(day: int, minute: int) -> int:
    if not day or minute < 1440:
        return day
    return 1 if day == 7 else day + 1


def _time(minute: int) -> int:
    return minute % 1440 + 1 if minute >= 0 else 0
