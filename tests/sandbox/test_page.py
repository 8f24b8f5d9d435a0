import asyncio
import json

import pytest
from playwright.async_api import async_playwright, expect

from bot.sandbox import Sandbox
from bot.sandbox.cast import populate
from tests.browser.phone import CHROMIUM


@pytest.fixture
def cast(box):
    return populate(box)


@pytest.fixture
def hello(cast):
    return {"user": cast.players[0].id, "chat": cast.group.id, "text": "/hello"}


@pytest.mark.parametrize("headers", [{"Origin": "http://site.invalid"}, {"Host": "site.invalid"}])
async def test_other_sites_are_refused(box, http, cast, hello, headers):
    async with http.post(f"{box.url}/page/say", json=hello, headers=headers) as response:
        assert response.status == 403
    async with http.get(f"{box.url}/page/events", headers=headers) as response:
        assert response.status == 403
    assert cast.group.messages == []


async def test_bad_requests_say_nothing(box, http, cast, hello):
    for body, status in [
        ({"data": hello}, 415),
        ({"json": []}, 400),
        ({"json": hello | {"text": " "}}, 400),
        ({"json": hello | {"chat": cast.players[1].id}}, 404),
    ]:
        async with http.post(f"{box.url}/page/say", **body) as response:
            assert response.status == status
    assert box.quiet


async def test_the_stream_follows_the_chat(box, http, hello):
    async with http.get(f"{box.url}/page/events") as stream:
        states = (json.loads(line[5:]) async for line in stream.content if line[:5] == b"data:")
        assert (await anext(states))["chats"][0]["messages"] == []
        (await http.post(f"{box.url}/page/say", json=hello)).release()
        assert (await anext(states))["chats"][0]["messages"][0]["text"] == "/hello"


def test_a_later_demo_has_the_same_people_and_new_ids(monkeypatch):
    def run(seconds):
        monkeypatch.setattr("time.time_ns", lambda: seconds * 10**9)
        cast = populate(box := Sandbox())
        message = box.say(cast.players[0], cast.group, "/a")
        tap = box.tap_data(cast.players[0], message, "x")
        people = [cast.group.id, *(player.id for player in cast.players)]
        return people, {message.id, int(tap.id), *box.updates.pending}

    (people, ids), (later_people, later_ids) = run(1_800_000_000), run(1_800_000_001)
    assert people == later_people
    assert max(ids) < min(later_ids)


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_the_page_in_a_browser(box, api, cast, clock):
    await api("setMyCommands", commands=[{"command": "play", "description": "Play"}])
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        find = page.get_by_test_id
        await page.goto(box.url)
        await find("suggestion").click()
        await find("composer").fill("<img src=x>")
        await find("send").click()
        await expect(find("message-text")).to_have_text(["/play", "<img src=x>"])

        link = {"text": "Alone", "url": f"https://t.me/{box.username}?start=solo"}
        keys = {"inline_keyboard": [[{"text": "Cards", "callback_data": "c"}, link]]}
        text = f'🃏 <b>a <i>b</i></b> <tg-time unix="{int(clock.now) + 150}" format="r">x</tg-time>'
        table = await api.send(cast.group, text, parse_mode="HTML", reply_markup=keys)
        await expect(find("message-text").last).to_have_text("🃏 a b in 2 minutes")
        await find("reply").last.click()
        await find("composer").fill("20")
        await find("composer").press("Enter")
        await cast.group.until(lambda: cast.group.messages[-1].reply_to is table)

        await find("player-102").click()
        _, tap = await asyncio.gather(
            find("button").first.click(), box.until(lambda: next(iter(box.open_taps.values()), 0))
        )
        assert (tap.user.id, tap.data) == (102, "c")
        await api("answerCallbackQuery", callback_query_id=tap.id, text="10♥", show_alert=True)
        await expect(find("alert-text")).to_have_text("10♥")
        await find("alert-ok").click()

        await find("button").last.click()
        await expect(find("message-text")).to_have_text(["/start solo"])
        assert box.private(tap.user).messages[0].text == "/start solo"
        await api.send(cast.group)
        await expect(find("chat-group").get_by_test_id("unread")).to_have_text("1")
