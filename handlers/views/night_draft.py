"""The pages on which an admin books a night with buttons."""

from dataclasses import replace
from typing import Any

from babel import Locale

from games.night import Plan
from games.yurdon.tournament import Length
from handlers.buttons import NightDraft, in_rows
from handlers.night_drafts import BOOK, LAST_ZONE, REVIEW, missing
from handlers.text import zones
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views.night import SHOW, details
from handlers.views.screen import Screen

BUY_INS = (0, 10, 25, 50, 100, 250, 500, 1000)
FIRST_MINUTE = 17 * 60  # the evening's times come first
ROWS = 3  # of choices, above the one that leads back
_WIDTHS = {"day": 4, "time": 4, "zone": 2, "length": 1, "buy_in": 4, "weekly": 2}


def review(tr: Translator, draft: NightDraft, plan: Plan, replaces: bool) -> Screen:
    fields = [
        replace(draft, step=name).button(tr.plain(f"night.button.{name}")) for name in _WIDTHS
    ]
    book = replace(draft, step=BOOK).button(tr.plain("night.button.book"), "primary")
    leave = NightDraft(SHOW).button(tr.plain("button.cancel"))
    text = paragraphs(
        tr("night.draft"), details(tr, plan), tr("night.replaces") if replaces else None
    )
    return Screen(text, [*in_rows(fields, 3), [book, leave]])


def question(tr: Translator, draft: NightDraft, most: int, note: Html | None = None) -> Screen:
    """Each choice carries the draft with that one field changed."""
    name, then = ("zone", BOOK) if draft.step == LAST_ZONE else (draft.step, REVIEW)
    choices = [
        replace(draft, step=then, page=0, **{name: value}).button(
            label,
            "primary" if value == getattr(draft, name) else None,  # a tick would not fit
        )
        for value, label in _choices(tr, name, most).items()
    ]
    rows = in_rows(choices, _WIDTHS[name])
    pages = [rows[first : first + ROWS] for first in range(0, len(rows), ROWS)]
    page = draft.page % len(pages)
    more = replace(draft, page=(page + 1) % len(pages)).button(tr.plain("night.button.more"))
    if missing(draft):
        back = NightDraft(SHOW).button(tr.plain("button.cancel"))
    else:
        back = replace(draft, step=REVIEW, page=0).button(tr.plain("button.back"))
    text = paragraphs(tr("night.draft"), lines(note, tr(f"night.ask.{name}")))
    return Screen(text, [*pages[page], [more, back] if len(pages) > 1 else [back]])


def _choices(tr: Translator, name: str, most: int) -> dict[Any, str]:
    if name == "day":
        days = Locale.parse(tr.language, sep="-").days["format"]["abbreviated"]
        return {day + 1: days[day].capitalize() for day in range(7)}
    if name == "time":
        minutes = ((FIRST_MINUTE + 30 * half) % 1440 for half in range(48))
        return {minute + 1: f"{minute // 60}:{minute % 60:02}" for minute in minutes}
    if name == "zone":
        likely = tr.plain("night.zones").split()
        return {zones.code_of(zone): zones.name_of(tr, zone) for zone in likely}
    if name == "length":
        return {length: tr.plain(f"length.{length}") for length in Length}
    if name == "buy_in":
        return {chips: str(chips) for chips in BUY_INS if chips <= most}
    return {True: tr.plain("night.button.every_week"), False: tr.plain("night.button.once")}
