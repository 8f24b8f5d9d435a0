import pytest


@pytest.fixture
def heard(api):
    async def messages():
        return [update["message"] for update in await api.updates()]

    return messages


async def test_a_photo_carries_its_text_as_a_caption(box, heard, ann, group):
    box.say(ann, group, "/bet 5", photo=True)
    (message,) = await heard()
    assert (message["caption"], message["caption_entities"][0]["type"]) == ("/bet 5", "bot_command")
    assert message.keys() & {"photo", "text", "entities"} == {"photo"}


async def test_a_forwarded_message_names_its_origin(box, heard, ann, group):
    box.say(ann, group, "/a", forwarded=True)
    box.say(ann, group, "/a")
    assert ["forward_origin" in message for message in await heard()] == [True, False]


async def test_a_reply_to_a_deleted_message_is_a_plain_message(box, api, heard, ann, group):
    box.delete(prompt := await api.send(group))
    box.say(ann, group, "20", reply_to=prompt)
    box.say(ann, group, "/bet 20", reply_to=prompt)
    (message,) = await heard()
    assert (message["text"], "reply_to_message" in message) == ("/bet 20", False)


async def test_a_link_adds_the_bot_once_and_starts_it_each_time(box, api, ann):
    chat = box.group("New", ann, with_bot=False)
    box.add_by_link(ann, chat, "table")
    box.add_by_link(ann, chat)
    status, notice, *starts = await api.updates()
    assert status["my_chat_member"]["from"]["id"] == ann.id
    assert notice["message"]["new_chat_members"][0]["id"] == box.bot.id
    start = f"/start@{box.username}"
    assert [update["message"]["text"] for update in starts] == [f"{start} table", start]
    with pytest.raises(ValueError, match="cannot carry"):
        box.add_by_link(ann, chat, "two words")


async def test_a_bare_command_goes_to_the_bot_that_posted_last(box, api, heard, ann, group):
    table = await api.send(group)
    theirs = box.other_bot_says(group, "/hello")
    box.say(ann, group, "/missed")
    box.say(ann, group, f"/named@{box.username}")
    box.say(ann, group, "20", reply_to=table)
    again = await api.send(group)
    box.say(ann, group, "/bare")
    box.say(ann, group, "/missed", reply_to=theirs)
    assert [m["text"] for m in await heard()] == [f"/named@{box.username}", "20", "/bare"]
    assert group.bot_messages == [table, again]


async def test_an_admin_bot_hears_bare_commands_whoever_posted_last(box, heard, ann):
    chat = box.group("Club", admins=[ann, box.bot])
    box.other_bot_says(chat, "hello")
    box.say(ann, chat, "/a")
    assert [message["text"] for message in await heard()] == ["/a"]


async def test_a_topics_notice_names_who_closed_it(box, heard, ann):
    bob = box.user("Bob")
    forum = box.group("Forum", bob, admins=[ann], forum=True)
    box.close_topic(forum, box.open_topic(forum), by=bob)
    closed = (await heard())[-1]
    assert (closed["from"]["id"], closed["forum_topic_closed"]) == (bob.id, {})


async def test_a_selective_prompt_is_for_those_it_mentions_or_answers(box, api, ann, group):
    bob, cat, dan = box.user("Bob", username="Bobby"), box.user("Cat"), box.user("Dan")
    selective = await api.send(
        group,
        f'@bobby and <a href="tg://user?id={cat.id}">Cat</a>, how much?',
        parse_mode="HTML",
        reply_parameters={"message_id": box.say(ann, group, "/bet").id},
        reply_markup={"force_reply": True, "selective": True},
    )
    general = await api.send(group, reply_markup={"force_reply": True})
    plain = await api.send(group)
    flags = [(one.force_reply, one.selective) for one in (selective, general, plain)]
    assert flags == [(True, True), (True, False), (False, False)]
    assert [selective.prompts(one) for one in (ann, bob, cat, dan)] == [True, True, True, False]
    assert (general.prompts(dan), plain.prompts(dan)) == (True, False)
