import asyncio
import re
import sys

import pytest

from games.cards import read
from games.yurdon.score import score
from tests.browser.phone import ALICE, BORIS, CHROMIUM, DAN, phone_at

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH")


@pytest.fixture
async def phone(tmp_path):
    command = (sys.executable, "-m", "bot", "demo", "--port", "0")
    demo = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, env={}, stdout=asyncio.subprocess.PIPE
    )
    try:
        invitation = await asyncio.wait_for(demo.stdout.readline(), 60)
        async with phone_at(re.search(r"http://\S+", invitation.decode())[0]) as phone:
            yield phone
    finally:
        demo.terminate()
        await demo.wait()


async def test_two_friends_play_yurdon_to_a_show(phone):
    await phone.be(ALICE)
    await phone.write("/yurdon")
    await phone.sees("1. Alice")
    await phone.be(DAN)
    await phone.tap("Join")
    await phone.sees("2. Dan")
    await phone.tap("Deal")
    await phone.sees("Your turn, Alice")

    held = {}
    for player, move, then in ((ALICE, "Bet 20", "Your turn, Dan"), (DAN, "Show 20", "60 chips")):
        await phone.be(player)
        await phone.tap("My cards")
        held[player] = (await phone.popup()).splitlines()[0]
        await phone.tap(move)
        result = await phone.sees(then)

    assert all(cards in result for cards in held.values())
    assert await phone.sees_picture() > 0
    dan, alice = score(read(held[DAN])), score(read(held[ALICE]))
    await phone.write("/balance")
    await phone.sees(rf"Free chips: {1000 + 30 * ((dan > alice) - (dan < alice))}\D")


async def test_a_newcomer_plays_bura_in_russian_from_the_groups_link(phone):
    await phone.be(BORIS)
    await phone.write("/bura")
    await phone.tap("Играть в буру")
    await phone.sees("Анте: 10")
    await phone.tap("Анте 20$")
    await phone.sees("Анте: 20")
    await phone.tap("Раздать")
    await phone.sees("Козырь: [♠♥♦♣]")
    assert await phone.sees_picture() > 0
    await phone.tap("Подсказка")
    assert "Лучше всего" in await phone.popup()
    await phone.tap("Заход")

    result = await phone.sees("Дилер: ")
    payouts = re.findall(r"^(?:Анте|Ставка) \d+: .*?([+−]\d+)$", result, re.MULTILINE)
    net = sum(int(chips.replace("−", "-")) for chips in payouts)
    await phone.write("/balance")
    await phone.sees(rf"Свободных фишек: {1000 + net}\s*В игре: 0")
