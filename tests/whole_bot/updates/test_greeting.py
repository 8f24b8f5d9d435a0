"""Adding the bot to a group, by its own link or by hand."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.delivery import to_act
from tests.support.text import label, says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)


@pytest.fixture
async def payload(casino, ann):
    """That of the link under the private welcome."""
    welcome = await casino.ask(ann, "/start")
    link = urlsplit(welcome.button(label("button.add_to_group")).url)
    assert (link.netloc, link.path) == ("t.me", f"/{casino.box.username}")
    return parse_qs(link.query)["startgroup"][0]


def greetings(chat):
    return sum(bool(says(message, "welcome.group")) for message in chat.bot_messages)


@pytest.mark.parametrize("supergroup", [False, True])
@pytest.mark.parametrize("with_bot", [False, True], ids=["new to it", "there already"])
async def test_the_link_brings_one_greeting(casino, ann, payload, with_bot, supergroup):
    group = casino.box.group("Club", ann, supergroup=supergroup, with_bot=with_bot)
    casino.box.add_by_link(ann, group, payload)
    await casino.wait(5)
    assert greetings(group) == len(group.bot_messages) == 1


async def test_the_link_greets_again_when_it_is_used_later(casino, club, ann, payload):
    for times in (1, 2):
        casino.box.add_by_link(ann, club, payload)
        await casino.skip(20)
        assert greetings(club) == times


@pytest.mark.parametrize("supergroup", [False, True])
async def test_adding_the_bot_by_hand_greets_and_promoting_it_does_not(casino, ann, supergroup):
    group = casino.box.group("Club", admins=[ann], supergroup=supergroup, with_bot=False)
    casino.box.add_bot(group)
    await casino.skip(20)
    casino.box.promote(casino.box.bot, group)
    await casino.wait(5)
    assert greetings(group) == 1


@pytest.mark.parametrize("joined_first", [False, True])
@pytest.mark.parametrize("new_first", [False, True])
async def test_a_group_that_becomes_a_supergroup_is_not_greeted_again(
    casino, club, ann, bob, new_first, joined_first
):
    await casino.deal(club, ann, bob)
    moved = casino.box.migrate(club, new_first=new_first, joined_first=joined_first)
    await casino.wait(10)
    assert len(moved.bot_messages) == 1
    assert to_act(moved) is ann
