"""Nobody is timed out until a reminder has been posted and has had its time."""

import pytest

from tests.support.delivery import rested_deal, to_act, with_buttons
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)

AFTER_REMINDER = 40  # seconds, of a turn of 60


def timed_out(chat):
    return any(says(message, "move.timeout") for message in chat.bot_messages)


async def is_reminded_in_time(casino, chat, since):
    """Whether a reminder is posted below that message, and the timeout comes 40 s after it."""
    for _ in range(300):
        if (table := with_buttons(chat)[-1]).id > since.id or timed_out(chat):
            break
        await casino.skip(1)
    reminded = says(table, "table.reminder")
    await casino.skip(AFTER_REMINDER - 2)
    kept = not timed_out(chat)
    await casino.wait(4)
    return reminded and kept and timed_out(chat)


@pytest.mark.parametrize("down_for", [0, 3, 600])
async def test_a_restart_after_the_reminder_brings_a_new_one(casino, club, ann, bob, cat, down_for):
    await rested_deal(casino, club, ann, bob)
    await casino.skip(30)
    assert says(casino.live(club), "table.reminder")
    await casino.stop()
    chatter = casino.box.say(cat, club, "Lovely weather")
    await casino.restart(down_for, pacing=True, double_tap_ms=500)
    assert await is_reminded_in_time(casino, club, chatter)


async def test_a_machine_that_slept_after_the_reminder_posts_a_new_one(casino, club, ann, bob, cat):
    await rested_deal(casino, club, ann, bob)
    await casino.skip(30)
    chatter = casino.box.say(cat, club, "Lovely weather")
    casino.clock.jump(600)
    assert await is_reminded_in_time(casino, club, chatter)


HOLDS = {
    "a short 429": lambda faults, chat: faults.flood(15, chat=chat),
    "a 429 longer than the turn": lambda faults, chat: faults.flood(100, chat=chat),
    "502s": lambda faults, chat: faults.server_error(chat=chat, times=6),
    "a slow call": lambda faults, chat: faults.delay(50, chat=chat),
}


@pytest.mark.parametrize("hold", HOLDS)
async def test_a_reminder_that_is_held_up_has_its_whole_time(casino, club, ann, bob, hold):
    table = await rested_deal(casino, club, ann, bob)
    fault = HOLDS[hold](casino.box.faults, club)
    await casino.skip(20)
    assert fault.hits
    if hold == "502s":  # the table is paused, and its turn then starts afresh
        await casino.wait(30)
        table = casino.live(club)
    assert await is_reminded_in_time(casino, club, table)


async def test_a_reminder_still_held_at_a_restart_is_not_lost(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.faults.flood(100, chat=club)
    await casino.skip(30)
    await casino.restart(pacing=True, double_tap_ms=500)
    assert await is_reminded_in_time(casino, club, table)
    assert to_act(club) is None
