import asyncio
import threading

import pytest

from tests.support.logs import tracebacks
from tests.support.text import says

UNREADABLE = {
    "a tap with no sender": lambda chat: {"callback_query": {"id": "1", "data": "join:1"}},
    "a message with no id": lambda chat: {"message": {"chat": {"id": chat.id, "type": "group"}}},
    "a message that is a number": lambda chat: {"message": 5},
}


async def test_an_update_is_not_confirmed_until_it_is_stored(casino, ann, bob):
    box, disk = casino.box, threading.Event()
    await casino.ask(ann, "/balance")
    page = await casino.ask(bob, "/rules")
    slow_write = asyncio.create_task(
        casino.app.services.manager.database.write(lambda db: disk.wait(60))
    )
    try:
        box.say(ann, box.private(ann), "/daily")
        daily = box.updates.last_id
        # Each answer shows that the bot has come back for more, and so could have confirmed it.
        for _ in range(3):
            tap = box.tap(bob, page, page.labels[1])
            casino.clock.jump(1)
            await tap.answered()
        assert daily in box.updates.pending
        assert casino.chips(ann) == (1000, 0)
    finally:
        disk.set()
    await slow_write
    await casino.wait(1)
    assert not box.updates.pending
    assert casino.chips(ann) == (1200, 0)


async def test_an_update_is_not_confirmed_while_its_admin_check_waits(casino, club, ann, cat):
    await casino.seat(club, ann)
    casino.box.clear_calls()
    slow = casino.box.faults.hang(method="getChatMember")
    await casino.say(cat, club, "/close")
    await casino.wait(3)
    assert list(casino.box.updates.pending) == [casino.box.updates.last_id]
    slow.release()
    await casino.settle()
    assert not casino.box.updates.pending
    assert [call.method for call in casino.box.calls].count("getChatMember") == 1


async def test_a_refused_update_is_confirmed(casino, club, ann):
    [reply] = await casino.say(ann, club, "/close")
    assert says(reply, "refused.no_table")
    assert not casino.box.updates.pending


@pytest.mark.breaks_things
@pytest.mark.parametrize("kind", UNREADABLE)
async def test_an_update_that_cannot_be_read_blocks_nothing(casino, club, ann, bob, caplog, kind):
    casino.box.say(ann, club, "/daily")
    casino.box.push(UNREADABLE[kind](club))
    casino.box.say(bob, club, "/daily")
    await casino.settle()
    assert (casino.chips(ann), casino.chips(bob)) == ((1200, 0), (1200, 0))
    assert not casino.box.updates.pending
    assert len(tracebacks(caplog)) == 1
    assert casino.faults() == []
