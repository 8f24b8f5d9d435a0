import asyncio

import aiohttp
import pytest


async def test_a_fault_keeps_to_its_method_chat_and_count(box, api, group):
    box.faults.flood(7, method="sendMessage", chat=group, times=2)
    await api.send(box.group("Other"))
    await api("getChatAdministrators", chat_id=group.id)
    replies = [await api.reply("sendMessage", chat_id=group.id, text="a") for _ in range(3)]
    assert [reply.get("parameters") for reply in replies] == [{"retry_after": 7}] * 2 + [None]
    assert [call.injected for call in box.calls] == [False, False, True, True, False]


async def test_the_poll_is_spared_unless_named(box, api):
    box.faults.error(403, "Forbidden: user is deactivated")
    await api("getUpdates")
    box.faults.server_error(method="getUpdates")
    assert await api.refusal("getUpdates") == "502 Bad Gateway"
    assert await api.refusal("getMe") == "403 Forbidden: user is deactivated"


@pytest.mark.parametrize("after", [False, True])
async def test_a_dropped_connection(box, api, group, after):
    box.faults.drop(after=after)
    with pytest.raises(aiohttp.ClientConnectionError):
        await api.send(group)
    assert (len(group.messages), box.calls[-1].status) == (int(after), 0)


@pytest.mark.parametrize("after", [False, True])
async def test_a_hang_holds_one_call_until_released(box, api, group, after):
    hang = box.faults.hang(chat=group, after=after)
    call = asyncio.create_task(api.send(group))
    await box.until(lambda: hang.hits and box.quiet)
    await api.send(box.group("Other"))
    assert (call.done(), len(group.messages)) == (False, int(after))
    assert box.held == 1
    hang.release()
    assert (box.quiet, box.held) == (False, 0)
    assert [await call] == group.messages


async def test_a_hung_poll_is_polling_and_not_held(box, api):
    hang = box.faults.hang(method="getUpdates")
    poll = asyncio.create_task(api("getUpdates"))
    await box.until(lambda: box.polling)
    assert box.held == 0
    hang.release()
    assert not box.polling
    assert await poll == []


async def test_random_faults_repeat_with_their_seed(box, api):
    async def run():
        box.faults.seed(5)
        return [(await api.reply("getMe"))["ok"] for _ in range(20)]

    box.faults.server_error(rate=0.5)
    first = await run()
    assert set(first) == {True, False}
    assert await run() == first
    box.faults.clear()
    assert all(await run())
