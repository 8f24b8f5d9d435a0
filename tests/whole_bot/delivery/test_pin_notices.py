"""In a supergroup, the right to pin does not let the bot delete the notice of its pin."""

import pytest

from tests.support.delivery import deal_on
from tests.support.tables import calls
from tests.support.tournaments import all_in

pytestmark = pytest.mark.settings(pictures=False)


@pytest.fixture
def club(casino, ann, bob, cat):
    return casino.box.group("Club", ann, bob, admins=[cat], supergroup=True)


def notices(chat):
    return [m for m in chat.messages if m.service and "pinned_message" in m.service]


def failed_deletes(casino):
    return [call for call in calls(casino, "deleteMessages") if call.status != 200]


@pytest.mark.parametrize("restarted", [False, True])
async def test_without_the_right_to_delete_it_leaves_no_litter(casino, club, ann, bob, restarted):
    casino.box.promote(casino.box.bot, club, can_delete=False)
    await casino.settle()
    if restarted:
        await casino.restart(pictures=False)
    await casino.deal(club, ann, bob)
    await casino.wait(21)  # for the reminder, which is a new message
    await all_in(casino, club)
    await deal_on(casino, club, ann)
    assert calls(casino, "deleteMessages")
    assert (notices(club), failed_deletes(casino)) == ([], [])
    casino.box.promote(casino.box.bot, club)
    assert await casino.say(ann, club, "/yurdon") == club.pinned
    assert notices(club) == []


async def test_an_earlier_pin_is_still_taken_down(casino, club, ann, bob):
    casino.box.promote(casino.box.bot, club)
    await casino.deal(club, ann, bob)
    assert [await all_in(casino, club)] == club.pinned
    casino.box.promote(casino.box.bot, club, can_delete=False)
    await casino.say(ann, club, "/close")
    assert (club.pinned, notices(club), failed_deletes(casino)) == ([], [], [])


async def test_a_notice_that_comes_after_the_right_is_lost_spoils_no_batch(casino, club, ann):
    await casino.seat(club, ann)
    casino.box.promote(casino.box.bot, club, can_delete=False)
    casino.box.pin(casino.live(club), by=casino.box.bot)
    await casino.say(ann, club, "/yurdon")
    assert (len(club.bot_messages), failed_deletes(casino)) == (1, [])
