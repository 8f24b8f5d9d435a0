"""A booked night: what /night shows, and its entries."""

from datetime import timedelta

from babel import Locale
from babel.dates import format_date, format_skeleton

from games.night import Plan, local, offset_zone
from games.sessions.core.snapshots import Snapshot
from games.sessions.night.bookings import ENTRIES_SECONDS, Off
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.state import Table
from games.sessions.yurdon.venues import Group
from games.yurdon.tournament import MINUTES, QUORUM_SECONDS, Length
from handlers import buttons
from handlers.buttons import NightDraft, NightOff, RemindMe, Row
from handlers.text import zones
from handlers.text.labels import utf16_length
from handlers.text.markup import Html, join, lines, paragraphs, unmarked
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster

SHOW, CHANGE = "show", "change"  # steps, from which a draft starts afresh
SKIP, ASK, CANCEL = "skip", "ask", "cancel"
LONGEST_MOMENT = 31  # UTF-16 units. Telegram refuses a message with a longer date


def booking(
    tr: Translator, plan: Plan | None, now: float, note: Html | None, held_up: bool
) -> Screen:
    if plan is None:
        new = NightDraft(CHANGE).button(tr.plain("night.button.new"), "primary")
        text = lines(tr("night.title"), note or tr("night.none"))
        return Screen(paragraphs(text, tr("night.example")), [[new]])
    is_due = plan.at - ENTRIES_SECONDS <= now
    entries = tr("night.held_up" if held_up else "night.open" if is_due else "night.opens")
    change = NightDraft(CHANGE).button(tr.plain("night.button.change"))
    skip = NightOff(SKIP, int(plan.at)).button(tr.plain("night.button.skip"))
    cancel = NightOff(ASK, int(plan.at)).button(tr.plain("night.button.cancel"))
    return Screen(
        paragraphs(lines(tr("night.title"), note), details(tr, plan), entries),
        [_remind(tr), [change, skip] if plan.weekly else [change], [cancel]],
    )


def confirm(tr: Translator, plan: Plan, tap: NightOff, entries: bool) -> Screen:
    how = SKIP if tap.how == SKIP else CANCEL
    yes = NightOff(how, tap.at, entries).button(tr.plain(f"night.button.{how}"), "danger")
    back = NightDraft(SHOW).button(tr.plain("button.back"))
    question = lines(tr("night.calls_off") if entries else None, tr(f"night.sure.{how}"))
    text = paragraphs(tr("night.title"), details(tr, plan), question)
    # A second tap of the button that led here lands on Back, or on nothing.
    return Screen(text, [[yes, back]] if how == SKIP else [[yes], [back]])


def details(tr: Translator, plan: Plan, in_full: bool = False) -> Html:
    """The next night as the reader's clock has it, and then the booking as it was made."""
    return lines(
        Html(f"<b>{moment(tr, plan.at, plan.zone)}</b>"),
        schedule(tr, "night.weekly" if plan.weekly else "night.once", plan, in_full),
        _stakes(tr, plan.length, plan.buy_in),
    )


def schedule(tr: Translator, key: str, plan: Plan, in_full: bool) -> Html:
    day = format_date(plan.day, "full" if in_full else "E", Locale.parse(tr.language, sep="-"))
    time, zone = "{:02}:{:02}".format(*divmod(plan.minute, 60)), zones.name_of(tr, plan.zone)
    return tr(key, day=day, time=time, zone=zone)


def moment(tr: Translator, at: float, zone: str, form: str = "wDt") -> Html:
    """In each reader's own time. An app that cannot do that shows the text, which has its zone."""
    there = local(at, zone)
    day = format_skeleton("MMMEd", there.date(), locale=Locale.parse(tr.language, sep="-"))
    offset = offset_zone((there.utcoffset() or timedelta()) // timedelta(minutes=1))
    # The zone cannot go outside the tag, where it would label the reader's own time.
    for spelling in (zone, offset):
        text = tr("night.moment", day=day, time=f"{there:%H:%M}", zone=zones.name_of(tr, spelling))
        if utf16_length(unmarked(text)) <= LONGEST_MOMENT:
            return Html(f'<tg-time unix="{int(at)}" format="{form}">{text}</tg-time>')
    return text


def entries(tr: Translator, snapshot: Snapshot, table: Table, names: Roster, seats: Row) -> Screen:
    assert table.tournament
    night, tournament = table.tournament.night, table.tournament
    assert night
    entered = join(", ", (names[player] for player in table.ids))
    estimate = tr("night.estimate", minutes=MINUTES[tournament.length])
    when = moment(tr, night.at + QUORUM_SECONDS * night.passed, night.zone, "t")
    text = paragraphs(
        lines(tr("night.title"), _stakes(tr, tournament.length, tournament.buy_in), estimate),
        tr("night.entered", taken=len(table.ids), names=entered) if entered else tr("night.nobody"),
        tr("night.late" if night.passed else "night.starts", when=when),
    )
    # Start appears at the foot, where no move will be. Join stays where it was.
    start = buttons.Start(snapshot.session).button(tr.plain("button.start"), "primary")
    return Screen(text, [seats, [start] if night.passed else _remind(tr)])


def why_called_off(tr: Translator, snapshot: Snapshot, table: Table, booked: bool) -> Html | None:
    """For any tournament's entries."""
    if not isinstance(table.venue, Group):
        return None
    if snapshot.notice in tuple(Off):
        return tr(f"night.off.{snapshot.notice}")
    if booked and table.closing is Closing.IDLE:
        return tr("night.off.night_idle")
    return tr(f"night.off.{table.closing}")


def _stakes(tr: Translator, length: Length, buy_in: int) -> Html:
    key = "night.paid" if buy_in else "night.free"
    return tr(key, length=tr.plain(f"length.{length}"), buy_in=buy_in)


def _remind(tr: Translator) -> Row:
    return [RemindMe().button(tr.plain("night.button.remind"))]
