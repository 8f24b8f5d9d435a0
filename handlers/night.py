"""/night: showing a group's booked night, and booking it by buttons or by typing."""

from dataclasses import replace
from zlib import crc32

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
from handlers.night_drafts import BOOK, REVIEW
from handlers.text import times
from handlers.text.labels import inert, tidy
from handlers.text.markup import Html, paragraphs
from handlers.text.times import Said
from handlers.views import night as view
from handlers.views import night_draft as pages
from handlers.views.screen import Screen

LONGEST_QUOTE = 80


async def night(update: Update, context: Context) -> None:
    if context.argument or context.place.private:
        said = times.read(context.argument)
        await _hear(context, said, None if times.is_timed(said) else _open_draft(context))
    else:
        show = NightDraft(view.SHOW)
        await context.write_once(lambda tx: context.reply_in(tx, _step(tx, context, show)))


async def takes_tournament(context: Context) -> bool:
    """/tournament with a day or a time asks for one night."""
    if timed := times.is_timed(said := times.read(context.argument)):
        said["ahead"] += [] if times.day_words(said) else ["today"]
        said["repeat"] = said["repeat"] or ["once"]
        await _hear(context, said, None)
    return timed


async def draft_answered(context: Context) -> NightDraft | None:
    """The one whose question an admin replies to, or that asked the sender for this zone."""
    if context.text.startswith("/"):
        return None
    if context.quoted:
        draft = _quoted_draft(context)
        return draft if draft and await context.is_admin() else None
    draft = _open_draft(context)
    told = [name for name, words in times.read(context.text).items() if words] if draft else []
    return draft if told == ["zone"] else None


async def answer(context: Context, draft: NightDraft) -> None:
    await _hear(context, times.read(context.text, wants_time=draft.step == "time"), draft)


async def tap_draft(update: Update, context: Context) -> None:
    await _check_admin(context)
    context.turn_page(await context.write_once(_step, context, NightDraft.of(update)))
    context.answer()


async def tap_off(update: Update, context: Context) -> None:
    tap, chat, tr = NightOff.of(update), context.place.chat, context.tr

    def drop(tx: Transaction) -> Screen:
        plan, entries = bookings.upcoming(tx, chat), bookings.has_entries(tx, chat)
        if tap.how == view.ASK or (entries and not tap.warned):
            return view.confirm(tr, plan, tap, entries) if plan else _booking(tx, context)
        bookings.drop(tx, chat, tap.at, for_good=tap.how == view.CANCEL)
        goes_on = bookings.upcoming(tx, chat)
        return _booking(tx, context, tr("night.skipped" if goes_on else "night.cancelled"))

    await _check_admin(context)
    context.turn_page(await context.write_once(drop))
    context.answer()


async def tap_remind(update: Update, context: Context) -> None:
    on = await context.write_once(bookings.toggle_reminder, context.place.chat, context.person)
    await context.tell("night.reminder_on" if on else "night.reminder_off")


async def _hear(context: Context, said: Said, asked: NightDraft | None) -> None:
    """Lay what was typed over the draft that it answers, or else over the booking."""
    tr = context.tr

    def respond(tx: Transaction) -> Screen | Html:
        try:
            found = drafts.readings(asked or _fresh_draft(tx, context), said, tx.now)
        except drafts.Unclear as unclear:
            words = inert(tidy(" ".join(unclear.args)[:LONGEST_QUOTE]))
            return paragraphs(tr("night.unclear", words=words), tr("night.how_to_type"))
        bookings.check_buy_in(tx, context.place, found[0].buy_in)
        ahead = [d for d in found if drafts.missing(d) or drafts.plan_of(d, tx.now).at > tx.now]
        if ahead and (len(found) > 1 or drafts.is_doubtful(said)):
            return pages.which(tr, ahead, with_buy_in=bool(said["spare"]))
        return _step(tx, context, found[0])

    if context.place.private:
        await context.reply(tr("night.private"))
    elif await context.is_admin():
        await context.write_once(lambda tx: context.reply_in(tx, respond(tx)))
    else:
        await context.reply(await context.manager.read(_booking, context, tr("night.admins")))


def _step(tx: Transaction, context: Context, draft: NightDraft) -> Screen:
    """Go to the draft's step, or to the question that has to come before it."""
    place, sender = context.place, context.sender
    if _open_draft(context):
        questions.close(tx, place, sender.id)
    if draft.step == view.SHOW:
        return _booking(tx, context)
    if draft.step == view.CHANGE:
        draft = _fresh_draft(tx, context)
    step = draft.step if draft.step in pages.FIELDS else drafts.missing(draft)
    if step is None:
        return _review_or_book(tx, context, draft)
    draft = replace(draft, step=step)
    if step == "zone":
        questions.ask(tx, place, sender.id, draft.pack())
    return pages.question(context.tr, draft, bookings.most_buy_in(tx, place))


def _review_or_book(tx: Transaction, context: Context, draft: NightDraft) -> Screen:
    """Book counts only while its preview is true. Otherwise it shows the one that is."""
    place, tr = context.place, context.tr
    old = bookings.upcoming(tx, place.chat)
    plan = drafts.plan_of(draft, tx.now, old)
    bookings.check(tx, place, plan)
    entries = plan != old and bookings.has_entries(tx, place.chat)
    shown = crc32(repr((plan, old, entries)).encode()) % 99_999 + 1
    if draft.step == BOOK and draft.shown == shown:
        bookings.book(tx, place, context.sender, plan)
        return _booking(tx, context, tr("night.booked"))
    if draft.day >= times.TODAY:  # so that "tomorrow" is the same day after midnight
        draft = replace(draft, day=plan.day.toordinal())
    return pages.review(tr, draft, shown, plan, old, entries)


def _booking(tx: Transaction, context: Context, note: Html | None = None) -> Screen:
    booking, plan = bookings.load(tx, context.place.chat), bookings.upcoming(tx, context.place.chat)
    return view.booking(context.tr, plan, tx.now, note, bool(booking and booking.held_up))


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
