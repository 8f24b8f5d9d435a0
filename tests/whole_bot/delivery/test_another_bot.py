"""The owner puts another bot's token on the same database, and message ids start again."""

import pytest

from bot.sandbox import Sandbox
from tests.support.delivery import deal_bura, has_a_whole_turn, writes
from tests.support.text import says


@pytest.fixture
async def other(casino):
    clock = casino.clock
    async with Sandbox("777:another-bot", now=clock.true_time, sleep=clock.sleep) as box:
        yield box
        await casino.stop()


async def change_to(casino, box, *people):
    await casino.stop()
    casino.box = box
    same = [box.user(person.first_name, id=person.id) for person in people]
    return same[0] if len(same) == 1 else same


async def test_its_commands_are_not_taken_for_repeats(casino, other, ann, caplog):
    await casino.ask(ann, "/daily")
    ann = await change_to(casino, other, ann)
    await casino.start()
    assert "Fold" in (await casino.ask(ann, "/bura 10")).labels
    assert casino.chips(ann) == (1170, 30)
    assert "another bot" in caplog.text


async def test_no_message_is_edited_or_deleted_by_the_first_bots_ids(casino, other, ann):
    dealt = (await deal_bura(casino, ann)).text
    await casino.ask(ann, "/yurdon")
    ann = await change_to(casino, other, ann)
    await casino.start()
    for _ in range(3):
        await casino.ask(ann, "/help")
    hand = await casino.ask(ann, "/bura")
    await casino.ask(ann, "/yurdon")
    assert hand.text == dealt
    assert {call.method for call in writes(casino)} == {"sendMessage", "sendPhoto"}


async def test_a_running_table_is_posted_afresh_with_a_whole_turn(casino, other, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(25)  # so that it has an earlier copy too
    ann, bob = await change_to(casino, other, ann, bob)
    club = other.group("Club", ann, bob, admins=[other.bot], id=club.id)
    chatter = [other.say(bob, club, "Lovely weather") for _ in range(6)]
    await casino.start()
    assert await has_a_whole_turn(casino, club, ann)
    assert not any(message.deleted for message in chatter)


async def test_a_new_token_for_the_same_bot_keeps_its_messages(casino, club, ann, bob, caplog):
    table = await casino.deal(club, ann, bob)
    await casino.stop()
    casino.box.token += "-renewed"
    await casino.start()
    await casino.tap(ann, table, "Bet 10")
    assert club.bot_messages == [table]
    assert says(table, "move.bet", name="Ann", chips=10)
    assert "another bot" not in caplog.text
