import pytest


@pytest.fixture
def refused(api):
    return lambda chat, **params: api.refusal("sendMessage", chat_id=chat.id, text="a", **params)


@pytest.mark.parametrize("new_first", [False, True])
async def test_migration(box, api, group, new_first):
    table = await api.send(group)
    new = box.migrate(group, new_first=new_first)
    notices = [update["message"] for update in (await api.updates())[:2]]
    to, origin = reversed(notices) if new_first else notices
    assert (to["chat"]["id"], to["migrate_to_chat_id"]) == (group.id, new.id)
    assert (origin["chat"]["id"], origin["migrate_from_chat_id"]) == (new.id, group.id)
    reply = await api.reply("sendMessage", chat_id=group.id, text="a")
    assert reply["parameters"] == {"migrate_to_chat_id": new.id}
    edit = await api.reply("editMessageText", chat_id=group.id, message_id=table.id, text="a")
    assert edit["description"] == "Bad Request: message can't be edited"


@pytest.mark.parametrize("joined_first", [False, True])
async def test_the_bot_is_told_that_it_joined_the_supergroup(box, api, group, joined_first):
    new = box.migrate(group, joined_first=joined_first)
    updates = await api.updates()
    joined = updates[0 if joined_first else 2]["my_chat_member"]
    statuses = [joined[side]["status"] for side in ("old_chat_member", "new_chat_member")]
    assert (len(updates), joined["chat"]["id"], statuses) == (3, new.id, ["left", "member"])


async def test_removed_muted_and_back(box, api, refused, group):
    box.remove_bot(group)
    assert await refused(group) == "403 Forbidden: bot was kicked from the group chat"
    box.add_bot(group)
    box.mute_bot(group)
    assert (await refused(group)).startswith("400 Bad Request: not enough rights to send text")
    box.unmute_bot(group)
    await api.send(group)


async def test_the_bot_can_leave_a_group_but_not_a_private_chat(box, api, refused, ann, group):
    await api("leaveChat", chat_id=group.id)
    change = (await api.updates())[-1]["my_chat_member"]
    assert (change["from"]["id"], change["new_chat_member"]["status"]) == (box.bot.id, "left")
    assert await refused(group) == "403 Forbidden: bot is not a member of the group chat"
    box.say(ann, box.private(ann), "/start")
    assert "can't leave private chats" in await api.refusal("leaveChat", chat_id=ann.id)


async def test_photos_are_a_separate_right(box, api, group, png):
    box.forbid_photos(group)
    assert "to send photos" in await api.refusal("sendPhoto", chat_id=group.id, photo=png())
    await api.send(group)


async def test_a_private_chat_must_be_started_and_not_blocked(box, api, refused, ann):
    chat = box.private(ann)
    assert await refused(chat) == "403 Forbidden: bot can't initiate conversation with a user"
    box.say(ann, chat, "/start")
    box.block(ann)
    assert await refused(chat) == "403 Forbidden: bot was blocked by the user"
    box.unblock(ann)
    await api.send(chat)
    assert "chat not found" in await api.refusal("sendMessage", chat_id=5, text="a")


async def test_topics(box, api, refused, ann):
    forum = box.group("Forum", ann, forum=True)
    topic = box.open_topic(forum, "Cards")
    box.say(ann, forum, "/a", thread=topic)
    message = (await api.updates())[-1]["message"]
    assert (message["message_thread_id"], message["is_topic_message"]) == (topic, True)
    assert message["reply_to_message"]["forum_topic_created"]["name"] == "Cards"
    assert (await api.send(forum, message_thread_id=topic)).thread == topic
    assert (await api.send(forum)).thread is None
    box.close_topic(forum, topic)
    assert await refused(forum, message_thread_id=topic) == "400 Bad Request: TOPIC_CLOSED"
    box.delete_topic(forum, topic)
    assert "thread not found" in await refused(forum, message_thread_id=topic)


async def test_a_private_chat_can_have_topics(box, api, refused, ann):
    topic = box.open_topic(chat := box.private(ann))
    box.say(ann, chat, "/a", thread=topic)
    message = (await api.updates())[-1]["message"]
    assert (message["message_thread_id"], message["is_topic_message"]) == (topic, True)
    assert (await api.send(chat, message_thread_id=topic)).thread == topic
    assert (await api.send(chat)).thread is None
    assert "thread not found" in await refused(chat, message_thread_id=999)
    assert (await api("getMe"))["has_topics_enabled"]


async def test_the_bot_joins_a_channels_comments_only_by_replying(box, api, ann):
    post = box.channel_post(chat := box.group("Discussion", ann, supergroup=True))
    comment = box.say(ann, chat, "/a", reply_to=post)
    (message,) = [update["message"] for update in await api.updates()]
    assert (message["message_thread_id"], "is_topic_message" in message) == (post.id, False)
    shown = message["reply_to_message"]
    assert (shown["from"]["id"], shown["is_automatic_forward"]) == (777000, True)
    outside = await api.send(chat, message_thread_id=post.id)
    inside = await api.send(chat, reply_parameters={"message_id": comment.id})
    threads = [one.comment_thread for one in (post, comment, outside, inside)]
    assert threads == [None, post.id, None, post.id]


async def test_a_reply_chain_is_a_false_thread(box, api, ann):
    chat = box.group("Big", ann, supergroup=True)
    box.say(ann, chat, "5", reply_to=(table := await api.send(chat)))
    message = (await api.updates())[0]["message"]
    assert (message["message_thread_id"], "is_topic_message" in message) == (table.id, False)
    assert (await api.send(chat, message_thread_id=table.id)).thread is None


async def test_membership(box, api, group):
    bob, statuses = box.user("Bob"), []
    for event in (box.join, box.promote, box.demote, box.leave):
        event(bob, group)
        statuses.append((await api("getChatMember", chat_id=group.id, user_id=bob.id))["status"])
    assert statuses == ["member", "administrator", "member", "left"]
    (admin,) = await api("getChatAdministrators", chat_id=group.id)
    assert (admin["user"]["first_name"], admin["status"]) == ("Ann", "creator")


async def test_only_an_admin_bot_looks_up_hidden_members(box, api, ann, group):
    box.hide_members(group)
    refusal = await api.refusal("getChatMember", chat_id=group.id, user_id=ann.id)
    assert refusal == "400 Bad Request: CHAT_ADMIN_REQUIRED"
    assert len(await api("getChatAdministrators", chat_id=group.id)) == 1
    assert (await api("getChatMember", chat_id=group.id, user_id=box.bot.id))["status"] == "member"
    box.promote(box.bot, group)
    assert (await api("getChatMember", chat_id=group.id, user_id=ann.id))["status"] == "creator"
