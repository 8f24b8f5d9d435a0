"""Reading the call log and the table, and the moves these tests have in common."""

import re
from bisect import bisect_left

from bot.sandbox.methods import PACED
from tests.rig.casino import COARSE_STEP

STRONG, WEAK = "5♥ 4♥ 3♥", "5♠ 4♦ 3♣"
BURA_HAND = ("♥", "A♥ 10♠ 6♦", "7♥ 8♣ 9♦")


def writes(casino, chat=None):
    """The calls that draw on Telegram's budgets."""
    paced = [call for call in casino.box.calls if call.method in PACED]
    return [call for call in paced if chat is None or call.chat_id == chat.id]


def methods(casino, chat):
    return [call.method for call in writes(casino, chat)]


def text_of(call):
    return call.params.get("text") or call.params.get("caption", "")


def busiest(calls, seconds):
    """The most calls in any stretch of that length."""
    times = sorted(call.time for call in calls)
    return max(bisect_left(times, at + seconds) - index for index, at in enumerate(times))


def floods(casino):
    """The 429s that the bot brought on itself."""
    return [call for call in casino.box.calls if call.status == 429 and not call.injected]


def with_buttons(chat):
    """The games' messages that can be tapped. A greeting is not one."""
    return [m for m in chat.bot_messages if m.buttons and not m.text.startswith("👋")]


def results(chat):
    return [message for message in chat.bot_messages if message.text.startswith("🏆")]


def to_act(chat, thread=None):
    """The name that the table calls on, or None between hands."""
    found = re.search(r"Your turn, (.+)\.", _table(chat, thread).text)
    return found and found[1]


def crowd(casino, chat, size, name="Guest"):
    people = [casino.box.user(f"{name} {number:02}") for number in range(size)]
    for person in people:
        chat.members[person.id] = person
    return people


async def skip(casino, seconds):
    """Let time pass in coarse steps, where the moment of each call does not matter."""
    for step in (*[COARSE_STEP] * int(seconds // COARSE_STEP), seconds % COARSE_STEP):
        await casino.settle()
        casino.clock.jump(step)
    await casino.settle()


async def rested_deal(casino, chat, *players):
    """A hand just dealt, with the chat's whole budget in hand and an empty call log."""
    await casino.say(players[0], chat, "/yurdon")
    for player in players[1:]:
        await casino.play(player, chat, "Join")
    await skip(casino, 4 * len(players))
    await casino.play(players[0], chat, "Deal")
    await skip(casino, 4)
    casino.box.clear_calls()
    return casino.live(chat)


async def deal_to_win(casino, chat, winner, loser, thread=None):
    return await casino.deal(chat, winner, loser, cards=(STRONG, WEAK), thread=thread)


async def show_down(casino, chat, first, second):
    await casino.play(first, chat, "Bet 10")
    await casino.play(second, chat, "Show 10")


async def deal_bura(casino, user):
    casino.chance.next_bura(*BURA_HAND)
    await casino.say(user, casino.box.private(user), "/bura 10")
    return casino.live(casino.box.private(user))


async def has_a_whole_turn(casino, chat, player, thread=None):
    """Whether the player keeps the turn for a minute from now, and no longer."""
    await casino.wait(2)
    await skip(casino, 55)
    kept = to_act(chat, thread) == player.first_name
    await casino.wait(5)
    return kept and f"{player.first_name} runs out of time" in _table(chat, thread).text


def _table(chat, thread):
    return [message for message in with_buttons(chat) if message.thread == thread][-1]
