"""What the owner's tests share."""

import stat

import pytest

from tests.support.text import says
from tests.support.tournaments import join

BOSS = 900
OWNED = {"owner_ids": [BOSS], "pictures": False}
BEST, WORST = "5♥ 4♥ 3♥", "4♦ 3♣ 3♠"  # from the deck of two or three players
RUBBISH = ("♥", "7♠ 4♦ 2♣", "9♥ 8♣ 3♦")  # trump, player and dealer

UPGRADE_ORDERS = pytest.mark.parametrize(
    "order",
    [{"new_first": new, "joined_first": joined} for new in (0, 1) for joined in (0, 1)],
    ids=["old-new-join", "join-old-new", "new-old-join", "join-new-old"],
)


def owned(**settings):
    return pytest.mark.settings(**OWNED | settings)


def told(chat, key, language="en", /, **values):
    """The bot's messages there that hold a catalogue entry."""
    return [message for message in chat.bot_messages if says(message, key, language, **values)]


def has_left(chat):
    return chat.presence == "left"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def lose_updates(box):
    """As Telegram does with those that have waited for a day."""
    box.updates.pending.clear()


async def deal_bura(casino, user, deal=RUBBISH, stakes="20"):
    casino.randomness.next_bura(*deal)
    return await casino.ask(user, f"/bura {stakes}")


async def start_tournament(casino, chat, host, *others, buy_in=100):
    """The host acts first."""
    await casino.say(host, chat, f"/tournament {buy_in}")
    for other in others:
        await join(casino, other, chat)
    await casino.play(host, chat, "Start")


async def later(casino, seconds):
    """At one jump, which the games take for an outage."""
    casino.clock.jump(seconds)
    await casino.settle()
