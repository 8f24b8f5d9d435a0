"""/night: showing a group's booked night, and booking it by buttons or by typing."""

from dataclasses import replace

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.core.transaction import Refused, Transaction
from games.sessions.night import bookings
from games.sessions.players import questions
from handlers import buttons
from handlers import night_drafts as drafts
from handlers.buttons import NightDraft, NightOff, RemindMe
from handlers.commands import GROUP, Command
from handlers.middleware.context import Context, Handlers
from handlers.night_drafts import BOOK, LAST_ZONE, REVIEW
from handlers.text import times
from handlers.text.labels import inert, tidy
from handlers.text.markup import Html, lines
from handlers.text.times import Typed
from handlers.views import night as view
from handlers.views import night_draft as pages
from handlers.views.screen import Screen

_SHOW = NightDraft(view.SHOW)
LARGEST_OFFSET = 14  # hours


async def night(update: Update, context: Context) -> None:
    typed = times.read(context.argument)
    if typed == Typed() and not context.place.private:
        await context.write_once(lambda tx: context.reply_in(tx, _step(tx, context, _SHOW)))
    else:
        whole = typed.day is not None and typed.minute is not None
        await _hear(context, typed, None if typed.timed else _open_draft(context), whole)


async def takes_tournament(context: Context) -> bool:
    """/tournament with a day or a time asks for one night, which is shown before it is booked."""
    if (typed := times.read(context.argument)).timed:
        typed.day = typed.day or times.TODAY
        typed.weekly = bool(typed.weekly)
        await _hear(context, typed, None, at_once=False)
    return typed.timed


async def draft_answered(context: Context) -> NightDraft | None:
    """The one whose question an admin replies to, or that asked the sender for this zone."""
    if context.text.startswith("/"):
        return None
    if context.quoted:
        draft = _quoted_draft(context)
        return draft if draft and await context.is_admin() else None
    if draft := _open_draft(context):
        typed = times.read(context.text)
        return draft if typed.zone and typed == Typed(zone=typed.zone) else None
    return None


async def answer(context: Context, draft: NightDraft) -> None:
    typed = times.read(context.text, wants_time=draft.step == "time")
    await _hear(context, typed, draft, at_once=False)


async def tap_draft(update: Update, context: Context) -> None:
    await _check_admin(context)
    context.turn_page(await context.write_once(_step, context, NightDraft.of(update)))
    context.answer()


async def tap_off(update: Update, context: Context) -> None:
    tap, chat, tr = NightOff.of(update), context.place.chat, context.tr

    def drop(tx: Transaction) -> Screen:
        if tap.how == view.ASK:
            plan = bookings.upcoming(tx, chat)
            return view.confirm_cancel(tr, plan) if plan else _booking(tx, context)
        bookings.drop(tx, chat, tap.at, for_good=tap.how == view.CANCEL)
        goes_on = bookings.upcoming(tx, chat)
        return _booking(tx, context, tr("night.skipped" if goes_on else "night.cancelled"))

    await _check_admin(context)
    context.turn_page(await context.write_once(drop))
    context.answer()


async def tap_remind(update: Update, context: Context) -> None:
    on = await context.write_once(bookings.toggle_reminder, context.place.chat, context.person)
    await context.tell("night.reminder_on" if on else "night.reminder_off")


async def _hear(context: Context, typed: Typed, asked: NightDraft | None, at_once: bool) -> None:
    """Lay what was typed over the draft that it answers, or else over the booking."""
    tr = context.tr
    at_once = at_once or bool(asked and asked.step == LAST_ZONE)

    def respond(tx: Transaction) -> Screen | Html:
        draft = drafts.with_typed(asked or _fresh_draft(tx, context), typed)
        lacks_zone = drafts.missing(replace(draft, zone=0)) == "zone" and not typed.zone
        may_be_zone = lacks_zone and (asked or typed.minute is not None)
        if typed.unreadable or (typed.unknown and not may_be_zone):
            return lines(tr("night.unreadable"), tr("night.example"))
        bookings.check_buy_in(tx, context.place, draft.buy_in)
        note = None
        if typed.unknown:  # the zone named before would be a guess
            name = inert(tidy(" ".join(typed.unknown)))
            draft, note = replace(draft, zone=0), tr("night.unknown_zone", name=name)
        # In "UTC 3" the number may be an offset, and one night may not be meant to end a series.
        booked = bookings.upcoming(tx, context.place.chat)
        ends_series = booked and booked.weekly and not draft.weekly
        sure = at_once and not (ends_series or 0 < (typed.buy_in or 0) <= LARGEST_OFFSET)
        return _step(tx, context, replace(draft, step=BOOK if sure else REVIEW), note)

    if context.place.private:
        await context.reply(tr("night.private"))
    elif await context.is_admin():
        await context.write_once(lambda tx: context.reply_in(tx, respond(tx)))
    else:
        await context.reply(await context.manager.read(_booking, context, tr("night.admins")))


def _step(tx: Transaction, context: Context, draft: NightDraft, note: Html | None = None) -> Screen:
    """Go to the draft's step, or to the question that has to come before it."""
    place, tr, sender = context.place, context.tr, context.sender
    if _open_draft(context):
        questions.close(tx, place, sender.id)
    if draft.step == view.SHOW:
        return _booking(tx, context)
    if draft.step == view.CHANGE:
        draft = _fresh_draft(tx, context)
    if draft.step in (REVIEW, BOOK) and (step := drafts.missing(draft)):
        draft = replace(draft, step=LAST_ZONE if (step, draft.step) == ("zone", BOOK) else step)
    if draft.step == BOOK:
        bookings.book(tx, place, sender, drafts.plan_of(draft, tx.now))
        return _booking(tx, context, tr("night.booked"))
    if draft.step == REVIEW:
        plan = drafts.plan_of(draft, tx.now)
        replaces = bookings.upcoming(tx, place.chat) is not None
        return pages.review(tr, drafts.dated(draft, plan), plan, replaces)
    if draft.step in ("zone", LAST_ZONE):
        questions.ask(tx, place, sender.id, draft.pack())
    return pages.question(tr, draft, bookings.most_buy_in(tx, place), note)


def _booking(tx: Transaction, context: Context, note: Html | None = None) -> Screen:
    return view.booking(context.tr, bookings.upcoming(tx, context.place.chat), tx.now, note)


def _fresh_draft(tx: Transaction, context: Context) -> NightDraft:
    booking = bookings.load(tx, context.place.chat)
    return drafts.start(
        bookings.upcoming(tx, context.place.chat), booking.zone if booking else None
    )


def _open_draft(context: Context) -> NightDraft | None:
    """The one for which the sender has just been asked a zone."""
    question = context.profile.question
    draft = buttons.parse(question.about) if question else None
    return draft if isinstance(draft, NightDraft) else None


def _quoted_draft(context: Context) -> NightDraft | None:
    """The question that the message replies to, which its More button holds."""
    quoted = context.message.reply_to_message
    if not (quoted and quoted.from_user and quoted.from_user.id == context.bot.id):
        return None
    drawn = (data for data in buttons.on(quoted) if isinstance(data, NightDraft))
    asked = [data for data in drawn if data.step not in (view.SHOW, view.CHANGE, REVIEW, BOOK)]
    return asked[0] if len(asked) == 1 else None


async def _check_admin(context: Context) -> None:
    if context.place.private or not await context.is_admin():
        raise Refused("night_admins")


HANDLERS: Handlers = [
    Command("night", night, menus=GROUP),
    CallbackQueryHandler(tap_draft, NightDraft.pattern()),
    CallbackQueryHandler(tap_off, NightOff.pattern()),
    CallbackQueryHandler(tap_remind, RemindMe.pattern()),
]
