import asyncio

import pytest

from bot.sandbox import Sandbox


@pytest.fixture
async def table(api, group):
    return await api.send(group, "old")


@pytest.fixture
def edit(box, api, table):
    async def start():
        at = {"chat_id": table.chat.id, "message_id": table.id}
        call = asyncio.create_task(api.reply("editMessageText", text="new", **at))
        await box.until(lambda: box.held)
        return call

    return start


async def test_an_edit_shows_and_is_answered_after_its_delay(box, api, table, edit, clock):
    box.edit_delay = 2
    call = await edit()
    await api.send(table.chat)
    await clock.advance(1)
    assert (table.text, call.done(), box.held, box.quiet) == ("old", False, 1, False)
    await clock.advance(1)
    assert (table.text, box.held) == ("new", 0)
    assert (await call)["result"]["text"] == "new"


async def test_a_delayed_edit_fails_if_its_message_goes_meanwhile(box, table, edit, clock):
    box.edit_delay = 2
    call = await edit()
    box.delete(table)
    await clock.advance(2)
    assert (await call)["description"] == "Bad Request: message to edit not found"


async def test_a_delayed_call_takes_effect_after_the_bot_gives_up(box, table, edit, clock):
    box.faults.delay(6)
    (await edit()).cancel()
    await box.until(lambda: box.calls[-1].status == 0)
    assert (box.held, box.quiet) == (0, False)
    await clock.advance(6)
    await box.until(lambda: box.quiet)
    assert table.text == "new"


async def test_an_injected_delay_adds_to_the_edit_delay(box, table, edit, clock):
    box.edit_delay = 2
    box.faults.delay(3, method="editMessageText", chat=table.chat)
    call = await edit()
    await clock.advance(4)
    assert box.held == 1
    await clock.advance(1)
    assert (await call)["ok"]
    assert box.calls[-1].injected


async def test_releasing_a_delay_lets_its_calls_go_on(box, edit):
    delay = box.faults.delay(60)
    call = await edit()
    delay.release()
    assert box.held == 0
    assert (await call)["ok"]


async def test_a_standing_delay_does_not_hide_other_faults(box, api):
    box.faults.delay(60, rate=1)
    box.faults.server_error()
    assert await api.refusal("getMe") == "502 Bad Gateway"


async def test_a_delayed_poll_is_polling_and_not_held(box, api, clock):
    box.faults.delay(5, method="getUpdates")
    poll = asyncio.create_task(api("getUpdates"))
    await box.until(lambda: box.polling)
    assert box.held == 0
    await clock.advance(5)
    assert await poll == []


async def test_closing_the_sandbox_abandons_a_delayed_edit(api, clock):
    async with Sandbox(sleep=clock.sleep, edit_delay=2) as api.box:
        table = await api.send(api.box.group("Club"), "old")
        at = {"chat_id": table.chat.id, "message_id": table.id}
        call = asyncio.create_task(api("editMessageText", text="new", **at))
        await api.box.until(lambda: api.box.held)
    await asyncio.gather(call, return_exceptions=True)
    await clock.advance(2)
    assert table.text == "old"
