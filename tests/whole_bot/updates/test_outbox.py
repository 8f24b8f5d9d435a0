"""A crash between a command and its answer."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.delivery import crowd
from tests.support.shell import rows
from tests.support.text import says


@pytest.fixture
def crash(casino, settings):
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
        await casino.start(**settings)
        return lambda: chat.bot_messages[sent:]

    return crash


@pytest.mark.parametrize(
    ("command", "key"),
    [("/daily", "chips.daily"), ("/help", "help.private"), ("/bura 15", "refused.bura_stakes")],
)
async def test_a_command_is_answered_once_after_a_crash(casino, crash, ann, command, key):
    box, chat = casino.box, casino.box.private(ann)
    hung = box.faults.hang(method="sendMessage")
    sent = box.say(ann, chat, command)
    await casino.settle()
    sent_since = await crash(hung, chat)
    for _ in range(2):
        box.repeat(sent)  # as Telegram would, if the crash came before it was confirmed
        await casino.settle()
    [told] = sent_since()
    assert says(told, key)
    assert rows(casino.path, "SELECT * FROM outbox") == []


async def test_a_question_still_opens_a_reply_after_a_restart(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.faults.flood(10, chat=club)
    await casino.say(ann, club, "/bet")
    await casino.restart(down_for=10)
    [prompt] = [message for message in club.bot_messages if message.prompts(ann)]
    await casino.say(ann, club, "35", reply_to=prompt)
    assert says(casino.live(club), "move.bet", name="Ann", chips=35)


async def test_a_reply_that_the_chat_refuses_is_not_kept(casino, ann):
    casino.box.faults.error(403, "Forbidden: bot was blocked by the user", method="sendMessage")
    await casino.say(ann, casino.box.private(ann), "/daily")
    assert rows(casino.path, "SELECT * FROM outbox") == []


async def test_a_reply_that_promises_a_hash_outlives_a_restart(casino, ann):
    chat = casino.box.private(ann)
    casino.box.faults.flood(10, chat=chat)
    await casino.say(ann, chat, "/seed lucky")
    await casino.restart(down_for=10)
    assert says(chat.bot_messages[0], "verify.seed_set", seed="lucky")


@pytest.mark.settings(pacing=True)
async def test_commands_in_a_slow_chat_hold_up_a_move_no_longer_than_one_does(casino, club, ann):
    await casino.seat(club, ann)
    await casino.skip(20)
    casino.box.faults.delay(30, method="sendMessage", rate=1)
    for person in crowd(casino, club, 16):
        casino.box.say(person, club, "/daily")
    await casino.settle()
    tap = casino.box.tap(ann, casino.live(club), "Add computer")
    await casino.wait(0.6)
    assert tap.answer
    casino.box.faults.clear()


@pytest.mark.breaks_things
async def test_a_reply_is_stored_as_soon_as_the_database_can_be_written_again(casino, ann, bob):
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await casino.ask(bob, "/daily")
    casino.box.faults.flood(30)
    await casino.say(ann, casino.box.private(ann), "/daily")
    assert rows(casino.path, "SELECT 1 FROM outbox")
