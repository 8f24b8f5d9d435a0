"""A booked night's calendar. It is kept in local time, so it follows the changes of clocks."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from typing import Self
from zoneinfo import ZoneInfo

from games.yurdon.tournament import Length

_OFFSET = re.compile(r"UTC([+-])(\d+)(?::(\d\d))?")


@dataclass(frozen=True, slots=True)
class Plan:
    day: date  # of the next night, by the zone's calendar
    minute: int  # of that day
    zone: str  # an IANA name, "UTC", or an offset as `offset_zone` spells it
    length: Length
    buy_in: int
    weekly: bool

    @property
    def at(self) -> float:
        """A time that occurs twice is the first. One that the clocks jump over moves with them."""
        local = time(*divmod(self.minute, 60))
        return datetime.combine(self.day, local, clock_of(self.zone)).timestamp()

    def restakes(self, old: Self) -> bool:
        """Whether it is the same weekly time, with another length or buy-in."""
        slots = {(plan.day.weekday(), plan.minute, plan.zone) for plan in (self, old)}
        stakes = {(plan.length, plan.buy_in) for plan in (self, old)}
        return self.weekly and len(slots) == 1 and len(stakes) == 2

    def first_after(self, moment: float) -> Self:
        """The first such night on its day of the week, from its own day on."""
        plan = self
        while plan.at <= moment:
            plan = replace(plan, day=plan.day + timedelta(weeks=1))
        return plan

    def following(self, moment: float = 0) -> Self | None:
        """The night after this one, and after that moment."""
        return self.first_after(max(self.at, moment)) if self.weekly else None


def iana_zones() -> list[str]:
    return files("tzdata").joinpath("zones").read_text().split()


@cache
def clock_of(zone: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(zone):
        sign, hours, minutes = offset.groups("0")
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    # ZoneInfo(zone) would prefer the host's files, which may be years old.
    with files("tzdata.zoneinfo").joinpath(zone).open("rb") as file:
        return ZoneInfo.from_file(file, zone)


def offset_zone(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}{f':{rest}' * bool(rest)}" if minutes else "UTC"


def local(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(at, clock_of(zone))


def coming(weekday: int, today: date) -> date:
    """Monday is 0. It may be today."""
    return today + timedelta((weekday - today.weekday()) % 7)
