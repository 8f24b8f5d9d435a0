"""Hands, and short ways to set a game up and to read the chat."""

import re
import sqlite3
from contextlib import closing

import pytest

from storage import ledger

# From the deck of two or three players. They score 42, 29 and 0.
BEST, FAIR, WORST = "5♥ 4♥ 3♥", "5♠ 4♠ 3♦", "4♦ 3♣ 3♠"

# Trump, player and dealer. Leading both hearts wins four antes.
EXAMPLE = ("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
RUBBISH = ("♥", "7♠ 4♦ 2♣", "9♥ 8♣ 3♦")

CARD = re.compile(r"(?:10|[2-9JQKAВДКТ])[♠♥♦♣]")


def text_only(**settings):
    """Drawing is the slowest part of a hand."""
    return pytest.mark.settings(pictures=False, **settings)


def cards_in(text):
    return set(CARD.findall(text))


def last(chat):
    return chat.bot_messages[-1]


def results(chat):
    return [message for message in chat.bot_messages if message.text.startswith("🏆")]


def free(casino, *users):
    return [casino.chips(user)[0] for user in users]


def set_chips(casino, user, chips):
    with closing(sqlite3.connect(casino.path)) as db, db:
        held = ledger.balance(db, user.id)
        if held is None:
            ledger.open_account(db, user.id)
        ledger.post(db, casino.clock.now(), "welcome", ledger.HOUSE, {user.id: chips - (held or 0)})


async def moves(casino, chat, *turns):
    """Each turn is a person, and a button's label or a command."""
    for user, move in turns:
        if move.startswith("/"):
            await casino.say(user, chat, move)
        else:
            await casino.play(user, chat, move)


async def reply(casino, user, chat, text, **options):
    [message] = await casino.say(user, chat, text, **options)
    return message


async def deal_bura(casino, user, deal=EXAMPLE, stakes="20"):
    casino.chance.next_bura(*deal)
    return await casino.ask(user, f"/bura {stakes}")


async def play_bura(casino, user, choice, deal=EXAMPLE, stakes="20"):
    """Returns the result."""
    await casino.tap(user, await deal_bura(casino, user, deal, stakes), choice)
    return casino.live(casino.box.private(user))
