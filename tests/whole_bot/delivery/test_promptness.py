from itertools import cycle, islice

import pytest

from tests.support.delivery import (
    crowd,
    floods,
    methods,
    rested_deal,
    results,
    to_act,
    writes,
)
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True)


async def spend_the_burst(casino, chat, visitor):
    for label in ("Join", "Leave") * 3:
        await casino.play(visitor, chat, label)
    await casino.wait(3.9)


async def test_with_budget_to_spare_a_move_is_drawn_at_once(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    await casino.tap(ann, table, "Bet 10")
    await casino.tap(bob, table, "Match 10")
    assert says(table, "move.match", name="Bob", chips=10)
    assert [call.time for call in writes(casino, club)] == [casino.clock.now()] * 2


async def test_with_budget_to_spare_a_command_is_answered_at_once(casino, club, ann, bob):
    await rested_deal(casino, club, ann, bob)
    [reply] = await casino.say(bob, club, "/balance")
    assert says(reply, "chips.balance")


@pytest.mark.parametrize("spam", [None, "/balance", "/yurdon", "/bet 0", "/settings", "stale tap"])
async def test_each_move_is_drawn_within_four_seconds_whatever_is_spammed(
    casino, club, ann, bob, cat, spam
):
    table = await rested_deal(casino, club, ann, bob)
    stale = table.button("Pass").data
    for player, following in islice(cycle([(ann, bob), (bob, ann)]), 12):
        moved_at = casino.clock.now()
        await casino.say(player, club, "/bet 10")
        while to_act(club) is not following:
            assert casino.clock.now() - moved_at < 4
            if spam == "stale tap":
                casino.box.tap_data(cat, casino.live(club), stale)
            elif spam:
                casino.box.say(cat, club, spam)
            await casino.wait(0.9999)
    assert floods(casino) == []


async def test_chatter_leaves_a_call_in_hand_for_the_table(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    for person in crowd(casino, club, 12):
        casino.box.say(person, club, "/help")
    await casino.wait(9)
    await casino.tap(ann, table, "Bet 10")
    assert says(casino.live(club), "move.bet", name="Ann", chips=10)


async def test_however_fast_people_tap_a_redraw_follows_within_four_seconds(casino, club, ann, bob):
    await casino.seat(club, ann)
    tapped_at = []
    for label in ("Join", "Leave") * 40:
        await casino.play(bob, club, label)
        tapped_at.append(casino.clock.now())
        await casino.wait(0.3)
    await casino.wait(4)
    drawn_at = [call.time for call in writes(casino, club)]
    assert max(min(at for at in drawn_at if at >= tap) - tap for tap in tapped_at) < 4


async def test_a_result_and_the_next_deal_each_show_within_four_seconds(
    casino, club, ann, bob, cat
):
    await rested_deal(casino, club, ann, bob)
    await spend_the_burst(casino, club, cat)
    for played, player in enumerate((ann, bob, ann), 1):
        await casino.play(player, club, "Pass")
        await casino.wait(3.95)
        assert says(results(club)[-1], "result.hand", number=played)
        await casino.play(ann, club, "Deal")
        await casino.wait(3.95)
        assert says(casino.live(club), "table.hand", number=played + 1)
        assert to_act(club)


async def test_a_move_costs_one_group_call(casino, club, ann, bob, cat):
    table = await rested_deal(casino, club, ann, bob, cat)
    await casino.tap(ann, table, "Bet 10")
    await casino.say(bob, club, "/bet 20")
    await casino.wait(8)
    await casino.say(cat, club, "20", reply_to=table)
    await casino.tap(ann, table, "Pass")
    await casino.wait(15)
    assert methods(casino, club) == ["editMessageText"] * 4


async def test_a_refused_tap_costs_no_group_call(casino, club, ann, bob, cat):
    table = await rested_deal(casino, club, ann, bob)
    passing = table.button("Pass").data
    await casino.tap(bob, table, "Pass")
    await casino.tap(cat, table, "My cards")
    await casino.tap(ann, table, "Bet 10")
    await casino.tap_data(ann, table, passing)
    await casino.wait(10)
    assert methods(casino, club) == ["editMessageText"]


async def test_a_double_tap_costs_one_group_call(casino, club, ann, bob):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.tap(ann, table, "Bet 10")
    casino.box.tap(ann, table, "Bet 10")
    await casino.wait(10)
    assert methods(casino, club) == ["editMessageText"]


async def test_the_computers_moves_share_the_redraw_of_the_move_before(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    for label in ("Add computer", "Add computer", "Deal"):
        await casino.play(ann, club, label)
    await casino.wait(16)
    await casino.play(ann, club, "Bet 10")
    casino.box.clear_calls()
    await casino.play(bob, club, "Match 10")
    await casino.wait(10)
    assert len(writes(casino, club)) == 1
    assert says(casino.live(club), "move.match", name="Bob", chips=10)
    assert to_act(club) is ann
