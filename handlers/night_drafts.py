"""A booking in the making. It lives in its buttons' data, and is stored only once it is booked."""

from dataclasses import replace
from datetime import date, timedelta

from games.night import Plan, coming, local
from games.yurdon.tournament import Length
from handlers.buttons import NightDraft
from handlers.text import zones
from handlers.text.times import TODAY, TOMORROW, Typed

REVIEW, BOOK = "review", "book"  # steps. The others are named after the field that they ask for
LAST_ZONE = "last_zone"  # all else was typed, so its answer books the night


def start(plan: Plan | None, zone: str | None) -> NightDraft:
    """From the booking as it stands, or else from the zone that the group has named before."""
    if plan is None:
        return NightDraft(REVIEW, zone=zones.code_of(zone) if zone else 0)
    day = plan.day.isoweekday() if plan.weekly else plan.day.toordinal()
    code = zones.code_of(plan.zone)
    return NightDraft(REVIEW, day, plan.minute + 1, code, plan.length, plan.buy_in, plan.weekly)


def with_typed(draft: NightDraft, typed: Typed) -> NightDraft:
    weekly = draft.weekly if typed.day is None else typed.day < TODAY
    return NightDraft(
        draft.step,
        typed.day or draft.day,
        draft.time if typed.minute is None else typed.minute + 1,
        zones.code_of(typed.zone) if typed.zone else draft.zone,
        typed.length or draft.length,
        draft.buy_in if typed.buy_in is None else typed.buy_in,
        weekly if typed.weekly is None else typed.weekly,
    )


def missing(draft: NightDraft) -> str | None:
    known = {"day": draft.day, "time": draft.time, "zone": zones.by_code(draft.zone)}
    return next((step for step, value in known.items() if not value), None)


def plan_of(draft: NightDraft, now: float) -> Plan:
    """For a draft with nothing missing. A date's time may have passed."""
    zone = zones.by_code(draft.zone)
    assert zone
    today = local(now, zone).date()
    if draft.day < TODAY:
        day = coming(draft.day - 1, today)
    elif draft.day <= TOMORROW:
        day = today + timedelta(draft.day - TODAY)
    else:
        day = date.fromordinal(draft.day)
    plan = Plan(day, draft.time - 1, zone, Length(draft.length), draft.buy_in, draft.weekly)
    return plan.first_after(now) if draft.day < TODAY or draft.weekly else plan


def dated(draft: NightDraft, plan: Plan) -> NightDraft:
    """So that "tomorrow" is the same day when its button is tapped after midnight."""
    return replace(draft, day=plan.day.toordinal()) if draft.day >= TODAY else draft
