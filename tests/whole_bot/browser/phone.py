"""The demo page in the system's Chromium, at the width of a phone."""

import asyncio
import re
import shutil
import sys
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.text import pattern

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
ALICE, BORIS, VERA, DAN = 101, 102, 103, 104

_LINES_OF = """(text, words) => {
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT), letters = [];
    while (walker.nextNode())
        for (let at = 0; at < walker.currentNode.length; at++)
            letters.push([walker.currentNode, at]);
    const start = text.textContent.lastIndexOf(words), lines = new Map();
    if (start < 0) throw new Error(`No "${words}" in ${text.textContent}`);
    for (const [node, at] of letters.slice(start, start + words.length)) {
        if (!/[\\p{L}\\p{N}]/u.test(node.data[at])) continue;
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        const seen = document.elementFromPoint(x + width / 2, y + height / 2);
        lines.set(Math.round(y), seen === node.parentElement);
    }
    return [...lines.values()];
}"""
_CUT_LABELS = """buttons => buttons.filter(b => b.scrollWidth > b.clientWidth).map(button => {
    const range = new Range(), label = button.firstChild, ellipsis = 20;
    const edge = button.getBoundingClientRect().right - ellipsis;
    range.selectNodeContents(label);
    while (range.getBoundingClientRect().right > edge) range.setEnd(label, range.endOffset - 1);
    return [label.data, range.toString()];
})"""
_SHOWS = """([id, words, labels]) => {
    const last = [...document.querySelectorAll('[data-testid="message"]')].at(-1);
    const buttons = [...(last?.querySelectorAll('[data-testid="button"]') ?? [])];
    return last?.dataset.id == id
        && last.querySelector('[data-testid="message-text"]').textContent.startsWith(words)
        && buttons.map(button => button.textContent).join() == labels.join();
}"""
_OVERFLOW = """text => {
    const range = new Range();
    range.selectNodeContents(text);
    const edge = document.getElementById("scroller").getBoundingClientRect().top;
    return Math.max(0, edge - range.getBoundingClientRect().top);
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.from_bot = page.locator('[data-testid="message"][data-from="bot"]')

    async def be(self, player, chat="group"):
        await self.page.get_by_test_id(f"player-{player}").click()
        await self.page.get_by_test_id(f"chat-{chat}").click()

    async def switch_to(self, player, chat):
        """Like `be`, without a pointer, which is slow to move."""
        kind = "private" if chat.type == "private" else "group"
        for name in (f"player-{player.id}", f"chat-{kind}"):
            await self.page.get_by_test_id(name).dispatch_event("click")

    async def write(self, text):
        await self.page.get_by_test_id("composer").fill(text)
        await self.page.get_by_test_id("send").click()

    async def tap(self, label):
        """The button of the newest message that has this label, with or without an emoji."""
        buttons = self.from_bot.last.get_by_test_id("button")
        await buttons.filter(has_text=re.compile(rf"(^|\s){re.escape(label)}$")).click()

    async def sees(self, key, language="en", /, **values):
        """Waits for the bot's newest message to hold that entry, and returns its text."""
        text = self.from_bot.last.get_by_test_id("message-text")
        unnamed = re.sub(r"\(\?P<\w+>", "(", pattern(key, language, **values))  # for JavaScript
        await expect(text).to_contain_text(re.compile(unnamed), use_inner_text=True, timeout=15_000)
        return await text.inner_text()

    async def sees_picture(self):
        photo = self.from_bot.last.get_by_test_id("photo")
        await expect(photo).to_be_visible()
        return await photo.evaluate("image => image.decode().then(() => image.naturalWidth)")

    async def looks_at(self, player, message):
        """Opens that message's chat at its foot."""
        chat = "private" if message.chat.type == "private" else "group"
        await self.be(player.id, chat)
        await expect(self.from_bot.last).to_have_attribute("data-id", str(message.id))
        await expect(self.from_bot.last.get_by_test_id("button")).to_have_text(message.labels)

    async def lines_of(self, words):
        """Whether each line that these words of the newest message take up is in view."""
        text = self.from_bot.last.get_by_test_id("message-text")
        return await text.evaluate(_LINES_OF, words)

    async def overflow(self, message):
        """Waits for the newest message to be that one. Returns how many pixels of it are cut."""
        shown = [line for line in message.text.splitlines() if line][:-1]  # the last is a clock
        labels = [button.text for row in message.buttons for button in row]
        await self.page.wait_for_function(_SHOWS, arg=[message.id, "\n".join(shown), labels])
        return await self.from_bot.last.get_by_test_id("message-text").evaluate(_OVERFLOW)

    async def cut_labels(self):
        """The newest message's buttons that are too narrow, each with the part that shows."""
        return dict(await self.from_bot.last.get_by_test_id("button").evaluate_all(_CUT_LABELS))

    async def popup(self):
        alert = self.page.get_by_test_id("alert-text")
        await expect(alert).to_be_visible()
        text = await alert.inner_text()
        await self.page.get_by_test_id("alert-ok").click()
        return text


@asynccontextmanager
async def phone_at(url, height=844, scale=1, width=390):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        size = {"width": width, "height": height}
        page = await browser.new_page(viewport=size, device_scale_factor=scale)
        await page.goto(url)
        yield Phone(page)
        await browser.close()


@asynccontextmanager
async def demo_phone(folder):
    """One run of the demo, with its database in that folder."""
    command = (sys.executable, "-m", "bot", "demo", "--port", "0")
    env = {"DOUBLE_TAP_MS": "0"}  # a program taps faster than any person
    demo = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=env, stdout=asyncio.subprocess.PIPE
    )
    try:
        invitation = await asyncio.wait_for(demo.stdout.readline(), 60)
        async with phone_at(re.search(r"http://\S+", invitation.decode())[0]) as phone:
            yield phone
    finally:
        demo.terminate()
        await demo.wait()
