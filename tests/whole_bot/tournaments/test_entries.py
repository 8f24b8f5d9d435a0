"""Opening a tournament, and everything before its start."""

import pytest

from tests.support.messages import is_running
from tests.support.play import set_chips
from tests.support.text import label, says
from tests.support.tournaments import (
    all_in,
    crowd,
    enter,
    seats,
    showing,
    start,
    stored,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)


async def test_entries_open_with_join_leave_three_lengths_and_start(casino, club, ann):
    entries = await enter(casino, club, ann)
    assert entries.labels[-7:] == [
        "Quick",
        "Normal",
        "Long",
        "Join",
        "Rules",
        "Leave",
        "Start",
    ]
    assert entries.button("Normal").style == "success"
    assert says(entries, "tournament.entered", taken=1, names="Ann")
    assert says(entries, "tournament.free")


@pytest.mark.parametrize(("length", "minutes"), [("quick", 1), ("long", 7)])
async def test_the_length_sets_when_the_ante_rises(casino, club, ann, bob, length, minutes):
    entries = await enter(casino, club, ann, bob)
    assert says(await casino.tap(bob, entries, label(f"length.{length}")), "refused.not_host")
    await casino.tap(ann, entries, label(f"length.{length}"))
    assert says(entries, "tournament.length", length=label(f"length.{length}"))
    await casino.tap(ann, entries, "Start")
    assert says(casino.live(club), "tournament.rise", ante=15, minutes=minutes)


@pytest.mark.parametrize("host", ["ann", "cat"])
async def test_start_is_for_the_opener_or_an_admin(casino, club, ann, bob, cat, host):
    entries = await enter(casino, club, ann, bob)
    assert says(await casino.tap(bob, entries, "Start"), "refused.not_host")
    await casino.tap({"ann": ann, "cat": cat}[host], entries, "Start")
    assert is_running(casino.live(club))


@pytest.mark.parametrize("starter", ["opener", "first seat"])
async def test_the_opener_need_not_play_and_the_first_seat_then_stands_in(
    casino, club, ann, bob, dan, starter
):
    entries = await enter(casino, club, ann, bob, dan)
    await casino.tap(ann, entries, "Leave")
    assert says(await casino.tap(dan, entries, "Start"), "refused.not_host")
    await casino.tap(ann if starter == "opener" else bob, entries, "Start")
    assert seats(casino.live(club)).keys() == {"Bob", "Dan"}


async def test_an_admin_who_posts_as_the_group_opens_one_without_entering(casino, club, cat):
    [entries] = await casino.say(cat, club, "/tournament 50", anonymous=True)
    assert stored(casino, club).tournament.entrants == ()
    await casino.tap(cat, entries, entries.labels[-4])
    assert wallets(casino, cat) == [(950, 50)]


async def test_it_takes_two_to_start_and_sixteen_at_most(casino):
    group, (first, *others, last) = crowd(casino, 17)
    entries = await enter(casino, group, first)
    assert says(await casino.tap(first, entries, "Start"), "refused.needs_two")
    for other in others:
        await casino.tap(other, entries, "Join")
    assert says(await casino.tap(last, entries, "Join"), "refused.table_full", most=16)
    await casino.tap(first, entries, "Start")
    assert len(seats(casino.live(group))) == 16


async def test_someone_who_is_broke_plays_with_the_same_chips_as_anyone(casino, club, ann, bob):
    set_chips(casino, ann, 90_000)
    set_chips(casino, bob, 0)
    table = await start(casino, club, ann, bob)
    assert seats(table) == {"Ann": 490, "Bob": 490}
    assert wallets(casino, ann, bob) == [(90_000, 0), (0, 0)]


async def test_a_buy_in_is_paid_on_joining_and_counts_as_in_play(casino, club, ann, bob):
    entries = await enter(casino, club, ann, buy_in=50)
    assert says(await casino.tap(bob, entries, "Join for 50"), "seat.entered_paid", chips=50)
    assert says(await casino.tap(bob, entries, "Join for 50"), "refused.already_entered")
    assert says(entries, "tournament.buy_in", buy_in=50, pool=100)
    balance = await casino.ask(bob, "/balance")
    assert says(balance, "chips.balance", free=950)
    assert says(balance, "chips.held", in_play=50)


async def test_a_buy_in_is_returned_on_leaving_before_the_start(casino, club, ann, bob):
    entries = await enter(casino, club, ann, bob, buy_in=50)
    assert says(await casino.tap(bob, entries, "Leave"), "seat.left_refunded")
    assert wallets(casino, ann, bob) == [(950, 50), (1000, 0)]
    assert says(entries, "tournament.buy_in", pool=50)


async def test_leaving_the_group_or_being_removed_returns_the_buy_in(casino, club, ann, bob, dan):
    await enter(casino, club, ann, bob, dan, buy_in=50)
    casino.box.leave(dan, club)
    [choice] = await casino.say(ann, club, "/kick")
    await casino.tap(ann, choice, "Bob")
    assert wallets(casino, bob, dan) == [(1000, 0), (1000, 0)]
    assert stored(casino, club).ids == [ann.id]


async def test_nobody_is_removed_from_a_tournament_that_has_started(casino, club, ann, bob):
    await enter(casino, club, ann, bob)
    [choice] = await casino.say(ann, club, "/kick")
    await casino.tap(ann, showing(club, "tournament.title")[-1], "Start")
    assert says(await casino.tap(ann, choice, "Bob"), "refused.already_started")


async def test_nobody_enters_without_the_buy_in(casino, club, ann, bob):
    set_chips(casino, ann, 49)
    set_chips(casino, bob, 49)
    entries = await enter(casino, club, ann, buy_in=50)
    assert says(
        await casino.tap(bob, entries, "Join for 50"), "refused.buy_in_short", needed=50, free=49
    )
    assert not says(entries, "tournament.entered")
    assert says(club.bot_messages[-1], "tournament.not_entered", needed=50, free=49)


@pytest.mark.parametrize("typed", ["-5", "1.5", "999999999"])
async def test_a_buy_in_that_is_no_allowed_amount_opens_nothing(casino, club, ann, typed):
    [answer] = await casino.say(ann, club, f"/tournament {typed}")
    assert says(answer, "refused.buy_in")


async def test_entries_wait_an_hour_and_are_called_off_with_refunds(casino, club, ann, bob):
    await enter(casino, club, ann, buy_in=50)
    await casino.wait(1800)
    await casino.play(bob, club, "Join for 50")
    await casino.wait(1795)
    assert wallets(casino, ann, bob) == [(950, 50), (950, 50)]
    await casino.wait(10)
    assert says(casino.live(club), "tournament.called_off_paid")
    assert wallets(casino, ann, bob) == [(1000, 0), (1000, 0)]
    assert says(await casino.ask(ann, "/history"), "history.none")


async def test_closing_before_the_start_returns_the_buy_ins(casino, club, ann, bob):
    await enter(casino, club, ann, bob, buy_in=50)
    [closed] = await casino.say(ann, club, "/close")
    assert says(closed, "tournament.called_off_paid")
    assert wallets(casino, ann, bob) == [(1000, 0), (1000, 0)]


@pytest.mark.parametrize("command", ["/tournament", "/tournament 70", "/yurdon", "/yurdon 25"])
async def test_asking_again_shows_the_open_tournament(casino, club, ann, bob, command):
    await enter(casino, club, ann, buy_in=50)
    [entries] = await casino.say(bob, club, command)
    assert says(entries, "tournament.buy_in", buy_in=50, pool=50)
    assert bool(says(entries, "tournament.in_the_way")) == command.startswith("/yurdon")
    assert bool(says(entries, "tournament.other_buy_in")) == (command == "/tournament 70")
    assert club.bot_messages == [entries]


async def test_asking_for_a_table_at_the_tournaments_own_ante_is_still_explained(casino, club, ann):
    await enter(casino, club, ann)
    [entries] = await casino.say(ann, club, "/yurdon 10")
    assert says(entries, "tournament.in_the_way")


@pytest.mark.parametrize("host", ["ann", "cat"])
async def test_a_tables_opener_or_an_admin_replaces_it_between_hands(
    casino, club, ann, bob, cat, host
):
    host = {"ann": ann, "cat": cat}[host]
    await casino.deal(club, ann, bob)
    [refusal] = await casino.say(host, club, "/tournament")
    assert says(refusal, "refused.hand_running")
    await all_in(casino, club)
    [refusal] = await casino.say(bob, club, "/tournament")
    assert says(refusal, "refused.table_in_the_way")

    closed, entries = await casino.say(host, club, "/tournament")
    assert says(closed, "table.closed.replaced")
    assert says(closed, "table.total", name="Bob", net="+10")
    assert says(entries, "tournament.entered", taken=1, names=host.first_name)
    assert wallets(casino, ann, bob) == [(990, 0), (1010, 0)]


@pytest.mark.parametrize("talk", ["for 6 players", "на 6 человек"])
async def test_a_head_count_is_no_buy_in(casino, club, ann, talk):
    [entries] = await casino.say(ann, club, f"/tournament {talk}")
    assert says(entries, "tournament.free")
