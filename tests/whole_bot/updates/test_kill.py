"""The real process, on real time."""

import signal

import pytest

from bot.sandbox import Sandbox
from tests.support.people import People, live
from tests.support.shell import PATIENCE, Owner, rows
from tests.support.text import says


@pytest.fixture
async def owner(tmp_path):
    async with Sandbox() as box:
        owner = Owner(box, tmp_path)
        yield owner
        await owner.kill_all()


async def test_a_close_cut_short_by_a_kill_is_carried_out_and_nothing_else_twice(owner, receiving):
    box, people = owner.box, People(owner.box)
    ann, bob, cat, dan = map(box.user, ("Ann", "Bob", "Cat", "Dan"))
    club, porch = box.group("Club", ann, admins=[cat]), box.group("Porch", ann, bob)
    bot = await owner.start(**receiving, PICTURES="off")
    box.say(ann, club, "/yurdon")
    await people.see(club, "table.title")
    await people.deal(porch, ann, bob)
    hand = await people.bura(dan, "20")

    hung = box.faults.hang(method="getChatMember")
    box.say(cat, club, "/close")
    close = box.updates.last_id
    for player in (ann, bob):
        await people.see_turn(porch, player)
        box.say(player, porch, "/bet 10")
    box.tap(dan, hand, "Fold")
    await people.see(porch, "table.pot", pot=40)
    await people.see(hand.chat, "trick.folded")
    await people.ask(bob, "/daily", "chips.daily")  # by now the bot has asked for more
    await people.chips(dan)  # and has noted that answer
    await box.until(lambda: hung.hits, PATIENCE)
    await bot.stop(signal.SIGKILL)
    assert close in box.updates.pending
    entries = rows(owner.database, "SELECT * FROM entries")

    hung.release()
    await owner.start(**receiving, PICTURES="off")
    await club.until(lambda: live(club) is None, PATIENCE)
    await box.until(lambda: not box.updates.pending, PATIENCE)
    assert says(club.bot_messages[-1], "table.closed.asked")
    assert rows(owner.database, "SELECT * FROM entries") == entries
    await people.move(ann, porch, "Pass")
    await people.see(porch, "result.winner", name="Bob", chips=40)
    assert [await people.chips(user) for user in (ann, bob, dan)] == [(980, 0), (1220, 0), (980, 0)]
    assert len(box.private(bob).bot_messages) == 2, "one reply to /daily, and one to /balance"
    assert (await owner.command("audit")).status == 0
