"""Telegram never says whether Cat is an admin of the club."""

import pytest

from tests.support.delivery import crowd
from tests.support.text import says

LONGEST_DELAY = 2
BACKLOG = 130  # more than a poll can fetch


@pytest.fixture
async def hung(casino, club, ann):
    await casino.seat(club, ann)
    return casino.box.faults.hang(method="getChatMember", rate=1)


async def answered_in_time(casino, user):
    chat = casino.box.private(user)
    asked = casino.box.say(user, chat, "/balance")
    await casino.wait(LONGEST_DELAY)
    return chat.last_id > asked.id


def commands_in_its_chat(casino, club):
    for person in crowd(casino, club, BACKLOG):
        casino.box.say(person, club, "/balance")


def taps_in_its_chat(casino, club):
    for person in crowd(casino, club, BACKLOG):
        casino.box.tap(person, casino.live(club), "Leave")


def commands_in_other_chats(casino, club):
    for person in crowd(casino, club, BACKLOG):
        casino.box.say(person, casino.box.private(person), "/balance")


async def test_other_chats_wait_two_seconds_at_most(casino, club, hung, bob, cat):
    casino.box.say(cat, club, "/close")
    for _ in range(3):
        assert await answered_in_time(casino, bob)
    assert hung.hits == 1


@pytest.mark.parametrize(
    "backlog", [commands_in_its_chat, taps_in_its_chat, commands_in_other_chats]
)
async def test_more_than_a_hundred_updates_behind_it_make_the_wait_no_longer(
    casino, club, hung, bob, cat, backlog
):
    await casino.say(cat, club, "/close")
    backlog(casino, club)
    await casino.settle()
    assert await answered_in_time(casino, bob)
    assert hung.hits == 1


async def test_several_slow_checks_in_one_chat_make_the_wait_no_longer(
    casino, club, hung, bob, cat
):
    for _ in range(5):
        casino.box.say(cat, club, "/close")
    for _ in range(6):
        assert await answered_in_time(casino, bob)
    assert hung.hits


async def test_slow_checks_each_with_a_backlog_make_the_wait_no_longer(
    casino, club, hung, ann, bob, cat
):
    for _ in range(5):
        casino.box.say(cat, club, "/close")
        for _ in range(BACKLOG):
            casino.box.say(ann, club, "/lovely_weather")
    assert await answered_in_time(casino, bob)
    assert hung.hits


async def test_the_admin_is_told_to_try_again_and_can(casino, club, hung, cat):
    asked = casino.box.say(cat, club, "/close")
    await casino.wait(10)
    [reply] = [message for message in club.bot_messages if message.reply_to is asked]
    assert says(reply, "refused.try_again")
    assert not casino.box.updates.pending
    hung.release()
    [reply] = await casino.say(cat, club, "/close")
    assert says(reply, "table.closed.asked")
