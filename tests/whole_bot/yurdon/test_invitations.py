"""The button that asks for a mention at the group's next game."""

import pytest

from games.sessions.owner import bans
from tests.support.text import label, says
from tests.support.tournaments import play_through, showing

pytestmark = pytest.mark.settings(pictures=False)

MENTION_ME = label("button.invite_me")


@pytest.fixture
async def closed(casino, club, ann):
    await casino.seat(club, ann)
    [message] = await casino.say(ann, club, "/close")
    return message


async def mentioned(casino, opener, chat, command="/yurdon"):
    """Open a game and close it again. Returns whom that mentioned."""
    posted = await casino.say(opener, chat, command)
    ids = {person.id for message in posted for person in message.notified}
    await casino.say(opener, chat, "/close")
    return ids


@pytest.mark.parametrize("game", ["table", "tournament"])
async def test_whoever_asked_is_mentioned_once_with_a_sound(casino, club, closed, ann, bob, game):
    assert says(await casino.tap(bob, closed, MENTION_ME), "invite.on")
    command = {"table": "/yurdon", "tournament": "/tournament"}[game]
    assert await mentioned(casino, ann, club, command) == {bob.id}
    [invitation] = showing(club, f"invite.{game}", names="Bob")
    assert not invitation.silent
    assert await mentioned(casino, ann, club, command) == set()


async def test_the_button_is_on_a_new_table_and_on_a_tournaments_end(casino, club, ann, bob):
    assert MENTION_ME in (await play_through(casino, club, ann, bob)).labels
    await casino.seat(club, ann)
    assert MENTION_ME in casino.live(club).labels
    assert MENTION_ME not in (await casino.ask(ann, "/yurdon")).labels


async def test_a_second_tap_cancels(casino, club, closed, ann, bob):
    await casino.tap(bob, closed, MENTION_ME)
    assert says(await casino.tap(bob, closed, MENTION_ME), "invite.off")
    assert await mentioned(casino, ann, club) == set()


async def test_the_very_next_game_mentions_them_however_soon(casino, club, closed, ann, bob, cat):
    for person in (bob, cat):
        await casino.tap(person, closed, MENTION_ME)
        assert await mentioned(casino, ann, club) == {person.id}


async def test_showing_an_open_table_again_mentions_nobody(casino, club, ann, bob):
    await casino.seat(club, ann)
    await casino.play(bob, club, MENTION_ME)
    assert await mentioned(casino, ann, club) == set()
    assert await mentioned(casino, ann, club) == {bob.id}


async def test_the_opener_and_those_who_left_the_group_are_not_mentioned(
    casino, club, closed, ann, bob
):
    for person in (ann, bob):
        await casino.tap(person, closed, MENTION_ME)
    casino.box.leave(bob, club)
    assert await mentioned(casino, ann, club) == set()


async def test_a_request_belongs_to_its_group_and_follows_it_to_a_supergroup(
    casino, club, closed, ann, bob
):
    await casino.tap(bob, closed, MENTION_ME)
    assert await mentioned(casino, ann, casino.box.group("Porch", ann, bob)) == set()
    assert await mentioned(casino, ann, casino.box.migrate(club)) == {bob.id}


async def test_a_mention_that_could_not_be_posted_is_still_owed(casino, club, closed, ann, bob):
    await casino.tap(bob, closed, MENTION_ME)
    casino.box.faults.error(400, "Bad Request: CHAT_RESTRICTED", chat=club, rate=1)
    await casino.say(ann, club, "/yurdon")
    casino.box.faults.clear()
    await casino.say(ann, club, "/close")
    assert await mentioned(casino, ann, club) == {bob.id}


async def test_someone_banned_is_not_mentioned(casino, club, closed, ann, bob, cat):
    for person in (bob, cat):
        await casino.tap(person, closed, MENTION_ME)
    await casino.app.services.manager.write(bans.ban, bob.id)
    assert await mentioned(casino, ann, club) == {cat.id}
