"""Every screen of a booked night fits a phone of 320 by 568."""

import pytest

from handlers.text.translator import languages
from tests.support import nights
from tests.support.play import last
from tests.support.text import label
from tests.whole_bot.browser.phone import CHROMIUM, phone_at

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH")


@pytest.mark.parametrize("language", languages())
async def test_every_screen_is_whole(casino, language, tmp_path):
    admin, *others = [casino.box.user(f"Александра {n}", language) for n in range(12)]
    club, shots = casino.box.group("Club", *others, admins=[admin]), iter(range(99))

    async def look():
        message = last(club)
        await phone.looks_at(admin, message)
        await phone.page.screenshot(path=tmp_path / f"{next(shots):02}.png")
        assert len(message.buttons) <= 4
        assert await phone.cut_labels() == {}
        assert set(await phone.lines_of(message.text.splitlines()[0])) == {True}

    async def tap(*keys):
        for key in keys:
            await casino.tap(admin, last(club), label(key, language))
            await look()

    async with phone_at(casino.box.url, height=568, width=320) as phone:
        for text in (
            "",
            "every other thursday",
            "next fri 20:00 quick 50",
            "thursday 20:00",
            "Los Angeles",
        ):
            await nights.ask(casino, club, admin, text)
            await look()
        await tap("night.button.book")
        await tap("night.button.skip", "night.button.cancel", "button.back", "night.button.change")
        for field in ("day", "time", "length", "buy_in", "weekly"):
            await tap(f"night.button.{field}", "button.back")
        await tap("night.button.zone", "night.button.more", "night.button.more")
        await nights.to_entries(casino, club)
        for person in others:
            await casino.tap(person, last(club), label("button.join", language))
        await look()
        await nights.ask(casino, club, admin, "23 сентября 19:30 Екатеринбург взнос 1000")
        await look()
        await tap("button.cancel", "night.button.skip", "button.back", "night.button.cancel")
