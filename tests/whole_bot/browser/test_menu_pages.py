"""The greeting, the settings and the help fit a phone of 320 by 568; the demo's menus."""

import pytest
from playwright.async_api import expect

from handlers.text.translator import languages
from tests.support.text import label
from tests.whole_bot.browser.phone import ALICE, CHROMIUM, DAN, demo_phone, phone_at

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH")


@pytest.mark.parametrize("language", languages())
async def test_every_page_is_whole(casino, language, tmp_path):
    admin, other = (casino.box.user(name, language) for name in ("Александра", "Bob"))
    club, shots = casino.box.group("Club", other, admins=[admin]), iter(range(99))

    async def look(message):
        await phone.looks_at(admin, message)
        await phone.page.screenshot(path=tmp_path / f"{next(shots):02}.png")
        assert len(message.buttons) <= 4
        assert await phone.cut_labels() == {}
        assert set(await phone.lines_of(message.text.splitlines()[0])) == {True}

    async def tap(message, text):
        await casino.tap(admin, message, text)
        await look(message)

    async with phone_at(casino.box.url, height=568, width=320) as phone:
        for chat in (club, casino.box.private(admin)):
            await look(*await casino.say(admin, chat, "/start"))
            [page] = await casino.say(admin, chat, "/help")
            await look(page)
            await tap(page, label("help.more", language))
        await look(await casino.ask(admin, "/settings"))
        await casino.say(admin, club, "/yurdon 20")
        [menu] = await casino.say(admin, club, "/settings")
        await look(menu)
        for setting in menu.labels:
            await tap(menu, setting)
            await casino.tap(admin, menu, label("button.back", language))
        await casino.tap(admin, menu, menu.labels[1])
        await phone.looks_at(other, menu)
        await phone.tap(label("settings.ante.button", language, value=25))
        await phone.page.get_by_test_id("toast").wait_for()
        await phone.page.screenshot(path=tmp_path / "refused.png")


async def test_the_demo_has_each_menu_in_its_language_and_its_games_after_a_restart(tmp_path):
    async with demo_phone(tmp_path) as phone:
        await phone.be(DAN, "private")
        await phone.write("/settings")
        await phone.tap(label("language.name", "ru"))
        await phone.sees("settings.title", "ru")
        await phone.be(ALICE, "private")
        first = phone.page.get_by_test_id("suggestion").first
        await expect(first).to_contain_text(label("menu.private.bura"))
        await phone.write("/tournament")
        await phone.sees("tournament.title")
    async with demo_phone(tmp_path) as phone:
        await phone.be(ALICE, "private")
        await phone.sees("tournament.title")
        await phone.be(DAN, "private")
        first = phone.page.get_by_test_id("suggestion").first
        await expect(first).to_contain_text(label("menu.private.bura", "ru"))
