"""A group's two lists of people to mention: for every night, and for the next game."""

import pytest

from storage import invitations, nights
from tests.support.nights import book, to_entries
from tests.support.play import as_shipped
from tests.support.text import label, says
from tests.support.tournaments import crowd

pytestmark = pytest.mark.settings(pictures=False)

REMIND_ME, MENTION_ME = label("night.button.remind"), label("button.invite_me")


def notified(chat):
    return sorted(person.id for message in chat.bot_messages for person in message.notified)


def ids(people):
    return [person.id for person in people]


async def store(casino, add, chat, people):
    await casino.app.services.manager.write(
        lambda tx: [add(tx.db, chat.id, person.id) for person in people]
    )


async def test_fifty_may_ask_for_a_reminder_and_the_next_is_told_so(casino):
    group, (late, *others) = crowd(casino, 51)
    shown = await book(casino, group, late)
    await store(casino, nights.add_reminder, group, others[1:])
    assert says(await casino.tap(others[0], shown, REMIND_ME), "night.reminder_on")
    assert says(await casino.tap(late, shown, REMIND_ME), "refused.reminders_full", most=50)
    assert says(await casino.tap(others[1], shown, REMIND_ME), "night.reminder_off")
    assert says(await casino.tap(late, shown, REMIND_ME), "night.reminder_on")


async def test_fifty_may_ask_for_the_next_game_and_the_next_is_told_so(casino):
    group, (late, *others) = crowd(casino, 51)
    await casino.seat(group, late)
    await store(casino, invitations.add, group, others[1:])
    assert says(await casino.play(others[0], group, MENTION_ME), "invite.on")
    assert says(await casino.play(late, group, MENTION_ME), "refused.reminders_full", most=50)
    assert says(await casino.play(others[1], group, MENTION_ME), "invite.off")
    assert says(await casino.play(late, group, MENTION_ME), "invite.on")


@as_shipped()
@pytest.mark.parametrize("count", [12, 1003])
async def test_a_night_notifies_everyone_on_either_list_once(casino, count):
    group, (admin, *others) = crowd(casino, count + 1)
    await book(casino, group, admin)
    await store(casino, nights.add_reminder, group, others[3:])
    await store(casino, invitations.add, group, others[:6])
    await to_entries(casino, group)
    await casino.skip(count + 10)
    assert notified(group) == ids(others)


@as_shipped()
async def test_a_new_table_notifies_everyone_stored_once(casino):
    group, (opener, *others) = crowd(casino, 62)
    await store(casino, invitations.add, group, others)
    for command in ("/yurdon", "/close", "/yurdon"):
        await casino.say(opener, group, command)
        await casino.skip(70)
        assert notified(group) == ids(others)
