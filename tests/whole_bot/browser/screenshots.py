"""Plays the demo with set cards and saves the READMEs' pictures: `make screenshots`."""

import asyncio
import io
import os
import socket
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import expect

from bot.demo import demo
from games.cards import read
from handlers.text.translator import translator
from tests.support.randomness import RiggedRandomness
from tests.whole_bot.browser.phone import ALICE, BORIS, DAN, VERA, phone_at

IMAGES = Path(__file__).resolve().parents[3] / "docs" / "images"
GAP = 32

PLAYERS = {"en": (ALICE, BORIS, DAN), "ru": (BORIS, VERA, DAN)}


async def play(phone, randomness, language):
    first, second, third = PLAYERS[language]
    tr = translator(language)
    join, deal, pass_ = (tr.plain(f"button.{name}") for name in ("join", "deal", "pass"))
    bet = tr.plain("button.bet", chips=20)
    raise_, show = (tr.plain(f"button.{name}", chips=40) for name in ("raise", "show"))
    lead = tr.plain("button.lead", cards=tr.cards(read("10♥ Q♥")))
    await phone.be(first)
    await phone.write("/yurdon")
    randomness.next_yurdon("5♥ 4♥ 3♥", "3♠ 3♦ 3♣", "5♠ 4♦ 4♣")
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
    randomness.next_bura("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
    await phone.tap(deal)
    await phone.tap(lead)
    await phone.sees("bura.won", language, chips=40)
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
    randomness = RiggedRandomness()
    running = asyncio.create_task(demo(port, randomness))
    async with phone_at(f"http://127.0.0.1:{port}", height=746, scale=1.5) as phone:
        shots = [image async for image in play(phone, randomness, language)]
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    return shots


def main():
    os.environ["DOUBLE_TAP_MS"] = "0"  # a program taps faster than any person
    for language in PLAYERS:
        with TemporaryDirectory() as folder, chdir(folder):
            shots = asyncio.run(capture(language))
        width, height = shots[0].size
        sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
        for index, image in enumerate(shots):
            sheet.paste(image, (index * (width + GAP), 0))
        sheet.save(IMAGES / f"demo-{language}.png", optimize=True)


if __name__ == "__main__":
    main()
