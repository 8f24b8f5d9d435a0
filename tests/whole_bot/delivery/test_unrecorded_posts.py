"""A post can reach its chat without the bot hearing so. People take it for the game."""

import pytest

from tests.support.friends import another, copy, press, seat
from tests.support.messages import is_running, player_to_act
from tests.support.play import as_shipped, last, text_only
from tests.support.text import says


@pytest.fixture
async def stray(casino, ann, bob, cat):
    """Ann's turn with Bob, posted as the bot stopped. Her table with Cat is open too."""
    chat = casino.box.private(ann)
    await seat(casino, ann, bob)
    await another(casino, ann, cat)
    casino.box.faults.hang(after=True, method="sendMessage", chat=chat)
    await press(casino, bob, "Deal")
    posted = last(chat)
    await casino.restart()
    await casino.wait(5)
    assert is_running(posted)
    return posted


@text_only()
async def test_a_command_in_reply_to_it_means_its_table(casino, ann, bob, cat, stray):
    await casino.say(ann, stray.chat, "/close", reply_to=stray)
    await press(casino, ann, "Pass")
    assert says(last(casino.box.private(bob)), "friends.closed")
    assert says(copy(casino, cat), "table.seats", taken=2)


@text_only()
async def test_a_move_in_reply_to_it_is_played_at_its_table(casino, ann, bob, stray):
    await casino.say(ann, stray.chat, "/bura")
    await casino.say(ann, stray.chat, "13", reply_to=stray)
    assert "Match 13" in copy(casino, bob).labels


@text_only()
async def test_the_game_goes_on_below_it(casino, ann, bob, stray):
    await casino.tap(ann, stray, "Bet 10")
    await press(casino, bob, "Match 10")
    assert "Match 10" in last(stray.chat).labels
    await casino.tap(ann, stray, "Bet 10")
    assert not stray.buttons


@pytest.fixture
async def upper(casino, ann, bob, club):
    """Ann's turn in a group, posted twice as Telegram's answer was lost."""
    await casino.seat(club, ann, bob)
    await casino.wait(30)
    casino.box.faults.drop(after=True, method="sendMessage", chat=club)
    await casino.play(ann, club, "Deal")
    await casino.wait(6)
    upper, _ = filter(is_running, club.bot_messages)
    return upper


@as_shipped()
async def test_a_group_may_reply_to_either_copy_of_a_turn(casino, ann, club, upper):
    await casino.say(ann, club, "13", reply_to=upper)
    await casino.wait(6)
    assert "Match 13" in casino.live(club).labels


@as_shipped()
async def test_a_reply_to_it_pays_nothing_at_a_later_turn(casino, ann, bob, club, upper):
    for person, text in ((ann, "/bet 10"), (bob, "/bet 400")):
        await casino.say(person, club, text)
        await casino.wait(6)
    await casino.say(ann, club, "call", reply_to=upper)
    await casino.wait(6)
    assert player_to_act(casino.live(club)) is ann


@text_only()
async def test_a_stale_tap_brings_down_a_groups_table_from_above_it(casino, ann, bob, club):
    table = await casino.deal(club, ann, bob)
    await casino.say(bob, club, "/balance")
    casino.box.faults.hang(after=True, method="sendMessage", chat=club)
    await casino.tap(ann, table, "Bet 10")
    stray = last(club)
    await casino.restart()
    await casino.tap(bob, stray, "Raise 20")
    assert last(club) is stray
    await casino.tap(bob, stray, "Raise 20")
    assert "Match 20" in last(club).labels
    assert not stray.buttons
