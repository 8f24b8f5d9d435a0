"""Replies that wait share one message, or ride at the foot of a table."""

import sqlite3
from contextlib import closing

import pytest

from handlers.delivery.replies import RIDE_SECONDS, Reply
from handlers.text.markup import Html, quote
from handlers.views.screen import Screen
from storage.sessions import Place
from tests.support.delivery import STRONG, WEAK, crowd, is_answered, rested_deal, writes
from tests.support.text import says, says_each

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)

HELD = 5  # seconds


def answers(chat, key="chips.daily"):
    return sum(len(says_each(message, key)) for message in chat.bot_messages)


async def held_with(casino, chat, people, text="/daily", thread=None):
    """Commands sent while the chat has to wait."""
    casino.box.faults.flood(HELD, chat=chat)
    asked = [casino.box.say(person, chat, text, thread=thread) for person in people]
    await casino.settle()
    return asked


@pytest.fixture
async def table(casino, club, ann, bob):
    casino.randomness.next_yurdon(STRONG, WEAK)
    return await rested_deal(casino, club, ann, bob)


async def test_many_waiting_replies_share_a_message_under_their_names(casino, club):
    asked = await held_with(casino, club, crowd(casino, club, 12))
    await casino.wait(HELD + 1)
    assert len(club.bot_messages) == 1
    assert all(map(is_answered, asked))
    assert answers(club) == 12


async def test_a_retyped_command_that_is_waiting_is_answered_once(casino, club, ann):
    await held_with(casino, club, [ann] * 4, "/balance")
    await casino.wait(20)
    assert answers(club, "chips.balance") == 1


async def test_a_long_answer_that_many_asked_for_is_given_once(casino, club):
    asked = await held_with(casino, club, crowd(casino, club, 20), "/help")
    await casino.wait(HELD + 1)
    assert all(map(is_answered, asked))
    assert answers(club, "help.group") == 1


async def test_replies_too_long_for_one_message_are_split_and_none_is_lost(casino, club):
    asked = await held_with(casino, club, crowd(casino, club, 60), "/stats")
    await casino.wait(40)
    assert all(map(is_answered, asked))
    assert 1 < len(club.bot_messages) < 10
    assert sum(m.text.count("Guest") for m in club.bot_messages) <= 60
    assert [call.status for call in writes(casino)][1:] == [200] * len(club.bot_messages)


async def test_replies_never_share_across_topics(casino):
    forum = casino.box.group("Forum", forum=True)
    topics, asked = [casino.box.open_topic(forum) for _ in range(2)], []
    for topic in topics:
        asked += await held_with(casino, forum, crowd(casino, forum, 6, str(topic)), thread=topic)
    await casino.wait(3 * HELD)
    assert [message.thread for message in forum.bot_messages] == topics
    assert all(map(is_answered, asked))


@pytest.mark.parametrize("trouble", ["server_error", "drop"])
async def test_a_shared_message_that_fails_loses_and_doubles_nothing(casino, club, trouble):
    await held_with(casino, club, crowd(casino, club, 12))
    getattr(casino.box.faults, trouble)(chat=club, times=2)
    await casino.wait(30)
    assert answers(club) == 12


async def test_replies_ride_on_a_redraw_and_stay_in_view_for_a_while(casino, club, table, ann, bob):
    asked = await held_with(casino, club, crowd(casino, club, 4))
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(HELD + 1)
    assert club.bot_messages == [table]
    assert all(map(is_answered, asked))
    await casino.wait(RIDE_SECONDS - 5)
    await casino.tap(bob, table, "Match 10")
    assert len(says_each(casino.live(club), "chips.daily")) == 4
    await casino.wait(5)
    await casino.play(ann, club, "Match 10")
    assert answers(club) == 0


@pytest.mark.parametrize("after", [False, True], ids=["refused", "made, but not answered"])
async def test_a_redraw_that_fails_loses_and_doubles_no_rider(casino, club, table, ann, after):
    await held_with(casino, club, crowd(casino, club, 4))
    await casino.tap(ann, table, "Bet 10")
    casino.box.faults.drop(after=after, chat=club)
    await casino.wait(HELD + 10)
    assert answers(club) == 4


async def test_replies_too_long_for_a_caption_do_not_cost_the_picture(
    casino, club, table, ann, bob
):
    await casino.tap(ann, table, "Bet 10")
    asked = await held_with(casino, club, crowd(casino, club, 4), "/help")
    await casino.tap(bob, table, "Show 10")
    await casino.wait(HELD + 14)
    assert table.photo
    assert says(table, "result.winner", name="Ann")
    assert all(map(is_answered, asked))
    assert {call.status for call in writes(casino)} == {200, 429}


async def test_a_riders_name_stays_plain_text(casino, club, table, ann):
    people = [casino.box.user(name) for name in ("<b>", "A&B", "</blockquote>", "/close")]
    await held_with(casino, club, people)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(HELD + 1)
    assert len(says_each(table, "chips.daily")) == 4
    assert all(name in table.text for name in ("<b>", "A&B"))
    assert "/close" not in [entity.text for entity in table.entities]


async def test_a_reply_with_a_quote_is_not_nested_in_the_tables(casino, club, table, ann):
    await held_with(casino, club, crowd(casino, club, 4))
    text = quote(Html("Quoted"))
    casino.app.services.outbox.reply(Reply(Place(club.id), ann.id, text, Screen(text)))
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(HELD + 10)
    assert ["Quoted" in message.text for message in club.bot_messages] == [False, True]


@pytest.mark.parametrize(
    ("command", "key", "above"), [("/daily", "chips.daily", False), ("/help", "help.group", True)]
)
async def test_a_long_reply_rides_above_the_table_and_a_short_one_below(
    casino, club, table, ann, cat, command, key, above
):
    for person in crowd(casino, club, 4):  # which leaves no call to spare
        await casino.say(person, club, "/rules")
    await held_with(casino, club, [cat], command)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(HELD + 1)
    assert (says(table, key).start() < says(table, "table.pot").start()) == above


async def test_replies_still_share_a_message_after_a_restart(casino, club):
    await held_with(casino, club, crowd(casino, club, 30))
    await casino.restart(down_for=HELD, pacing=True)
    await casino.wait(20)
    assert answers(club) == 30
    assert len(club.bot_messages) < 10


async def test_a_reply_that_cannot_be_stored_is_sent_all_the_same(casino, ann):
    await casino.ask(ann, "/balance")
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert says(await casino.ask(ann, "/help"), "help.private")


async def test_replies_that_are_waiting_outlive_a_restart(casino, club, ann, bob):
    casino.box.faults.flood(10, chat=club)
    for person, command in ((ann, "/daily"), (bob, "/rules")):
        await casino.say(person, club, command)
    await casino.restart(down_for=10, pacing=True)
    daily, rules = club.bot_messages
    assert says(daily, "chips.daily", chips=200)
    assert (rules.reply_to.sender, bool(rules.buttons)) == (bob, True)
    await casino.restart(pacing=True)
    assert len(club.bot_messages) == 2
