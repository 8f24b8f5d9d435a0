"""Booking a night, and moving simulated time to it in milliseconds."""

from contextlib import closing

from games.sessions.night.bookings import BOOKING, ENTRIES_SECONDS
from handlers.text.translator import languages
from storage import nights, schema
from tests.support.text import label

LEAD_SECONDS = 8  # after a jump, which the bot takes for an outage, it needs a moment


async def ask(casino, chat, admin, when, thread=None):
    """Returns the bot's answer."""
    await casino.say(admin, chat, f"/night {when}", thread=thread)
    await casino.pause()
    return chat.bot_messages[-1]


async def book(casino, chat, admin, when="thursday 20:00 UTC", thread=None):
    """Types it and taps Book. Returns the booking's message."""
    shown = await ask(casino, chat, admin, when, thread)
    await casino.tap(admin, shown, book_label(shown))
    await casino.pause()
    return shown


def book_label(message):
    """None if Book is not offered."""
    labels = (label("night.button.book", language) for language in languages())
    return next((text for text in labels if text in message.labels), None)


def booked(casino, chat):
    """The stored booking. Its `plan` is the next night to open."""
    with closing(schema.read_only(casino.path)) as db:
        stored = nights.load(db, chat.id)
    return stored and BOOKING.load(stored[0])


async def leap_to(casino, moment):
    """To just past that moment. The games take the leap for an outage, but a night does not."""
    await casino.settle()
    casino.clock.jump(max(0, moment - casino.clock.now() - LEAD_SECONDS))
    await casino.skip(max(0, moment - casino.clock.now()))
    await casino.wait(1)


async def to_entries(casino, chat):
    """To when the next night opens. Returns the time at which it is to start."""
    at = booked(casino, chat).plan.at
    await leap_to(casino, at - ENTRIES_SECONDS)
    return at


def entries(chat):
    """The newest message with a Join button. The reminders may be below it."""
    return [m for m in chat.bot_messages if any(t.startswith("Join") for t in m.labels)][-1]


async def play_night(casino, chat, *people):
    """The next night opens, those people join, and its time comes."""
    at = await to_entries(casino, chat)
    for person in people:
        table = entries(chat)
        await casino.tap(person, table, next(t for t in table.labels if t.startswith("Join")))
    await leap_to(casino, at)
