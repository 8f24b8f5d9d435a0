import pytest

from tests.support.delivery import busiest, crowd, floods, rested_deal, with_buttons, writes
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True)


async def test_a_group_gets_twenty_calls_in_any_minute_at_most(casino, club, ann, bob, cat):
    await rested_deal(casino, club, ann, bob)
    for second in range(70):
        await casino.tap(cat, with_buttons(club)[-1], "Leave" if second % 2 else "Join")
        await casino.say(bob, club, ("/balance", "/yurdon", "/rules")[second % 3])
        await casino.wait(1)
    assert 15 <= busiest(writes(casino, club), 60) <= 20
    assert floods(casino) == []


async def test_bursts_with_rests_between_keep_to_the_group_budget(casino, club, ann, bob):
    await casino.seat(club, ann)
    for rest in (20, 3, 19, 8, 20, 1):
        await casino.wait(rest)
        for label in ("Join", "Leave") * 4:
            await casino.play(bob, club, label)
    assert busiest(writes(casino, club), 60) <= 20
    assert floods(casino) == []


async def test_the_topics_of_a_forum_share_one_budget(casino, ann):
    forum = casino.box.group("Forum", ann, forum=True)
    topics = [casino.box.open_topic(forum) for _ in range(25)]
    for topic in topics:
        casino.box.say(ann, forum, "/yurdon", thread=topic)
    await casino.wait(85)
    assert [message.thread for message in forum.bot_messages] == topics
    assert busiest(writes(casino, forum), 60) <= 20


async def test_a_private_chat_gets_a_short_burst_and_then_one_a_second(casino, ann):
    chat = casino.box.private(ann)
    topics = [casino.box.open_topic(chat) for _ in range(8)]  # so that no two share a message
    for topic in topics:
        casino.box.say(ann, chat, "/balance", thread=topic)
    await casino.settle()
    assert 2 <= len(chat.bot_messages) <= 5
    await casino.wait(9)
    assert [message.thread for message in chat.bot_messages] == topics
    assert busiest(writes(casino, chat)[3:], 0.99) == 1
    assert floods(casino) == []


@pytest.mark.parametrize(("settings", "most"), [({}, 30), ({"messages_per_second": 7}, 7)])
async def test_the_whole_bot_keeps_to_its_calls_a_second(casino, club, settings, most):
    await casino.restart(pacing=True, **settings)
    for person in crowd(casino, club, 3 * most):
        casino.box.say(person, casino.box.private(person), "/help")
    await casino.wait(3)
    assert len(writes(casino)) == 3 * most
    assert busiest(writes(casino), 1) == most
    assert floods(casino) == []


@pytest.mark.settings(pacing=True, messages_per_second=2)
async def test_a_redraw_overtakes_other_chats_chatter(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    for person in crowd(casino, club, 30):
        casino.box.say(person, casino.box.private(person), "/help")
    await casino.settle()
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(1.1)
    assert says(table, "move.bet", name="Ann", chips=10)
    await casino.wait(16)
    assert len(writes(casino)) == 31


@pytest.mark.settings(pacing=True, messages_per_second=1)
async def test_answers_to_taps_draw_on_no_budget(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    taps = [casino.box.tap(bob, table, "My cards") for _ in range(40)]
    await casino.settle()
    assert all(tap.answer for tap in taps)
    assert writes(casino) == []


@pytest.mark.settings(pacing=False)
async def test_with_pacing_off_nothing_waits(casino, club, ann):
    for _ in range(40):
        await casino.say(ann, club, "/balance")
    assert len(club.bot_messages) == 40


async def test_a_restart_in_a_busy_minute_loses_no_redraw(casino, club, ann, bob, cat):
    await casino.seat(club, ann)
    for label in ("Join", "Leave") * 12:
        await casino.play(bob, club, label)
        await casino.skip(2)
    await casino.restart(pacing=True)
    for label in ("Join", "Leave") * 3:
        await casino.play(bob, club, label)
    await casino.play(cat, club, "Join")
    await casino.skip(30)
    assert says(casino.live(club), "table.sitter", number=2, name="Cat")
