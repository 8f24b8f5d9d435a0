import pytest

from tests.support.delivery import busiest, has_a_whole_turn, results, to_act, writes
from tests.support.text import says


async def fail_polls(casino):
    fault = casino.box.faults.server_error(method="getUpdates", rate=1)
    casino.box.updates.end_poll()
    await casino.box.until(lambda: fault.hits)
    return fault


async def hang_polls(casino):
    fault = casino.box.faults.hang(method="getUpdates")
    casino.box.updates.end_poll()
    await casino.box.until(lambda: fault.hits)
    return fault


async def test_the_clock_runs_from_when_a_delayed_turn_is_shown(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.flood(200, chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(200)
    assert await has_a_whole_turn(casino, club, bob)


async def test_the_clock_stands_while_the_turn_hangs_on_its_way(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(200)
    slow.release()
    await casino.box.until(lambda: says(table, "move.bet", name="Ann", chips=10))
    assert await has_a_whole_turn(casino, club, bob)


async def test_showing_an_earlier_turn_does_not_start_the_present_one(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(after=True, chat=club)
    await casino.say(ann, club, "/bet 10")
    await casino.say(bob, club, "/bet 20")
    casino.box.faults.flood(200, chat=club)
    slow.release()
    await casino.wait(200)
    assert await has_a_whole_turn(casino, club, ann)


@pytest.mark.parametrize("down_for", [1, 30, 86400])
async def test_the_clock_starts_afresh_after_the_bot_was_down(casino, club, ann, bob, down_for):
    await casino.deal(club, ann, bob)
    await casino.skip(55)
    await casino.restart(down_for)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_move_sent_while_the_bot_was_down_counts(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.stop()
    casino.box.tap(ann, table, "Bet 10")
    await casino.restart(down_for=120)
    assert await has_a_whole_turn(casino, club, bob)


async def test_a_result_owed_when_the_bot_stopped_is_posted_once(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.flood(30, chat=club)
    await casino.tap(ann, table, "Pass")
    await casino.restart(down_for=30)
    await casino.restart()
    assert club.bot_messages == results(club)
    assert len(results(club)) == 1


async def test_a_table_is_not_idle_for_the_time_the_bot_was_down(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    await casino.restart(down_for=3600)
    await casino.wait(300)
    await casino.play(ann, club, "Deal")
    assert to_act(club) is ann


async def test_the_clock_starts_afresh_after_the_machine_slept(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(55)
    casino.clock.jump(8 * 3600)
    assert await has_a_whole_turn(casino, club, ann)


async def test_the_clock_starts_afresh_after_polls_have_failed(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(40)
    fault = await fail_polls(casino)
    await casino.wait(200)
    assert to_act(club) is ann
    fault.release()
    while not casino.box.listening:
        await casino.wait(0.5)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_move_made_in_time_outlives_a_short_break_in_the_polls(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(58)
    fault = await fail_polls(casino)
    casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(2.5)
    fault.release()
    await casino.wait(5)
    assert to_act(club) is bob


async def test_a_move_made_in_time_outlives_a_backlog_of_other_updates(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob)
    await casino.wait(59)
    casino.box.faults.delay(0.5, method="getUpdates", rate=1)
    for _ in range(500):
        casino.box.say(cat, casino.box.private(cat), "hello", forwarded=True)
    tap = casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(5)
    assert tap.answer.text == ""
    assert to_act(club) is bob


async def test_nobody_is_timed_out_over_a_dead_link_that_looks_like_a_quiet_poll(
    casino, club, ann, bob
):
    await casino.deal(club, ann, bob)
    await casino.skip(40)
    await hang_polls(casino)
    casino.box.faults.drop(rate=1)
    await casino.wait(200)
    casino.box.faults.clear()
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_move_made_in_time_outlives_a_poll_that_hangs(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(50)
    stalled = await hang_polls(casino)
    casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(12)
    stalled.release()
    await casino.wait(1)
    assert to_act(club) is bob


async def test_many_tables_are_all_redrawn_after_an_outage_within_the_budget(casino):
    players = [casino.box.user(f"Player {number}") for number in range(2)]
    await casino.restart(starting_chips=100_000)
    groups = [casino.box.group(f"Group {number}", *players) for number in range(45)]
    for group in groups:
        casino.box.say(players[0], group, "/yurdon")
    for label in ("Join", "Deal"):
        await casino.settle()
        for group in groups:
            casino.box.tap(players[1], casino.live(group), label)
    await casino.settle()
    casino.box.clear_calls()
    await casino.restart(down_for=100, pacing=True)
    await casino.wait(4)
    assert sorted(call.chat_id for call in writes(casino)) == sorted(group.id for group in groups)
    assert busiest(writes(casino), 1) <= 30


async def test_timers_ring_while_polls_come_back_though_telegram_will_not_be_asked(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat)
    casino.box.faults.server_error(502, method="getWebhookInfo", rate=1)
    await casino.wait(70.5)
    assert to_act(club) is bob
