"""A link to a table that reaches the bot as text, and not by a tap."""

import pytest

from tests.support.friends import copy, seat
from tests.support.owner import BOSS, owned
from tests.support.play import reply, text_only
from tests.support.text import label, says

pytestmark = text_only()


@pytest.mark.parametrize("how", [{}, {"forwarded": True}, {"photo": True}])
async def test_an_invitation_works_whatever_text_is_around_it(casino, ann, bob, how):
    code = await seat(casino, ann)
    url = f"https://t.me/{casino.box.username}?start={code}"
    shared = f"{url}\n{label('friends.shared')}"
    for text in (copy(casino, ann).text, shared, f"Заходи: {url}.", f"/start {code}.", code):
        invitation = await reply(casino, bob, casino.box.private(bob), text, **how)
        assert says(invitation, "friends.invitation", name="Ann"), text
    await casino.tap(bob, invitation, "Join")
    assert "Bob" in copy(casino, ann).text


async def test_a_damaged_link_opens_nothing(casino, ann, bob):
    code = await seat(casino, ann)
    for damaged in (code[:-1], code + "a"):
        assert says(await casino.ask(bob, f"t.me/bot?start={damaged}"), "refused.link_closed")


async def test_a_link_does_not_make_a_forwarded_command_count(casino, club, ann, bob):
    code = await seat(casino, ann)
    casino.box.promote(casino.box.bot, club)  # so that it hears everything
    assert await casino.say(bob, club, f"/yurdon {code}", forwarded=True) == []
    answer = await reply(casino, bob, casino.box.private(bob), f"/daily {code}", forwarded=True)
    assert says(answer, "friends.invitation")


@owned()
async def test_someone_banned_is_not_invited(casino, ann, bob):
    code = await seat(casino, ann)
    await casino.ask(bob, "/balance")
    await casino.ask(casino.box.user("Boss", id=BOSS), f"/ban {bob.id}")
    for text in (code, f"/id {code}"):
        assert says(await casino.ask(bob, text), "refused.banned")
