"""A crash between a command and its answer."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.text import says


@pytest.fixture
def crash(casino, receiving):
    """Starts again from what is stored now, without the work of a clean stop."""

    async def crash(hung, chat):
        with closing(sqlite3.connect(":memory:")) as image:
            with closing(sqlite3.connect(casino.path)) as db:
                db.backup(image)
            hung.release()
            await casino.settle()
            await casino.stop()
            with closing(sqlite3.connect(casino.path)) as db:
                image.backup(db)
        casino.box.faults.clear()
        sent = len(chat.bot_messages)
        await casino.start(**{name.lower(): value for name, value in receiving.items()})
        return lambda: chat.bot_messages[sent:]

    return crash


async def test_a_command_is_confirmed_only_once_its_reply_is_sent_or_stored(casino, crash, ann):
    box, chat = casino.box, casino.box.private(ann)
    hung = box.faults.hang(method="sendMessage")
    await casino.say(ann, chat, "/daily")
    assert box.updates.pending
    await casino.wait(0.3)
    assert not box.updates.pending
    sent_since = await crash(hung, chat)
    [told] = sent_since()
    assert says(told, "chips.daily", chips=200)


async def test_a_command_that_was_carried_out_but_not_answered_says_so_once(casino, crash, ann):
    box, chat = casino.box, casino.box.private(ann)
    hung = box.faults.hang(method="sendMessage")
    daily = box.say(ann, chat, "/daily")
    await casino.settle()
    sent_since = await crash(hung, chat)
    for _ in range(2):
        box.repeat(daily)  # as Telegram would, since it was not confirmed
        await casino.settle()
    [told] = sent_since()
    assert says(told, "refused.cut_short")
    assert casino.chips(ann) == (1200, 0)
