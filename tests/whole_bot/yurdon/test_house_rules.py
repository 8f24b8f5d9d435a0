"""The circle limit, the highest ante, and a change of ante at an open table."""

import pytest

from tests.support.messages import has_ante, is_result, is_running
from tests.support.tables import choose, match_to_the_end, settings_page
from tests.support.text import label, says
from tests.support.tournaments import all_in, stored, wallets

pytestmark = pytest.mark.settings(pictures=False)

BEST, FAIR, WORST = "5♥ 4♥ 3♥", "5♠ 4♠ 3♦", "4♦ 3♣ 3♠"
SHIPPED = pytest.mark.settings(pictures=False, pacing=True, double_tap_ms=500)


async def betting_rules(casino, user, chat):
    [page] = await casino.say(user, chat, "/rules")
    await casino.tap(user, page, label("rules.tab.betting"))
    return page


async def test_the_settings_offer_four_limits_and_only_admins_choose(casino, club, ann):
    menu = await settings_page(casino, ann, club, "circles")
    three, five, ten = (label("settings.circles.value", value=value) for value in (3, 5, 10))
    assert {three, five, f"✓ {ten}", label("settings.circles.0")} <= set(menu.labels)
    assert says(await casino.tap(ann, menu, three), "refused.not_admin")
    menu = await settings_page(casino, ann, club, "max_ante")
    lower = label("settings.max_ante.button", value=10)
    assert says(await casino.tap(ann, menu, lower), "refused.not_admin")
    assert three not in (await casino.ask(ann, "/settings")).labels


@pytest.mark.parametrize("circles", [3, 5, None], ids=["3", "5", "by default 10"])
async def test_the_cards_open_when_everyone_has_had_all_their_turns(
    casino, club, ann, bob, cat, circles
):
    if circles:
        await choose(casino, cat, club, "circles.value", value=circles)
    circles = circles or 10
    await casino.deal(club, ann, bob, cat, cards=[FAIR, BEST, WORST])
    seen = await match_to_the_end(casino, club)

    last = [False] * 3 * (circles - 1) + [True] * 3
    assert [bool(says(text, "table.last_circle")) for text, _ in seen] == last
    assert [labels[:-3] == ["Pass", "Match 10"] for _, labels in seen] == last
    assert casino.live(club).text.count("♥") >= 3
    assert "4♦" in casino.live(club).text
    paid = 10 + 10 * circles
    assert wallets(casino, ann, bob) == [(1000 - paid, 0), (1000 + 2 * paid, 0)]
    assert says(await betting_rules(casino, ann, club), "rules.circles", circles=circles)


async def test_a_typed_raise_is_refused_in_the_last_circle_but_a_show_is_not(
    casino, club, ann, bob, cat
):
    await choose(casino, cat, club, "circles.value", value=3)
    await casino.deal(club, ann, bob)
    await match_to_the_end(casino, club, most=4)
    [question] = await casino.say(ann, club, "/bet 20")
    assert says(question, "refused.last_circle", stake=10)
    await casino.play(ann, club, "Show 10")
    assert is_result(casino.live(club))


async def test_no_limit_is_the_original_game(casino, club, ann, bob, cat):
    await choose(casino, cat, club, "circles.0")
    await casino.deal(club, ann, bob)
    seen = await match_to_the_end(casino, club, most=30)
    assert is_running(casino.live(club))
    assert not any(says(text, "table.last_circle") for text, _ in seen)
    assert says(await betting_rules(casino, ann, club), "rules.no_circles")


async def test_a_hand_keeps_the_limit_that_it_was_dealt_with(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob)
    await choose(casino, cat, club, "circles.value", value=3)
    await casino.restart(pictures=False)
    assert len(await match_to_the_end(casino, club)) == 20
    await casino.play(ann, club, "Deal")
    assert len(await match_to_the_end(casino, club)) == 6


async def test_nobody_opens_a_table_above_the_groups_highest_ante(casino, club, ann, cat):
    await choose(casino, cat, club, "ante.button", value=100)
    await choose(casino, cat, club, "max_ante.button", value=50)
    for person in (ann, cat):
        [refusal] = await casino.say(person, club, "/yurdon 51")
        assert says(refusal, "refused.yurdon_ante", most=50)
    assert has_ante((await casino.say(ann, club, "/yurdon"))[0], 50)


async def test_a_buy_in_is_at_most_a_stack_at_the_highest_ante(casino, club, ann, cat):
    await choose(casino, cat, club, "max_ante.button", value=10)
    assert says((await casino.say(ann, club, "/tournament 501"))[0], "refused.buy_in", most=500)
    assert says((await casino.say(ann, club, "/tournament 500"))[0], "tournament.buy_in")


async def test_a_lower_ceiling_brings_the_open_table_down_to_it(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob, ante=200)
    await choose(casino, cat, club, "max_ante.button", value=50)
    assert says(casino.live(club), "table.new_ante", ante=50)
    await choose(casino, cat, club, "max_ante.auto")
    assert has_ante(casino.live(club), 50)


async def test_a_new_ante_applies_from_the_next_hand_and_the_table_says_so(
    casino, club, ann, bob, cat
):
    table = await casino.deal(club, ann, bob)
    await choose(casino, cat, club, "ante.button", value=25)
    assert has_ante(table, 10)
    assert says(table, "table.new_ante", ante=25)
    result = await all_in(casino, club)
    assert wallets(casino, ann) == [(990, 0)]
    assert says(result, "table.new_ante", ante=25)
    await casino.tap(ann, result, "Deal")
    assert has_ante(casino.live(club), 25)
    assert not says(casino.live(club), "table.new_ante")


@SHIPPED
@pytest.mark.parametrize("changes", [[100], [100, 25]])
async def test_nobody_deals_at_a_new_ante_that_the_table_has_not_shown(
    casino, club, ann, bob, cat, changes
):
    menu = await settings_page(casino, cat, club, "ante")
    await casino.wait(12)
    [table] = await casino.say(ann, club, "/yurdon")
    await casino.tap(bob, table, "Join")
    await casino.wait(5)
    casino.box.faults.flood(retry_after=10, method="editMessageText")
    for ante in changes:
        await casino.tap(cat, menu, label("settings.ante.button", value=ante))
        await casino.wait(1)
    assert has_ante(table, 10)
    assert says(await casino.tap(ann, table, "Deal"), "refused.ante_changed", ante=ante)
    await casino.wait(1)
    assert says(await casino.tap(ann, table, "Deal"), "refused.ante_changed")
    assert stored(casino, club).current is None

    await casino.wait(15)
    assert says(table, "table.new_ante", ante=ante)
    await casino.tap(ann, table, "Deal")
    assert stored(casino, club).current.hand.ante == ante


@SHIPPED
async def test_a_deal_tapped_just_before_the_new_ante_was_shown_deals_nothing(
    casino, club, ann, bob, cat
):
    await casino.seat(club, ann, bob)
    await casino.wait(20)
    table = casino.live(club)
    old = table.button("Deal").data
    await choose(casino, cat, club, "ante.button", value=100)
    await casino.wait(3)
    assert says(await casino.tap_data(ann, table, old), "refused.outdated")
    assert stored(casino, club).current is None


async def test_raise_buttons_scale_with_the_pot(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await casino.say(ann, club, "/bet 1")
    raises = {text for text in casino.live(club).labels if text.startswith("Raise")}
    assert raises == {"Raise 20", "Raise 30", "Raise 60"}
    await casino.play(bob, club, "Raise 20")
    await casino.play(cat, club, "Match 20")
    await casino.play(ann, club, "Match 20")
    raises = {text for text in casino.live(club).labels if text.startswith("Raise")}
    assert raises == {"Raise 50", "Raise 90", "Raise 180"}  # in a pot of 91
