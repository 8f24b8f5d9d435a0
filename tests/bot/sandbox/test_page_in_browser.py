import asyncio
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.sandbox import Sandbox
from bot.sandbox.cast import populate

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture
def demo(box):
    return populate(box)


@pytest.fixture
async def page(box, demo):
    """The page on a small phone. It must raise no error and ask for nothing but the sandbox."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 320, "height": 568})
        errors, urls = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.context.on("request", lambda request: urls.append(request.url))
        await page.goto(box.url)
        yield page
        await browser.close()
    assert errors == []
    assert [url for url in urls if not url.startswith("http://127.0.0.1:")] == []


@pytest.fixture
def find(page):
    return page.get_by_test_id


def link(url):
    return {"inline_keyboard": [[{"text": "Go", "url": url}]]}


async def test_players_write_reply_tap_and_follow_a_link(box, api, demo, find, clock):
    await api("setMyCommands", commands=[{"command": "play", "description": "Play"}])
    await find("suggestion").click()
    await find("composer").fill("<img src=x>")
    await find("send").click()
    await expect(find("message-text")).to_have_text(["/play", "<img src=x>"])

    solo = {"text": "Alone", "url": f"https://t.me/{box.username}?start=solo"}
    keys = {"inline_keyboard": [[{"text": "Cards", "callback_data": "c"}, solo]]}
    text = f'🃏 <b>a <i>b</i></b> <tg-time unix="{int(clock.now) + 150}" format="r">x</tg-time>'
    table = await api.send(demo.group, text, parse_mode="HTML", reply_markup=keys)
    await expect(find("message-text").last).to_have_text("🃏 a b in 2 minutes")
    await find("reply").last.click()
    await find("composer").fill("20")
    await find("composer").press("Enter")
    await demo.group.until(lambda: demo.group.messages[-1].reply_to is table)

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
    await api.send(demo.group)
    await expect(find("chat-group").get_by_test_id("unread")).to_have_text("1")


async def test_a_draft_stays_with_its_player_and_chat(api, demo, find):
    await api.send(demo.group)
    await find("reply").click()
    await find("composer").fill("Alice's words")
    for away, back in (("player-104", "player-101"), ("chat-private", "chat-group")):
        await find(away).click()
        await expect(find("composer")).to_have_value("")
        await expect(find("replying")).to_be_hidden()
        await find("composer").fill("other words")
        await find(back).click()
        await expect(find("composer")).to_have_value("Alice's words")
        await expect(find("replying")).to_be_visible()


async def test_only_an_empty_private_chat_offers_start(find):
    await expect(find("welcome")).to_be_visible()
    await expect(find("start")).to_be_hidden()
    await find("chat-private").click()
    await find("start").click()
    await expect(find("message-text")).to_have_text(["/start"])
    await expect(find("start")).to_be_hidden()


async def test_the_page_explains_a_restart(page, find, unused_tcp_port):
    async with Sandbox(port=unused_tcp_port) as first:
        before = populate(first)
        first.say(before.players[0], before.group, "/a")
        await page.goto(first.url)
        await expect(find("message")).to_have_count(1)
        await expect(find("restarted")).to_be_hidden()
    async with Sandbox(port=unused_tcp_port) as second:
        populate(second, restarted=True)
        await expect(find("message")).to_have_count(0)
        await expect(find("restarted")).to_contain_text("Games and chips are kept")
        await expect(find("restarted")).to_be_in_viewport()
        await find("restarted").click()
        await expect(find("restarted")).to_be_hidden()


async def test_a_prompt_opens_the_reply_bar_of_its_player_until_answered(api, demo, page, find):
    markup = {"force_reply": True, "selective": True, "input_field_placeholder": "Chips"}
    text = '<a href="tg://user?id=104">Dan</a>, how much?'
    prompt = await api.send(demo.group, text, parse_mode="HTML", reply_markup=markup)
    await expect(find("message")).to_have_count(1)
    await expect(find("replying")).to_be_hidden()
    await find("player-104").click()
    await expect(find("replying")).to_contain_text("how much?")
    await expect(find("composer")).to_have_attribute("placeholder", "Chips")
    await page.keyboard.type("20\n")
    await demo.group.until(lambda: demo.group.messages[-1].reply_to is prompt)
    await page.reload()
    await expect(find("message")).to_have_count(2)
    await expect(find("replying")).to_be_hidden()


async def test_a_cancelled_prompt_stays_closed(api, demo, find):
    await api.send(demo.group, "How much?", reply_markup={"force_reply": True})
    await find("cancel-reply").click()
    await api.send(demo.group)
    await expect(find("message")).to_have_count(2)
    await expect(find("replying")).to_be_hidden()


async def test_the_pinned_bar_leads_to_its_message(box, api, demo, find):
    box.pin(table := await api.send(demo.group, "The table"))
    for _ in range(30):
        box.say(demo.players[1], demo.group, "chatter")
    await expect(find("message")).to_have_count(31)
    await expect(find("pinned")).to_contain_text("The table")
    await expect(find("message").first).not_to_be_in_viewport()
    await find("pinned").click()
    await expect(find("message").first).to_be_in_viewport()
    box.delete(table)
    await expect(find("pinned")).to_be_hidden()


async def test_the_add_to_group_link_adds_the_bot_to_the_chosen_group(box, api, demo, find):
    other = box.group("Other", admins=demo.players[:1], with_bot=False)
    url = f"https://t.me/{box.username}?startgroup=play&admin=pin_messages"
    await api.send(demo.group, reply_markup=link(url))
    await find("button").click()
    await expect(find("choice")).to_contain_text(["Card Club", "Other"])
    await find("choice").last.click()
    await expect(find("message-text")).to_have_text([f"/start@{box.username} play"])
    assert (other.presence, other.can_pin(box.bot)) == ("member", True)


async def test_a_share_link_fills_the_composer_of_the_chosen_chat(api, demo, page, find):
    url = "https://t.me/share/url?url=https%3A%2F%2Ft.me%2Fsandbox_bot&text=I%20won%0A20"
    await api.send(demo.group, reply_markup=link(url))
    await find("button").click()
    await find("cancel-choice").click()
    await expect(find("composer")).to_have_value("")
    await find("button").click()
    await find("choice").last.click()
    await expect(find("chat-private")).to_have_attribute("aria-pressed", "true")
    await expect(find("composer")).to_have_value("https://t.me/sandbox_bot I won 20")
    assert len(page.context.pages) == 1


async def test_a_long_label_is_cut_to_one_line_on_a_small_phone(api, demo, find):
    labels = ["Pass", "Вскрыться за 1 000 000 фишек прямо сейчас"]
    keys = {"inline_keyboard": [[{"text": label, "callback_data": "x"} for label in labels]]}
    await api.send(demo.group, reply_markup=keys)
    short, long = find("button").first, find("button").last
    await expect(long).to_be_in_viewport(ratio=1)
    await expect(long).to_have_css("text-overflow", "ellipsis")
    assert await long.evaluate("button => button.scrollWidth > button.clientWidth")
    widths = [(await button.bounding_box())["width"] for button in (short, long)]
    assert widths[0] == pytest.approx(widths[1], abs=1)


async def test_a_new_message_out_of_view_has_a_marker_that_leads_to_it(box, demo, page, find):
    for number in range(30):
        box.say(demo.players[1], demo.group, f"Line {number}")
    await expect(find("message")).to_have_count(30)
    await find("message").first.scroll_into_view_if_needed()
    await expect(find("below")).to_be_hidden()
    box.say(demo.players[1], demo.group, "News")
    await expect(find("below")).to_have_text("↓ 1")
    await find("below").click()
    await expect(find("message").last).to_be_in_viewport()
    await expect(find("below")).to_be_hidden()
