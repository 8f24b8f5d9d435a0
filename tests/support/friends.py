"""Short ways to seat friends at a table, each in their own chat."""

import re

from bot.sandbox.model import Message
from handlers import buttons
from tests.support.text import label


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
