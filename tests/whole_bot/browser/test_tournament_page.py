import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.text import label, says
from tests.whole_bot.browser.phone import ALICE, BORIS, CHROMIUM, DAN

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH")

PLAYERS = {"Alice": ALICE, "Борис": BORIS, "Dan": DAN}


def newest(phone):
    return phone.from_bot.last.get_by_test_id("message-text")


async def go_all_in(phone, name):
    """Returns once the table has moved on from that turn."""
    await phone.be(PLAYERS[name])
    await phone.sees("table.turn", name=name)
    buttons = phone.from_bot.last.get_by_test_id("button")
    labels = await buttons.all_inner_texts()
    prices = {text: int(found[0]) for text in labels if (found := re.search(r"\d+", text))}
    dearest = max(prices, key=prices.get)
    await phone.tap(dearest)
    alert = phone.page.get_by_test_id("alert-text")
    moved_on = newest(phone).filter(has_not_text=label("table.turn", name=name))
    await expect(alert.filter(visible=True).or_(moved_on)).to_be_visible(timeout=15_000)
    if await alert.is_visible():  # a tap for one's last chip asks for another
        await phone.popup()
        await phone.tap(dearest)
    await expect(moved_on).to_be_visible(timeout=15_000)


async def test_three_friends_play_a_tournament_to_its_podium(phone):
    await phone.be(ALICE)
    await phone.write("/tournament 50")
    await phone.sees("tournament.entered", taken=1, names="Alice")
    for number, name in enumerate(("Борис", "Dan"), 2):
        await phone.be(PLAYERS[name])
        await phone.tap("Join for 50")
        await phone.sees("tournament.entered", taken=number)
    await phone.be(ALICE)
    await phone.tap(label("length.quick"))
    await phone.sees("tournament.length", length=label("length.quick"))
    await phone.tap("Start")
    await phone.sees("tournament.hand", number=1)

    # One hand usually decides it. After a tie, the next deals itself.
    async with asyncio.timeout(300):
        while not (won := says(text := await newest(phone).inner_text(), "tournament.champion")):
            if turn := says(text, "table.turn"):
                await go_all_in(phone, turn["name"].split()[0])
            else:
                await expect(newest(phone)).not_to_have_text(
                    text, use_inner_text=True, timeout=15_000
                )

    assert says(text, "tournament.prize", chips=150)
    assert await phone.sees_picture() > 0
    await phone.be(DAN)
    await phone.tap(label("button.another"))
    await phone.sees("tournament.buy_in", buy_in=50, pool=0)
    await phone.write("/balance")
    await phone.sees("chips.balance", free=950 + 150 * (won["name"] == "Dan"))
    await phone.write("/top")
    await phone.sees("top.champion", name=won["name"], among=3)
