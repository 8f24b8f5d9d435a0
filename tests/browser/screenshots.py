"""Plays the demo with set cards and saves the READMEs' pictures: `make screenshots`."""

import asyncio
import io
import socket
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import expect

from bot.demo import demo
from tests.browser.phone import ALICE, BORIS, DAN, VERA, phone_at
from tests.rig.chance import RiggedChance

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
GAP = 32

SCRIPTS = {
    "en": ((ALICE, BORIS, DAN), "Join|Deal|Bet 20|Raise 40|Pass|Show 40|Lead 10♥ Q♥"),
    "ru": (
        (BORIS, VERA, DAN),
        "Сесть|Раздать|Ставка 20|Поднять до 40|Пас|Вскрыться за 40|Заход 10♥ Д♥",
    ),
}


async def play(phone, chance, players, labels):
    first, second, third = players
    join, deal, bet, raise_, pass_, show, lead = labels.split("|")
    await phone.be(first)
    await phone.write("/yurdon")
    chance.next_yurdon("5♥ 4♥ 3♥", "3♠ 3♦ 3♣", "5♠ 4♦ 4♣")
    for player, label in ((second, join), (third, join), (first, deal), (first, bet)):
        await tap_as(phone, player, label)
    await tap_as(phone, second, raise_)
    await tap_as(phone, third, pass_)
    await phone.be(first)
    yield await shot(phone)
    await phone.tap(show)
    await phone.sees_picture()
    yield await shot(phone)

    await phone.be(first, "private")
    await phone.write("/bura")
    chance.next_bura("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
    await phone.tap(deal)
    await phone.tap(lead)
    await phone.sees(r"\+30")
    await phone.sees_picture()
    yield await shot(phone)


async def tap_as(phone, player, label):
    await phone.be(player)
    before = await phone.from_bot.last.inner_text()
    await phone.tap(label)
    await expect(phone.from_bot.last).not_to_have_text(before, use_inner_text=True)


async def shot(phone):
    await expect(phone.page.get_by_test_id("toast")).to_be_hidden(timeout=10_000)
    await phone.page.mouse.move(0, 0)
    return Image.open(io.BytesIO(await phone.page.screenshot(animations="disabled")))


async def capture(language):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    chance = RiggedChance()
    running = asyncio.create_task(demo(port, chance))
    async with phone_at(f"http://127.0.0.1:{port}", height=900, scale=1.5) as phone:
        shots = [image async for image in play(phone, chance, *SCRIPTS[language])]
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    return shots


def main():
    for language in SCRIPTS:
        with TemporaryDirectory() as folder, chdir(folder):
            shots = asyncio.run(capture(language))
        width, height = shots[0].size
        sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
        for index, image in enumerate(shots):
            sheet.paste(image, (index * (width + GAP), 0))
        sheet.save(IMAGES / f"demo-{language}.png", optimize=True)


if __name__ == "__main__":
    main()
