"""The pages on which an admin books a night with buttons."""

from dataclasses import replace
from datetime import date
from typing import Any

from babel import Locale
from babel.dates import format_skeleton
from telegram import InlineKeyboardButton

from games.night import Plan
from games.yurdon.tournament import Length
from handlers.buttons import NightDraft, in_rows
from handlers.night_drafts import BOOK, FIRST_DATE, REVIEW, missing
from handlers.text import zones
from handlers.text.markup import lines, paragraphs
from handlers.text.times import TODAY
from handlers.text.translator import Translator
from handlers.views.night import SHOW, details, schedule
from handlers.views.screen import Screen

BUY_INS = (0, 10, 25, 50, 100, 250, 500, 1000)
FIRST_MINUTE = 17 * 60  # the evening's times come first
ROWS = 3  # of choices, above the one that leads back
FIELDS = {"day": 4, "time": 4, "zone": 2, "length": 1, "buy_in": 4, "weekly": 2}  # choices a row


def review(
    tr: Translator, draft: NightDraft, shown: int, plan: Plan, old: Plan | None, entries: bool
) -> Screen:
    title = tr("night.look_again" if draft.step == BOOK else "night.draft")
    draft = replace(draft, shown=0)
    fields = [replace(draft, step=name).button(tr.plain(f"night.button.{name}")) for name in FIELDS]
    book = replace(draft, step=BOOK, shown=shown).button(tr.plain("night.button.book"), "primary")
    key = "night.replaced.weekly" if old and old.weekly else "night.replaced.once"
    replaced = schedule(tr, key, old, not old.weekly) if old else None
    loss = lines(replaced, tr("night.calls_off") if entries else None)
    text = paragraphs(lines(title, details(tr, plan, in_full=True)), loss)
    return Screen(text, [*in_rows(fields, 3), [book, _cancel(tr)]])


def which(tr: Translator, readings: list[NightDraft], with_buy_in: bool) -> Screen:
    def label(draft: NightDraft) -> str:
        buy_in = tr.plain("night.buy_in", buy_in=draft.buy_in) if with_buy_in else None
        parts = (draft.day and _day(tr, draft.day), draft.time and _time(draft.time), buy_in)
        return " · ".join(part for part in parts if part)

    rows = [[draft.button(label(draft))] for draft in readings]
    return Screen(paragraphs(tr("night.draft"), tr("night.which")), [*rows, [_cancel(tr)]])


def question(tr: Translator, draft: NightDraft, most: int) -> Screen:
    """Each choice carries the draft with that one field changed."""
    name = draft.step
    choices = [
        replace(draft, step=REVIEW, page=0, **{name: value}).button(
            label,
            "primary" if value == getattr(draft, name) else None,  # a tick would not fit
        )
        for value, label in _choices(tr, name, most).items()
    ]
    rows = in_rows(choices, FIELDS[name])
    pages = [rows[first : first + ROWS] for first in range(0, len(rows), ROWS)]
    page = draft.page % len(pages)
    more = replace(draft, page=(page + 1) % len(pages)).button(tr.plain("night.button.more"))
    back = replace(draft, step=REVIEW, page=0).button(tr.plain("button.back"))
    leave = _cancel(tr) if missing(draft) else back
    text = paragraphs(tr("night.draft"), tr(f"night.ask.{name}"))
    return Screen(text, [*pages[page], [more, leave] if len(pages) > 1 else [leave]])


def _choices(tr: Translator, name: str, most: int) -> dict[Any, str]:
    if name == "day":
        return {day: _day(tr, day) for day in range(1, TODAY)}
    if name == "time":
        times = ((FIRST_MINUTE + 30 * half) % 1440 + 1 for half in range(48))
        return {time: _time(time) for time in times}
    if name == "zone":
        likely = tr.plain("night.zones").split()
        return {zones.code_of(zone): zones.name_of(tr, zone) for zone in likely}
    if name == "length":
        return {length: tr.plain(f"length.{length}") for length in Length}
    if name == "buy_in":
        return {chips: str(chips) for chips in BUY_INS if chips <= most}
    return {True: tr.plain("night.button.every_week"), False: tr.plain("night.button.once")}


def _day(tr: Translator, day: int) -> str:
    locale = Locale.parse(tr.language, sep="-")
    if day >= FIRST_DATE:
        return format_skeleton("MMMEd", date.fromordinal(day), locale=locale)
    if day >= TODAY:
        return tr.plain("night.ahead").split(", ")[day - TODAY]
    return str(locale.days["format"]["abbreviated"][day - 1]).capitalize()


def _time(time: int) -> str:
    return "{:02}:{:02}".format(*divmod(time - 1, 60))


def _cancel(tr: Translator) -> InlineKeyboardButton:
    return NightDraft(SHOW).button(tr.plain("button.cancel"))
