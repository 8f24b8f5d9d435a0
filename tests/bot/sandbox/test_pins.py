import pytest

NO_RIGHT = "400 Bad Request: not enough rights to manage pinned messages in the chat"


def at(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


@pytest.fixture
def club(box, ann):
    return box.group("Club", admins=[ann, box.bot])


async def test_only_an_admin_with_the_right_pins_in_a_group(box, api, group):
    table = await api.send(group)
    assert await api.refusal("pinChatMessage", **at(table)) == NO_RIGHT
    box.promote(box.bot, group, can_pin=False)
    assert await api.refusal("pinChatMessage", **at(table)) == NO_RIGHT
    assert await api.refusal("unpinChatMessage", **at(table)) == NO_RIGHT
    box.promote(box.bot, group)
    changes = [update["my_chat_member"]["new_chat_member"] for update in await api.updates()]
    assert [member["can_pin_messages"] for member in changes] == [False, True]
    await api("pinChatMessage", **at(table))
    assert group.pinned == [table]


@pytest.mark.parametrize("silent", [False, True])
async def test_a_pin_posts_one_notice_which_the_bot_receives(box, api, club, silent):
    table = await api.send(club)
    await api("pinChatMessage", disable_notification=silent, **at(table))
    assert "CHAT_NOT_MODIFIED" in await api.refusal("pinChatMessage", **at(table))
    (heard,) = [update["message"] for update in await api.updates()]
    assert (heard["from"]["id"], heard["pinned_message"]["message_id"]) == (box.bot.id, table.id)
    notice = club.messages[-1]
    assert (notice.silent, club.bot_messages) == (silent, [table])
    assert "can't be pinned" in await api.refusal("pinChatMessage", **at(notice))
    await api("deleteMessage", **at(notice))
    assert club.pinned == [table]


async def test_a_private_pin_needs_no_right_and_is_silent(box, api, ann):
    message = box.say(ann, chat := box.private(ann), "hello")
    await api("pinChatMessage", **at(message))
    assert (chat.pinned, chat.messages[-1].silent) == ([message], True)


async def test_a_message_is_unpinned_by_id_as_the_newest_or_by_deletion(box, api, club):
    first, second, third, fourth = messages = [await api.send(club) for _ in range(4)]
    for message in reversed(messages):
        box.pin(message)
    await api("unpinChatMessage", **at(second))
    await api("deleteMessage", **at(fourth))
    assert club.pinned == [first, third]
    await api("unpinChatMessage", chat_id=club.id)
    assert club.pinned == [first]
    box.unpin(first)
    assert "to unpin not found" in await api.refusal("unpinChatMessage", chat_id=club.id)
    assert "to pin not found" in await api.refusal("pinChatMessage", **at(fourth))


@pytest.mark.parametrize("flood_limits", [True])
async def test_a_pin_counts_against_the_flood_limit(api, club):
    messages = [await api.send(club) for _ in range(19)]
    await api("pinChatMessage", **at(messages[0]))
    assert (await api.refusal("pinChatMessage", **at(messages[1]))).startswith("429")


@pytest.mark.parametrize("supergroup", [False, True])
async def test_in_a_supergroup_a_pins_notice_needs_the_right_to_delete(box, api, ann, supergroup):
    club = box.group("Club", admins=[ann], supergroup=supergroup)
    box.promote(box.bot, club, can_delete=False)
    [update] = await api.updates()
    assert update["my_chat_member"]["new_chat_member"]["can_delete_messages"] is not supergroup
    table = await api.send(club)
    await api("pinChatMessage", **at(table))
    both = {"chat_id": club.id, "message_ids": [table.id, club.messages[-1].id]}
    if supergroup:
        assert "can't be deleted" in await api.refusal("deleteMessages", **both)
        assert not table.deleted
        box.promote(box.bot, club)
    await api("deleteMessages", **both)
    assert club.messages == []


async def test_a_pin_or_unpin_that_changes_nothing_is_refused(box, api, group):
    box.promote(box.bot, group)
    target = {"chat_id": group.id, "message_id": (await api.send(group)).id}
    for method in ("pinChatMessage", "unpinChatMessage"):
        await api(method, **target)
        assert await api.refusal(method, **target) == "400 Bad Request: CHAT_NOT_MODIFIED"
