"""A channel's comments, and the topics of a private chat."""

import pytest

from tests.support.delivery import BURA_HAND, STRONG, WEAK, to_act, with_buttons
from tests.support.text import says


@pytest.fixture
def discussion(casino, ann, bob):
    return casino.box.group("Discussion", ann, bob, supergroup=True)


@pytest.fixture
async def post(casino, discussion):
    return casino.box.channel_post(discussion)


async def deal_under(casino, post, ann, bob):
    [table] = await casino.say(ann, post.chat, "/yurdon", reply_to=post)
    await casino.tap(bob, table, "Join")
    casino.randomness.next_yurdon(STRONG, WEAK)
    await casino.tap(ann, table, "Deal")
    return table


def threads(chat):
    return {message.comment_thread for message in chat.bot_messages}


async def test_a_game_in_a_posts_comments_stays_there(casino, discussion, post, ann, bob):
    table = await deal_under(casino, post, ann, bob)
    await casino.say(ann, discussion, "10", reply_to=table)
    await casino.restart(down_for=30)
    await casino.skip(50)
    assert says(casino.live(discussion), "table.reminder")
    assert threads(discussion) == {post.id}
    await casino.play(bob, discussion, "Show 10")
    assert casino.live(discussion).photo
    await casino.play(ann, discussion, "Deal")
    assert to_act(discussion) is bob
    assert threads(discussion) == {post.id}


@pytest.mark.parametrize("command", ["/balance", "/rules", "/bura", "/yurdon 0", "/yurdon"])
@pytest.mark.parametrize("to_a_comment", [False, True])
async def test_a_command_in_the_comments_is_answered_there(
    casino, discussion, post, ann, bob, command, to_a_comment
):
    parent = casino.box.say(bob, discussion, "Cards?", reply_to=post) if to_a_comment else post
    [answer] = await casino.say(ann, discussion, command, reply_to=parent)
    assert answer.comment_thread == post.id


async def test_the_rules_button_answers_in_the_comments(casino, discussion, post, ann):
    [greeting] = await casino.say(ann, discussion, "/start", reply_to=post)
    await casino.tap(ann, greeting, "Rules")
    assert len(discussion.bot_messages) == 2
    assert threads(discussion) == {post.id}


async def test_the_table_comes_to_the_post_where_it_is_asked_for(
    casino, discussion, post, ann, bob
):
    await deal_under(casino, post, ann, bob)
    newer = casino.box.channel_post(discussion)
    await casino.say(bob, discussion, "/yurdon", reply_to=newer)
    assert [table.comment_thread for table in with_buttons(discussion)] == [newer.id]


async def test_the_game_goes_on_when_its_post_is_deleted(casino, discussion, post, ann, bob):
    await deal_under(casino, post, ann, bob)
    casino.box.delete(post)
    await casino.skip(25)
    assert says(casino.live(discussion), "table.reminder")


async def test_bura_in_a_private_topic_stays_there(casino, ann):
    chat = casino.box.private(ann)
    topic = casino.box.open_topic(chat)
    await casino.say(ann, chat, "/bura", thread=topic)
    casino.randomness.next_bura(*BURA_HAND)
    for label in ("Deal", "Fold", "Again"):
        await casino.play(ann, chat, label, topic)
    await casino.restart()
    await casino.play(ann, chat, "Fold", topic)
    assert {message.thread for message in chat.bot_messages} == {topic}


@pytest.mark.parametrize("text", ["/bura 10", "/yurdon", "/balance", "/history", "бура", "what?"])
async def test_whatever_is_sent_in_a_private_topic_is_answered_there(casino, ann, text):
    chat = casino.box.private(ann)
    topic = casino.box.open_topic(chat)
    [answer] = await casino.say(ann, chat, text, thread=topic)
    assert answer.thread == topic


async def test_an_unfinished_bura_hand_comes_to_the_topic_where_it_is_asked_for(casino, ann):
    chat = casino.box.private(ann)
    first, second = casino.box.open_topic(chat), casino.box.open_topic(chat)
    [hand] = await casino.say(ann, chat, "/bura 10", thread=first)
    [again] = await casino.say(ann, chat, "/bura", thread=second)
    assert (again.thread, again.text) == (second, hand.text)
    assert casino.chips(ann) == (970, 30)
