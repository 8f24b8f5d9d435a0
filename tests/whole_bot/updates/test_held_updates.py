"""Updates that are large, or that Telegram holds back."""

import pytest

from tests.support.delivery import crowd, rested_deal, to_act
from tests.support.play import computer, seated
from tests.support.shell import rows
from tests.support.text import says

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)
by_webhook = pytest.mark.parametrize("receiving", ["webhook"], indirect=True)


@pytest.mark.parametrize("size", [276_000, 500_000])
async def test_a_large_update_jams_neither_its_chat_nor_the_timers(casino, club, ann, bob, size):
    table = await rested_deal(casino, club, ann, bob)
    casino.box.say(bob, club, "x" * size, reply_to=table)
    assert len(casino.box.updates.pending) == 1
    casino.box.say(ann, club, "/bet 10")
    await casino.box.until(lambda: not casino.box.updates.pending)
    await casino.pause()
    assert to_act(club) is bob
    await casino.wait(61)
    assert not casino.box.updates.pending
    assert says(casino.live(club), "move.timeout", name="Bob")


async def chatter(casino, person, seconds):
    for _ in range(seconds * 2):
        casino.box.say(person, casino.box.private(person), "/balance")
        await casino.wait(0.5)


@by_webhook
@pytest.mark.parametrize("clock_error", [0, 3600])
@pytest.mark.parametrize("typed", [False, True], ids=["tapped", "typed"])
async def test_a_move_held_in_telegrams_backoff_outlives_its_turn(
    casino, club, ann, bob, cat, typed, clock_error
):
    casino.clock.error = clock_error
    await rested_deal(casino, club, ann, bob)
    await casino.skip(48)
    casino.box.fail_deliveries(ann, times=5)  # for 30 seconds
    if typed:
        casino.box.say(ann, club, "/bet 10")
    else:
        casino.box.tap(ann, casino.live(club), "Bet 10")
    await chatter(casino, cat, 25)
    assert to_act(club) is ann
    await chatter(casino, cat, 8)
    assert says(casino.live(club), "move.bet", name="Ann", chips=10)


@by_webhook
async def test_the_timers_go_on_once_nothing_is_held(casino, club, ann, bob, cat):
    await rested_deal(casino, club, ann, bob)
    casino.box.fail_deliveries(cat, times=3)
    casino.box.tap(cat, casino.live(club), "My cards")
    await casino.wait(75)
    assert says(casino.live(club), "move.timeout", name="Ann")


@by_webhook
async def test_commands_that_the_bot_has_in_hand_do_not_hold_the_timers(casino, club, ann, bob):
    await rested_deal(casino, club, ann, bob)
    dan = casino.box.user("Dan")
    casino.box.fail_deliveries(dan, times=1)
    await casino.ask(dan, "/help")
    casino.box.faults.delay(0.3, method="sendMessage", rate=1)
    await casino.skip(16)
    for person in crowd(casino, club, 50):
        for command in ("/balance", "/help"):
            casino.box.say(person, casino.box.private(person), command)
            await casino.wait(0.5)
    assert says(casino.live(club), "move.timeout", name="Ann")


@pytest.fixture
async def slow_close(casino, ann, cat):
    """Sends an update whose handling waits for Telegram, in a chat of its own."""
    elsewhere = casino.box.group("Elsewhere", ann, admins=[cat])
    await casino.seat(elsewhere, ann)
    hung = casino.box.faults.hang(method="getChatMember")
    yield lambda: casino.box.say(cat, elsewhere, "/close")
    assert hung.hits == 1


@pytest.mark.parametrize("gap", [0.12, 0.4])
async def test_a_double_tap_on_deal_bets_nothing_though_its_second_half_is_delayed(
    casino, club, slow_close, ann, bob, gap
):
    await casino.seat(club, ann, bob)
    await casino.skip(8)
    table = casino.live(club)
    slow_close()
    await casino.tap_twice(ann, club, "Deal", gap)
    await casino.wait(2)
    assert says(table, "table.pot_only")
    assert to_act(club) is ann
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(1)
    assert to_act(club) is bob


@pytest.mark.parametrize("slow_for", [0.1, 0.3, 0.5, 1.1])
async def test_a_double_tap_is_one_tap_whenever_it_comes_during_a_slow_update(
    casino, club, slow_close, ann, bob, slow_for
):
    await casino.seat(club, ann)
    slow_close()
    await casino.wait(slow_for)
    await casino.tap_twice(ann, club, "Add computer", 0.4)
    await casino.wait(6)
    assert seated(casino.live(club)) == ["Ann", computer(1)]


async def test_no_tap_is_refused_while_another_chat_is_slow(casino, slow_close, bob):
    message = await casino.ask(bob, "/bura")
    slow_close()
    for button in ("Deal", "Fold", "Again", "Fold"):
        tap = casino.box.tap(bob, casino.live(message.chat), button)
        while tap.answer is None or button in casino.live(message.chat).labels:
            await casino.wait(0.05)
        assert tap.answer.text == ""


@pytest.mark.parametrize("left", [2, 0.1])
async def test_a_move_made_in_time_counts_behind_a_slow_admin_check(casino, club, ann, bob, left):
    await rested_deal(casino, club, ann, bob)
    await casino.wait(20)
    [(due_at,)] = rows(casino.path, "SELECT due_at FROM sessions")
    await casino.wait(due_at - casino.clock.now() - left)
    casino.box.faults.delay(3, method="getChatMember", rate=1)
    await casino.say(bob, club, "/close")
    casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(8)
    assert to_act(club) is bob
    assert says(casino.live(club), "table.pot", pot=30)


async def test_a_move_made_in_time_counts_while_the_poller_waits_for_another_chat(
    casino, club, slow_close, ann, bob
):
    await rested_deal(casino, club, ann, bob)
    await casino.wait(20)
    [(due_at,)] = rows(casino.path, f"SELECT due_at FROM sessions WHERE chat = {club.id}")
    await casino.wait(due_at - casino.clock.now() - 0.05)
    slow_close()
    await casino.settle()
    casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(3)
    assert says(casino.live(club), "table.pot", pot=30)


async def test_a_move_typed_in_time_counts_behind_a_slow_admin_check(casino, club, ann, bob, cat):
    await rested_deal(casino, club, ann, bob)
    await casino.wait(20)
    [(due_at,)] = rows(casino.path, "SELECT due_at FROM sessions")
    await casino.wait(due_at - casino.clock.now() - 2)
    casino.box.faults.delay(3, method="getChatMember")
    casino.box.say(bob, club, "/close")
    casino.box.say(ann, club, "/bet 20")
    await chatter(casino, cat, 8)
    assert says(casino.live(club), "table.pot", pot=40)


@by_webhook
async def test_an_earlier_failed_delivery_costs_no_confirmation(casino, club, ann, bob, cat):
    await rested_deal(casino, club, ann, bob)
    casino.box.fail_deliveries(cat, times=1)
    casino.box.say(cat, casino.box.private(cat), "/balance")
    for _ in range(2):
        await casino.wait(3)
        await casino.play(ann, club, "All-in 490")
    await casino.wait(4)
    assert to_act(club) is bob
