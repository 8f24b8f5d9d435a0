"""Hands, and short ways to set a game up and to read the chat."""

import re
import sqlite3
from contextlib import closing

import pytest
from telegram.ext import Application

from bot.sandbox.keyboards import Button
from handlers.registry import add_handlers
from handlers.text.translator import languages
from storage import ledger
from tests.support.messages import seat_lines
from tests.support.text import label, says

# From the deck of two or three players. They score 42, 29 and 0.
BEST, FAIR, WORST = "5♥ 4♥ 3♥", "5♠ 4♠ 3♦", "4♦ 3♣ 3♠"

# Trump, player and dealer. Leading both hearts wins four antes.
EXAMPLE = ("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
RUBBISH = ("♥", "7♠ 4♦ 2♣", "9♥ 8♣ 3♦")

CARD = re.compile(r"(?:10|[2-9JQKAВДКТ])[♠♥♦♣]")


def text_only(**settings):
    """Drawing is the slowest part of a hand."""
    return pytest.mark.settings(pictures=False, **settings)


def as_shipped(**settings):
    """With pacing, flood limits and the guard against double taps."""
    return text_only(pacing=True, double_tap_ms=500, **settings)


def registered(kind):
    """The bot's handlers of that class."""
    application = Application.builder().token("1:unused").updater(None).build()
    add_handlers(application, owner_ids=frozenset())
    return [h for group in application.handlers.values() for h in group if isinstance(h, kind)]


def cards_in(text):
    return set(CARD.findall(text))


def last(chat):
    return chat.bot_messages[-1]


def hashes(message):
    return list(dict.fromkeys(re.findall(r"\b[0-9a-f]{64}\b", message.html)))


def check_payload(message):
    """What its Check link sends with /start."""
    [payload] = re.findall(r"start=([0-9a-f]{32}-\d+-\d+)", message.html)
    return payload


def results(chat):
    """The messages that tell how a Yurdon hand ended."""
    headlines = [(key, code) for key in ("result.winner", "result.shared") for code in languages()]
    return [m for m in chat.bot_messages if any(says(m, *headline) for headline in headlines)]


def to_act(table):
    """The id in a message's last mention, if it has one."""
    mentioned = re.findall(r'"tg://user\?id=(\d+)"', table.html)
    return int(mentioned[-1]) if mentioned else None


def mention(user, name):
    return f'<a href="tg://user?id={user.id}">{name}</a>'


def computer(number):
    return label("names.computer", name=label("names.computers").split()[number - 1])


def ticked(key, /, **values):
    return f"✓ {label(key, **values)}"


def seated(table):
    """The names at a table that waits for its deal, seat by seat."""
    taken = int(says(table, "table.seats")["taken"])
    found = (says(line, "table.sitter") for line in table.text.splitlines())
    names = {int(m["number"]): m["name"] for m in found if m and m["number"].isdigit()}
    assert sorted(names) == list(range(1, taken + 1))
    return [names[number] for number in sorted(names)]


def stack(table, name):
    return stacks(table)[name]


def dealer(table):
    """The name and stack on the one seat that is marked as the dealer's."""
    marked = (line for line in table.text.splitlines() if says(line, "table.dealer"))
    [seat] = stacks("\n".join(marked)).items()
    return seat


def stacks(shown):
    return {m["name"]: int(m["left"]) for m in seat_lines(shown)}


def in_order(*matches):
    """For a list whose order is a fact, such as the moves of a hand."""
    return all(matches) and list(matches) == sorted(matches, key=re.Match.start)


def free(casino, *users):
    return [casino.chips(user)[0] for user in users]


def set_chips(casino, user, chips):
    with closing(sqlite3.connect(casino.path)) as db, db:
        held = ledger.balance(db, user.id)
        if held is None:
            ledger.open_account(db, user.id)
        ledger.post(db, casino.clock.now(), "welcome", ledger.HOUSE, {user.id: chips - (held or 0)})


async def race(casino, *taps):
    """Taps, each a person, a message and a label, all made before the bot has seen the first."""
    sent = [casino.box.tap(*tap) for tap in taps]
    await casino.settle()
    return [tap.answer for tap in sent]


def draw_button(message, data):
    """Add a button to Telegram's copy, as on a message that the bot has not brought up to date."""
    if data not in message.labels:
        message.buttons = [*message.buttons, [Button(data, data)]]
    return data


async def spend_daily(casino, user, leaving, top_ups=False):
    """Use up the day's chips, and if asked the hour's top-ups too."""
    await casino.say(user, casino.box.private(user), "/daily")
    if top_ups:
        set_chips(casino, user, 0)
        await casino.say(user, casino.box.private(user), "/daily")
    set_chips(casino, user, leaving)


async def moves(casino, chat, *turns):
    """Each turn is a person, and a button's text or a command."""
    for user, move in turns:
        if move.startswith("/"):
            await casino.say(user, chat, move)
        else:
            await casino.play(user, chat, move)


async def reply(casino, user, chat, text, **options):
    [message] = await casino.say(user, chat, text, **options)
    return message


async def open_newest(casino, user):
    """The page of a person's last hand."""
    page = await casino.ask(user, "/history")
    await casino.tap(user, page, page.labels[0])
    return page


async def deal_bura(casino, user, deal=EXAMPLE, stakes="20"):
    casino.randomness.next_bura(*deal)
    return await casino.ask(user, f"/bura {stakes}")


async def play_bura(casino, user, choice, deal=EXAMPLE, stakes="20"):
    """Returns the result."""
    await casino.tap(user, await deal_bura(casino, user, deal, stakes), choice)
    return casino.live(casino.box.private(user))
