"""The commands that someone may try before they have a bot."""

import asyncio
import hashlib
import re

import aiohttp

from tests.support.shell import PATIENCE, free_port, taken_port

ALICE = 101


async def test_the_demo_serves_its_page_and_plays_in_a_database_of_its_own(owner, box):
    real = owner.folder / "real.db"
    real.write_text("The demo would refuse this, if it looked.")
    before, port = owner.files(), free_port()
    demo = await owner.launch("demo", "--port", str(port), BOT_TOKEN=None, DATABASE_PATH=real)
    url = f"http://127.0.0.1:{port}"
    await demo.prints(url)
    async with (
        asyncio.timeout(PATIENCE),
        aiohttp.ClientSession(url, raise_for_status=True) as browser,
    ):
        page = await (await browser.get("/")).text()
        parts = re.findall(r'"/?(static/[\w.]+)"', page)
        assert "static/app.js" in parts
        for part in parts:
            assert await (await browser.get(f"/{part}")).read()
        await browser.post("/page/say", json={"user": ALICE, "chat": ALICE, "text": "/bura 20"})
        async with browser.get("/page/events") as events:
            while b"Fold" not in await events.content.readline():
                assert not events.content.at_eof()
    assert (await demo.stop()).status == 0
    assert {name: data for name, data in owner.files().items() if "demo" not in name} == before
    assert box.calls == [], "it ignores BOT_API_URL"


async def test_the_demo_refuses_the_real_database_and_a_busy_port(owner):
    with taken_port() as listener:
        port = str(listener.getsockname()[1])
        shared, busy = await asyncio.gather(
            owner.command("demo", "--port", port, DATABASE_PATH=owner.folder / "yurdon-demo.db"),
            owner.command("demo", "--port", port),
        )
    assert "DATABASE_PATH" in shared.complaint
    assert "--port" in busy.complaint
    assert owner.files() == {}


async def test_odds_ranks_the_choices_of_a_hand(owner):
    ended = await owner.command("odds", "--trump", "h", "10h", "Qh", "Js", BOT_TOKEN=None)
    assert ended.status == 0
    worth = dict(line.rsplit(maxsplit=1) for line in ended.out.splitlines())
    assert worth.keys() == {"10♥ Q♥", "10♥", "Q♥", "J♠", "fold"}
    assert worth["fold"] == "-1.0000"
    assert owner.files() == {}


async def test_verify_deals_from_a_secret_and_fails_on_another_hash(owner):
    def sha(text):
        return hashlib.sha256(text.encode()).hexdigest()

    secret = "0123456789abcdef" * 2
    right, wrong = [
        await owner.command("verify", secret, "my seed", "--hash", shown, BOT_TOKEN=None)
        for shown in (sha(secret), sha("another"))
    ]
    trump = min("♠♥♦♣", key=lambda suit: sha(f"{secret}:my seed:{suit}"))
    assert (right.status, wrong.status) == (0, 1)
    assert f"Trump   {trump}" in right.out
    assert owner.files() == {}
