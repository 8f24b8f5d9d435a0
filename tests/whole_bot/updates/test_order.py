"""Updates sent with no `await` between them come in one batch."""

from itertools import cycle, islice

import pytest

from tests.support.messages import but_for_stubs, has_ante, is_live
from tests.support.text import label, says


def open_tables(chat):
    return [message for message in chat.bot_messages if is_live(message)]


@pytest.mark.parametrize("closer", ["opener", "admin"])
async def test_closing_and_opening_in_one_batch_leaves_the_new_table(
    casino, club, ann, cat, closer
):
    await casino.seat(club, ann)
    for text in ("/close", "/yurdon 50"):
        casino.box.say(ann if closer == "opener" else cat, club, text)
    await casino.settle()
    [table] = open_tables(club)
    assert has_ante(table, 50)


@pytest.mark.parametrize("seconds", [0.3, 3])
async def test_a_command_waits_behind_an_admins_slow_close(casino, club, ann, cat, seconds):
    await casino.seat(club, ann)
    slow = casino.box.faults.hang(method="getChatMember")
    for text in ("/close", "/yurdon 50"):
        casino.box.say(cat, club, text)
    await casino.wait(seconds)
    assert slow.hits == 1
    slow.release()
    await casino.settle()
    [table] = open_tables(club)
    assert has_ante(table, 50)


async def test_a_tap_waits_behind_an_admins_slow_close(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob)
    slow = casino.box.faults.hang(method="getChatMember")
    await casino.say(cat, club, "/close")
    tap = casino.box.tap(ann, casino.live(club), "Deal")
    await casino.wait(2)
    slow.release()
    await casino.settle()
    assert says(tap.answer, "refused.game_gone")
    assert casino.chips(ann) == (1000, 0)


async def test_each_chats_updates_take_effect_in_the_order_sent(casino, ann, bob):
    """Any two bets that changed places would be out of turn. They fill more than one batch."""
    groups = [casino.box.group(f"Group {number}", ann, bob) for number in range(3)]
    for group in groups:
        await casino.lift_circle_limit(group)
    tables = [await casino.deal(group, ann, bob, ante=5) for group in groups]
    for player in islice(cycle((ann, bob)), 50):
        for stake, (group, table) in enumerate(zip(groups, tables, strict=True), 1):
            # `/bet1` is read a second time, as `/bet 1`, so it is the slower of the two.
            text = f"/bet{stake}" if player is ann else str(stake)
            casino.box.say(player, group, text, reply_to=table)
    await casino.settle()
    for stake, group in enumerate(groups, 1):
        [table] = but_for_stubs(group)
        assert says(table, "table.pot", pot=10 + 50 * stake)


async def test_one_persons_taps_take_effect_in_the_order_made(casino, club, ann, bob):
    await casino.seat(club, ann)
    table = casino.live(club)
    taps = [casino.box.tap(bob, table, button) for button in ("Join", "Leave") * 10]
    await casino.settle()
    assert [tap.answer.text for tap in taps] == [label("seat.taken"), label("seat.left")] * 10
