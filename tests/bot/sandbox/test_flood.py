import pytest


@pytest.fixture
def flood_limits():
    return True


@pytest.fixture
def wait(api):
    async def seconds(chat):
        reply = await api.reply("sendMessage", chat_id=chat.id, text="a")
        return 0 if reply["ok"] else reply["parameters"]["retry_after"]

    return seconds


async def test_a_group_has_twenty_calls_in_any_minute(box, api, wait, ann, group, clock):
    message = await api.send(group)
    clock.now += 10
    for turn in range(18):
        await api("editMessageText", chat_id=group.id, message_id=message.id, text=str(turn))
    await api("deleteMessage", chat_id=group.id, message_id=message.id)
    assert (await wait(group), await wait(box.group("Other"))) == (50, 0)
    await api("answerCallbackQuery", callback_query_id=box.tap_data(ann, message, "x").id)
    clock.now += 50
    assert (await wait(group), await wait(group)) == (0, 10)


async def test_a_private_chat_has_a_burst_then_one_a_second(box, wait, ann, clock):
    box.say(ann, chat := box.private(ann), "/start")
    assert [await wait(chat) for _ in range(6)] == [0, 0, 0, 0, 0, 1]
    clock.now += 1
    assert [await wait(chat) for _ in range(2)] == [0, 1]


async def test_all_chats_share_thirty_a_second(box, wait, group, clock):
    assert [await wait(box.group("Other")) for _ in range(31)] == [0] * 30 + [1]
    clock.now += 1
    assert await wait(group) == 0
