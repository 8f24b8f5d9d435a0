import re

import pytest

from games.cards import read
from games.yurdon.score import score
from tests.support.text import label, says
from tests.whole_bot.browser.phone import ALICE, BORIS, CHROMIUM, DAN

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH")


async def test_two_friends_play_yurdon_to_a_show(phone):
    await phone.be(ALICE)
    await phone.write("/yurdon")
    await phone.sees("table.sitter", number=1, name="Alice")
    await phone.be(DAN)
    await phone.tap("Join")
    await phone.sees("table.sitter", number=2, name="Dan")
    await phone.tap("Deal")
    await phone.sees("table.turn", name="Alice")

    held = {}
    for player, name, move in ((ALICE, "Alice", "Bet 20"), (DAN, "Dan", "Show 20")):
        await phone.be(player)
        await phone.sees("table.turn", name=name)
        await phone.tap("My cards")
        held[player] = says(await phone.popup(), "score.popup")["cards"]
        await phone.tap(move)
    result = await phone.sees("result.opened")

    assert all(cards in result for cards in held.values())
    assert await phone.sees_picture() > 0
    dan, alice = score(read(held[DAN])), score(read(held[ALICE]))
    await phone.write("/balance")
    await phone.sees("chips.balance", free=1000 + 30 * ((dan > alice) - (dan < alice)))


async def test_two_friends_play_by_a_link_each_in_their_own_language(phone):
    await phone.be(ALICE, "private")
    await phone.write("/friend")
    await phone.sees("friends.link")
    await phone.tap(label("friends.share"))
    await phone.page.get_by_test_id("choice").filter(has_not_text="Bot").first.click()
    await phone.page.get_by_test_id("send").click()
    await phone.be(BORIS)
    await phone.page.locator("a[data-url*=table]").click()
    await phone.sees("friends.invitation", "ru", name="Alice")
    await phone.tap(label("button.join", "ru"))
    await phone.tap(label("button.deal", "ru"))
    await phone.sees("table.their_turn", "ru", name="Alice")
    await phone.be(ALICE, "private")
    await phone.tap("Pass")
    await phone.sees("friends.against", won=0, lost=1, name="Борис")


async def test_a_newcomer_plays_bura_in_russian_from_the_groups_link(phone):
    await phone.be(BORIS)
    await phone.write("/start")
    await phone.tap(label("button.play_bura", "ru"))
    await phone.sees("bura.offer", "ru", ante=10)
    await phone.tap(label("button.ante", "ru", chips=20))
    await phone.sees("bura.offer", "ru", ante=20)
    await phone.tap(label("button.deal", "ru"))
    hand = await phone.sees("bura.own", "ru")
    assert says(hand, "bura.trump", "ru")["suit"] in {*"♠♥♦♣"}
    assert await phone.sees_picture() > 0
    await phone.tap(label("button.hint", "ru"))
    assert says(await phone.popup(), "bura.hint", "ru")
    card = says(hand, "bura.own", "ru")["cards"].split()[0]
    await phone.tap(label("button.lead", "ru", cards=card))

    result = await phone.sees("bura.dealer", "ru")
    stakes = {"bura.on_ante": 20, "bura.on_bet": 40}
    paid = [says(result, key, "ru", chips=chips)["paid"] for key, chips in stakes.items()]
    net = sum(int(chips.replace("−", "-")) for chips in re.findall(r"[+−]\d+", " ".join(paid)))
    await phone.write("/balance")
    await phone.sees("chips.balance", "ru", free=1000 + net)


async def test_two_friends_play_a_round_of_bura(phone):
    await phone.be(ALICE)
    await phone.write("/bura")
    await phone.sees("round.invite")
    for player in (ALICE, DAN):
        await phone.be(player)
        await phone.tap("Play 10")
    await phone.sees("round.hand", name="Dan")
    assert await phone.sees_picture()
    for player in (DAN, ALICE):
        await phone.be(player)
        await phone.tap("Fold")
    await phone.sees("round.paid", name="Alice", net="−10")
