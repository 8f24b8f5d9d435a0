"""Someone who is short is told the one step that works now."""

import pytest

from tests.support.messages import is_hand
from tests.support.play import (
    RUBBISH,
    deal_bura,
    last,
    moves,
    play_bura,
    reply,
    set_chips,
    spend_daily,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()

DAILY, RESUME = label("button.daily"), label("button.resume")
STEPS = ("claim", "lower", "wait", "finish.bura", "finish.yurdon", "finish.group")


def steps(shown):
    return [step for step in STEPS if says(shown, f"advice.{step}")]


@pytest.mark.parametrize("way", ["button", "command", "command in a group"])
async def test_after_daily_the_offer_is_up_to_date_and_deals(casino, club, ann, way):
    set_chips(casino, ann, 0)
    offer = await casino.ask(ann, "/bura 20")
    assert steps(offer) == ["claim"]
    if way == "button":
        assert says(await casino.tap(ann, offer, DAILY), "chips.daily", chips=200)
    else:
        await casino.say(ann, offer.chat if way == "command" else club, "/daily")
    assert says(offer, "bura.balance", chips=200)
    assert (steps(offer), DAILY in offer.labels) == ([], False)
    await casino.tap(ann, offer, "Deal")
    assert casino.chips(ann) == (140, 60)


@pytest.mark.parametrize(("chips", "ante"), [(6, 2), (100, 32), (599, 198)])
async def test_the_largest_affordable_ante_is_a_button(casino, ann, chips, ante):
    await spend_daily(casino, ann, leaving=chips, top_ups=True)
    offer = await casino.ask(ann, "/bura 200")
    assert steps(offer) == ["lower"]
    assert "/daily" not in offer.text
    await moves(casino, offer.chat, (ann, label("button.lower", chips=ante)), (ann, "Deal"))
    assert casino.chips(ann) == (chips - 3 * ante, 3 * ante)


async def test_daily_is_not_advised_when_it_pays_too_little_for_this_ante(casino, ann):
    set_chips(casino, ann, 300)
    assert steps(await casino.ask(ann, "/bura 200")) == ["lower"]


async def test_when_only_the_bonus_is_too_much_the_button_drops_it(casino, ann):
    await spend_daily(casino, ann, leaving=64, top_ups=True)
    offer = await casino.ask(ann, "/bura 20 5")
    await moves(casino, offer.chat, (ann, label("button.lower_no_bonus", chips=20)), (ann, "Deal"))
    assert casino.chips(ann) == (4, 60)


async def test_at_the_least_ante_with_nothing_to_claim_the_wait_is_given(casino, ann):
    await spend_daily(casino, ann, leaving=5, top_ups=True)
    casino.clock.jump(20 * 60)
    offer = await casino.ask(ann, "/bura 2")
    for shown in (offer, await casino.tap(ann, offer, "Deal")):
        assert steps(shown) == ["wait"]
        assert says(shown, "advice.wait", minutes=40)
    assert offer.labels[0] == "✓ Ante 2"
    casino.clock.jump(40 * 60)
    assert says(await casino.ask(ann, "/daily"), "chips.top_up", chips=95)


async def test_the_wait_ends_at_midnight_if_that_comes_first(casino, ann):
    casino.clock.jump(12 * 3600 - 600)
    await spend_daily(casino, ann, leaving=0, top_ups=True)
    assert says(await casino.ask(ann, "/bura"), "advice.wait", minutes=10)


async def test_chips_in_a_private_hand_are_one_tap_away(casino, ann):
    await spend_daily(casino, ann, leaving=300)
    chat = (await casino.ask(ann, "/yurdon")).chat
    await casino.play(ann, chat, "Deal")
    offer = await casino.ask(ann, "/bura 20")
    assert says(offer, "advice.finish.yurdon", in_play=300)
    await casino.tap(ann, offer, RESUME)
    await casino.tap(ann, last(chat), "Pass")
    assert says(offer, "bura.balance", chips=290)
    assert steps(offer) == []


async def test_chips_in_a_bura_hand_or_at_a_groups_table_are_named(casino, club, ann, bob, cat):
    for user in (ann, bob):
        await spend_daily(casino, user, leaving=300)
    await deal_bura(casino, ann, stakes="100")
    assert steps(await casino.ask(ann, "/yurdon")) == ["finish.bura"]
    await casino.deal(club, bob, cat)
    offer = await casino.ask(bob, "/bura")
    assert (steps(offer), RESUME in offer.labels) == (["finish.group"], False)


async def test_a_result_that_leaves_too_little_for_again_gives_the_step(casino, ann):
    await spend_daily(casino, ann, leaving=60)
    result = await play_bura(casino, ann, "Lead 7♠", RUBBISH)
    assert says(result, "advice.claim", chips=100)
    await moves(casino, result.chat, (ann, DAILY), (ann, "Again"))
    assert casino.chips(ann) == (40, 60)


async def test_a_private_table_lowers_its_ante_and_does_not_say_to_deal_until_then(casino, ann):
    await spend_daily(casino, ann, leaving=151)
    table = await casino.ask(ann, "/yurdon 100")
    assert steps(table) == ["lower"]
    assert not says(table, "table.ready_private")
    await casino.tap(ann, table, label("button.lower", chips=75))
    assert says(table, "table.ready_private")
    await casino.tap(ann, table, "Deal")
    assert is_hand(table, 1, 75)


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("where", ["group", "private"])
async def test_after_daily_the_table_no_longer_says_sits_out(
    casino, club, ann, bob, cat, where, running
):
    set_chips(casino, cat, 5)
    await (casino.deal if running else casino.seat)(club, ann, bob)
    table = casino.live(club)
    assert steps(await casino.tap(cat, table, "Join")) == ["claim"]
    assert says(table, "table.sits_out", name="Cat")
    await casino.say(cat, club if where == "group" else casino.box.private(cat), "/daily")
    assert not says(table, "table.sits_out")
    assert DAILY not in table.labels


async def test_a_groups_table_gives_each_short_player_their_own_step(casino, club, ann, bob, cat):
    set_chips(casino, bob, 0)
    await spend_daily(casino, cat, leaving=1, top_ups=True)
    await casino.seat(club, ann, bob, cat)
    table = casino.live(club)
    lines = {line.partition(":")[0]: steps(line) for line in table.text.splitlines() if steps(line)}
    assert lines == {"Bob": ["claim"], "Cat": ["wait"]}
    assert not says(table, "table.ready")
    await casino.tap(bob, table, DAILY)
    assert says(table, "table.ready")


async def test_chips_won_elsewhere_bring_a_table_up_to_date(casino, club, ann, bob):
    set_chips(casino, bob, 60)
    hand = await deal_bura(casino, bob)
    await casino.seat(club, ann, bob)
    assert says(casino.live(club), "table.sits_out", name="Bob")
    await casino.tap(bob, hand, "Lead 10♥ Q♥")
    assert not says(casino.live(club), "table.sits_out")


async def test_balance_advises_daily_only_when_it_will_pay(casino, club, ann):
    assert says(await reply(casino, ann, club, "/balance"), "chips.daily_ready", chips=200)
    await casino.ask(ann, "/daily")
    assert "/daily" not in (await reply(casino, ann, club, "/balance")).text


async def test_an_older_deal_button_stakes_the_lower_ante_that_was_typed_since(casino, ann):
    offer = await casino.ask(ann, "/bura")
    set_chips(casino, ann, 5)
    casino.box.faults.flood(5, chat=offer.chat)
    await casino.say(ann, offer.chat, "/bura 8")
    set_chips(casino, ann, 100)
    assert not (await casino.tap(ann, offer, "Deal")).text
    assert casino.chips(ann) == (76, 24)
