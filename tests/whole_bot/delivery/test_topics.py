from itertools import cycle

import pytest

from tests.support.delivery import (
    deal_to_win,
    has_a_whole_turn,
    results,
    to_act,
    with_buttons,
    writes,
)
from tests.support.messages import has_ante
from tests.whole_bot.delivery.brisk import Table, run


@pytest.fixture
def forum(casino, ann, bob, cat):
    return casino.box.group("Forum", ann, bob, admins=[cat], forum=True)


@pytest.fixture
async def topic(casino, forum):
    return casino.box.open_topic(forum, "Cards")


def threads_sent_to(casino, chat):
    sends = [call for call in writes(casino, chat) if call.method.startswith("send")]
    return {int(call.params.get("message_thread_id", 0)) for call in sends}


async def test_replies_and_pictures_stay_in_the_topic(casino, forum, topic, ann, bob):
    await deal_to_win(casino, forum, ann, bob, topic)
    await casino.say(bob, forum, "/bet 10", thread=topic)
    await casino.play(ann, forum, "Bet 10", topic)
    await casino.play(bob, forum, "Show 10", topic)
    assert casino.live(forum, topic).photo
    assert threads_sent_to(casino, forum) == {topic}


async def test_timers_post_in_the_topic_after_a_restart(casino, forum, topic, ann, bob):
    await casino.deal(forum, ann, bob, thread=topic)
    await casino.restart(down_for=30)
    assert await has_a_whole_turn(casino, forum, ann, topic)
    assert threads_sent_to(casino, forum) == {topic}


async def test_each_topic_has_its_own_table(casino, forum, topic, ann, bob):
    places = {topic: 10, casino.box.open_topic(forum): 20, None: 30}
    for thread, ante in places.items():
        await casino.seat(forum, ann, bob, ante=ante, thread=thread)
    await casino.play(ann, forum, "Deal", topic)
    assert [to_act(forum, thread) for thread in places] == [ann, None, None]
    assert all(has_ante(casino.live(forum, t), ante) for t, ante in places.items())
    assert len(with_buttons(forum)) == 3


async def test_a_reply_chain_is_not_a_topic(casino, ann, bob):
    group = casino.box.group("Big", ann, bob, supergroup=True)
    await casino.seat(group, ann, bob)
    await casino.say(bob, group, "/yurdon", reply_to=casino.box.say(ann, group, "Cards?"))
    [table] = with_buttons(group)
    assert "Ann" in table.text


async def test_a_closed_topic_pauses_its_own_table_alone(casino, forum, topic, ann, bob, cat):
    await casino.deal(forum, ann, bob, thread=topic)
    await casino.deal(forum, cat, bob)
    casino.box.close_topic(forum, topic)
    await casino.wait(200)
    assert [result.thread for result in results(forum)] == [None]
    casino.box.reopen_topic(forum, topic)
    assert await has_a_whole_turn(casino, forum, ann, topic)


async def test_a_topic_reopened_before_its_refusal_arrives_is_not_left_paused(
    casino, forum, topic, ann, bob
):
    table = await casino.deal(forum, ann, bob, thread=topic)
    casino.box.close_topic(forum, topic)
    refusal = casino.box.faults.hang(after=True, method="sendMessage")
    await casino.tap(ann, table, "Pass")
    casino.box.reopen_topic(forum, topic)
    await casino.settle()
    refusal.release()
    await casino.wait(60)
    assert len(results(forum)) == 1


async def test_the_hand_in_a_deleted_topic_is_settled_and_posted_nowhere_else(
    casino, forum, topic, ann, bob
):
    await deal_to_win(casino, forum, ann, bob, topic)
    casino.box.delete_topic(forum, topic)
    await casino.wait(3700)
    assert (casino.chips(ann), casino.chips(bob)) == ((1010, 0), (990, 0))
    assert forum.bot_messages == []


@pytest.mark.settings(pacing=True, double_tap_ms=500)
async def test_a_running_hand_comes_before_fifteen_waiting_tables(casino, ann, bob, cat):
    box = casino.box
    forum = box.group("Forum", ann, bob, cat, forum=True)
    running, *waiting = (box.open_topic(forum, f"Topic {number}") for number in range(16))
    for thread in waiting:
        await casino.say(cat, forum, "/yurdon", thread=thread)
        await casino.skip(4)
    await casino.seat(forum, ann, thread=running)
    await casino.skip(30)
    await casino.play(bob, forum, "Join", running)
    await casino.skip(8)
    table, tables = Table(casino, forum, [ann, bob], running, every=7, bets=100), cycle(waiting)
    await run(casino, 1, table)
    for second in range(90):
        await casino.play(cat, forum, "Join" if second // 15 % 2 else "Leave", next(tables))
        await run(casino, 1, table, finish=False)
    assert len(table.waits) > 10
    assert max(table.waits) < 4
