"""Each game is explained where it is first met."""

import pytest

from tests.support.play import deal_bura, last, reply, set_chips, text_only
from tests.support.text import label, says

pytestmark = text_only()


async def test_bura_warns_that_the_dealer_may_lead_before_the_choice(casino, ann, bob):
    assert says(await casino.ask(ann, "/bura"), "bura.pitch")
    at_risk = await deal_bura(casino, ann)
    safe = await deal_bura(casino, bob, ("♥", "9♠ 9♥ 9♦", "3♣ 4♦ 5♠"))
    keys = ("bura.lead_at_risk", "bura.lead_is_yours")
    told = [[key for key in keys if says(hand, key)] for hand in (at_risk, safe)]
    assert told == [[key] for key in keys]


@pytest.mark.parametrize(
    ("language", "points"), [("en", "A=11 10=10 K=4 Q=3 J=2"), ("ru", "Т=11 10=10 К=4 Д=3 В=2")]
)
async def test_a_bura_hand_gives_the_order_and_points_of_the_cards(casino, language, points):
    hand = await deal_bura(casino, casino.box.user("Guest", language))
    assert says(hand, "bura.card_values", language, points=points)


async def test_a_rules_page_starts_its_game(casino, club, ann):
    for chat in (casino.box.private(ann), club):
        rules = await reply(casino, ann, chat, "/rules")
        await casino.tap(ann, rules, label("button.play_yurdon"))
        assert says(last(chat), "table.sitter", number=1, name="Ann")
        await casino.tap(ann, rules, label("rules.tab.payouts"))
        if chat is club:
            assert rules.button(label("button.play_bura")).url.endswith("?start=bura")
        else:
            await casino.tap(ann, rules, label("button.play_bura"))
            assert says(last(chat), "bura.offer")
    assert casino.chips(ann) == (1000, 0)


async def test_an_all_in_player_is_not_told_to_wait_for_a_turn(casino, club, ann, bob, cat):
    set_chips(casino, ann, 30)
    await casino.deal(club, ann, bob, cat)
    await casino.say(ann, club, "/bet 20")
    assert says(await casino.play(ann, club, "Match 20"), "refused.all_in")
    assert says(await reply(casino, ann, club, "/bet 20"), "refused.all_in")
