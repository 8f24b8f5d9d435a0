"""Short ways to seat friends at a table, each in their own chat."""

import re
from math import inf
from unittest.mock import patch

from bot import timers
from bot.sandbox.model import Message
from games.sessions.yurdon.friends import LINK
from handlers import buttons
from tests.support.delivery import writes
from tests.support.recording import offered
from tests.support.text import label

MINUTE, HOUR, DAY = 60, 3600, 86400
TURN_AND_MORE = 72  # seconds


def payload(message: Message) -> str:
    """Of the link in its text."""
    found = re.search(r"https://t\.me/\w+\?start=(\w+)", message.text)
    assert found
    return found[1]


def copy(casino, person):
    """The table in their chat."""
    return casino.live(casino.box.private(person))


def is_to_act(casino, person):
    drawn = (buttons.parse(b.data) for row in copy(casino, person).buttons for b in row)
    return any(isinstance(data, buttons.Move) and data.chips for data in drawn)


async def press(casino, person, text):
    return await casino.tap(person, copy(casino, person), text)


async def follow(casino, person, link):
    """Open the link, and tap Join."""
    invitation = await casino.ask(person, f"/start {link}")
    return await casino.tap(person, invitation, label("button.join", person.language_code))


async def seat(casino, opener, *others, ante=""):
    """Returns the link's payload."""
    link = payload((await casino.say(opener, casino.box.private(opener), f"/friend {ante}"))[-1])
    for other in others:
        await follow(casino, other, link)
    if casino.app.services.outbox.budget:
        await casino.wait(5)
    return link


async def deal(casino, opener, *others, cards=(), ante=""):
    """The opener acts first."""
    link = await seat(casino, opener, *others, ante=ante)
    if cards:
        casino.randomness.next_yurdon(*cards)
    await press(casino, opener, label("button.deal", opener.language_code))
    await casino.pause()
    return link


def at(casino, person, link):
    """Their copy of that table, when they have several."""
    session = int(LINK.fullmatch(link)[1])
    return next(
        message
        for message in reversed(casino.box.private(person).bot_messages)
        if any(isinstance(d, buttons.Leave) and d.session == session for d in offered(message))
    )


async def another(casino, opener, *others):
    """Open one more table, by the button that /friend offers. Returns its link."""
    chat = casino.box.private(opener)
    await casino.say(opener, chat, "/friend")
    await casino.wait(5)
    await press(casino, opener, label("friends.new_table", opener.language_code))
    await casino.wait(5)
    link = payload(copy(casino, opener))
    for other in others:
        await follow(casino, other, link)
    await casino.wait(5)
    return link


async def leap(casino, seconds):
    """Let a long while pass: a turn's time in steps, and the rest at once, but as no outage."""
    await casino.skip(TURN_AND_MORE)
    with patch.object(timers, "OUTAGE_SECONDS", inf):
        casino.clock.jump(seconds - TURN_AND_MORE - 8)
        await casino.skip(8)


def rung(casino, person):
    calls = writes(casino, casino.box.private(person))
    sent = (call for call in calls if call.method.startswith("send"))
    return [call for call in sent if call.params.get("disable_notification") != "true"]
