import signal

import pytest

from tests.support.messages import is_result
from tests.support.people import CARD
from tests.support.referee import bura_net, yurdon_score
from tests.support.text import label, says


def cards_in(message, key):
    return CARD.findall(says(message, key)["cards"])


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
async def test_both_games_survive_a_restart_in_mid_hand_and_pay_by_the_rules(
    owner, people, club, ann, bob, cat, how
):
    bot = await owner.start()
    cards = await people.deal(club, ann, bob, cat)
    await people.move(ann, club, "Bet 10")
    await people.move(bob, club, "Raise 20")
    offer = await people.ask(cat, "/bura", "bura.offer")
    for button in ("Ante 20", label("button.bonus", chips=5)):
        await people.tap(cat, offer, button)
    private = offer.chat
    await people.tap(cat, await people.see(private, "bura.offer", ante=20, bonus=5), "Deal")
    hand = await people.see(private, "bura.trump")
    trump, held = says(hand, "bura.trump")["suit"][0], cards_in(hand, "bura.own")
    lead = next(button for button in hand.labels if button.startswith("Lead"))

    await bot.stop(how)
    await owner.start()

    assert await people.chips(cat) == (1000 - 500 - 65, 500 + 65)
    assert await people.cards(club, ann, bob, cat) == cards
    await people.move(cat, club, "Match 20")
    await people.move(ann, club, "Pass")
    await people.move(bob, club, "Show 20")
    result = await people.until(club, is_result)
    assert sorted(CARD.findall(result.text)) == sorted(cards[bob] + cards[cat])
    await people.tap(cat, await people.see(private, "bura.trump"), lead)
    dealer = cards_in(await people.see(private, "bura.dealer"), "bura.dealer")

    pot, margin = 20 + 50 + 30, yurdon_score(cards[bob]) - yurdon_score(cards[cat])
    to_bob = pot if margin > 0 else 0 if margin < 0 else pot // 2
    at_bura = bura_net(trump, held, dealer, CARD.findall(lead), ante=20, bonus=5)
    assert await people.chips(ann) == (1000 - 20, 0)
    assert await people.chips(bob) == (1000 - 50 + to_bob, 0)
    assert await people.chips(cat) == (1000 - 30 + pot - to_bob + at_bura, 0)
    assert (await owner.command("audit")).status == 0


async def test_a_tap_made_while_the_bot_was_down_is_played_when_it_returns(
    owner, box, people, club, ann, bob
):
    bot = await owner.start()
    await people.deal(club, ann, bob)
    await bot.stop()
    box.tap(ann, await people.see_turn(club, ann), "Pass")
    await owner.start()
    await people.see(club, "result.winner", name="Bob", chips=20)
    assert await people.chips(bob) == (1010, 0)
