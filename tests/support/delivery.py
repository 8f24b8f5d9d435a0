"""Reading the call log and the table, and the moves these tests have in common."""

import re
from bisect import bisect_left

from bot.sandbox.methods import PACED
from games.sessions.core.leftovers import SEEN_AFTER
from tests.support.messages import is_live, is_result, player_to_act
from tests.support.text import says

STRONG, WEAK = "5♥ 4♥ 3♥", "5♠ 4♦ 3♣"
BURA_HAND = ("♥", "A♥ 10♠ 6♦", "7♥ 8♣ 9♦")


def writes(casino, chat=None):
    """The calls that draw on Telegram's budgets."""
    paced = [call for call in casino.box.calls if call.method in PACED]
    return [call for call in paced if chat is None or call.chat_id == chat.id]


def methods(casino, chat):
    return [call.method for call in writes(casino, chat)]


def busiest(calls, seconds):
    """The most calls in any stretch of that length."""
    times = sorted(call.time for call in calls)
    return max(bisect_left(times, at + seconds) - index for index, at in enumerate(times))


def floods(casino):
    """The 429s that the bot brought on itself."""
    return [call for call in casino.box.calls if call.status == 429 and not call.injected]


def with_buttons(chat):
    """The games' messages that can be tapped. A greeting is not one, nor a reply to a command."""
    tappable = (m for m in chat.bot_messages if is_live(m))
    games = (m for m in tappable if m.reply_to is None or m.reply_to.automatic_forward)
    return [message for message in games if not says(message, "welcome.group")]


def is_answered(asked):
    """By a reply to it, or under the sender's name in a message that it shares."""
    here = [message for message in asked.chat.bot_messages if message.thread == asked.thread]
    name = re.compile(f"{asked.sender.first_name}[,\n]")
    return any(m.reply_to is asked or name.search(m.text) for m in here)


def results(chat):
    return [message for message in chat.bot_messages if is_result(message)]


def to_act(chat, thread=None):
    """The person whom the table calls on, or None between hands."""
    return player_to_act(_table(chat, thread))


def crowd(casino, chat, size, name="Guest"):
    people = [casino.box.user(f"{name} {number:02}") for number in range(size)]
    for person in people:
        chat.members[person.id] = person
    return people


async def rested_deal(casino, chat, *players):
    """A hand just dealt, with the chat's whole budget in hand and an empty call log."""
    await casino.say(players[0], chat, "/yurdon")
    for player in players[1:]:
        await casino.play(player, chat, "Join")
    await casino.skip(4 * len(players))
    await casino.play(players[0], chat, "Deal")
    await casino.pause()
    await casino.skip(4.1)
    casino.box.clear_calls()
    return casino.live(chat)


async def deal_to_win(casino, chat, winner, loser, thread=None):
    return await casino.deal(chat, winner, loser, cards=(STRONG, WEAK), thread=thread)


async def show_down(casino, chat, first, second):
    await casino.play(first, chat, "Bet 10")
    await casino.play(second, chat, "Show 10")


async def deal_bura(casino, user):
    casino.randomness.next_bura(*BURA_HAND)
    await casino.say(user, casino.box.private(user), "/bura 10")
    return casino.live(casino.box.private(user))


async def has_a_whole_turn(casino, chat, player, thread=None):
    """Whether the player keeps the turn for a minute from now, and no longer."""
    await casino.wait(2)
    await casino.skip(55)
    kept = to_act(chat, thread) is player
    await casino.wait(5)
    return kept and says(_table(chat, thread), "move.timeout", name=player.first_name)


def _table(chat, thread):
    return [message for message in with_buttons(chat) if message.thread == thread][-1]


async def deal_on(casino, chat, dealer):
    """Until the last hand's result goes, and that hand's old copies with it."""
    await casino.play(dealer, chat, "Deal")
    await casino.wait(SEEN_AFTER + 0.5)
    return casino.live(chat)
