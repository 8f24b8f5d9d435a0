"""A tournament in play: its deals, antes, pauses, late entries and players who are away."""

import pytest

from games.sessions.yurdon.tournament_clock import NEXT_DEAL_SECONDS
from tests.support.messages import has_ante, is_hand, is_result, is_running, player_to_act
from tests.support.tables import choose
from tests.support.text import label, says
from tests.support.tournaments import (
    all_in,
    chips,
    close,
    crowd,
    join,
    next_hand,
    pass_hands,
    pay_most,
    seats,
    showing,
    start,
    stored,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)

PAUSE, RESUME = label("button.pause"), label("button.unpause")


@pytest.mark.settings(pictures=False, pacing=True, double_tap_ms=500)
async def test_the_next_hand_is_dealt_a_few_seconds_after_the_result_is_shown(
    casino, club, ann, bob
):
    await casino.say(ann, club, "/tournament")
    for person, button in ((bob, "Join"), (ann, "Start")):
        await casino.wait(5)
        await casino.play(person, club, button)
    await casino.wait(5)
    casino.box.faults.flood(retry_after=20, chat=club)
    await casino.play(ann, club, "Pass")
    await casino.pause()
    await casino.wait(20.5)
    assert is_result(casino.live(club))
    await casino.wait(NEXT_DEAL_SECONDS - 1)
    assert is_result(casino.live(club))
    await casino.wait(1)
    assert says(casino.live(club), "tournament.hand", number=2)


async def test_a_result_shows_everyones_chips_and_the_next_ante(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat)
    result = await all_in(casino, club)
    assert says(result, "tournament.standings", chips="Cat 520, Ann 490, Bob 490")
    await next_hand(casino, club)
    assert says(await pass_hands(casino, club, 3), "tournament.next_hand", ante=15)


async def test_asking_for_it_and_a_pause_show_who_is_out_and_the_prizes(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob, cat, buy_in=50)
    await all_in(casino, club, ann, bob)
    await next_hand(casino, club)
    [asked] = await casino.say(bob, club, "/tournament")
    assert says(asked, "tournament.gone", names="Bob")
    assert says(asked, "tournament.prizes", pool="150")
    await casino.play(ann, club, PAUSE)
    paused = await all_in(casino, club)
    assert says(paused, "tournament.gone", names="Bob")
    assert says(paused, "tournament.next_hand", ante=10)


async def test_a_stack_is_up_to_fifty_antes_but_the_table_shows_every_chip(
    casino, club, ann, bob, cat, dan
):
    await start(casino, club, ann, bob, cat, dan)
    await all_in(casino, club, ann, bob)
    await next_hand(casino, club)
    await casino.play(cat, club, "Bet 10")
    await casino.play(dan, club, "Match 10")
    table = casino.live(club)
    assert (player_to_act(table), seats(table)["Ann"]) == (ann, 1010)
    assert "All-in 490" in table.labels
    await pay_most(casino, ann, table)
    assert "Ann all-in 490 (+520)" in casino.live(club).text
    assert says(casino.live(club), "table.aside", most=50)


async def test_anyone_with_a_chip_is_dealt_in_and_is_all_in_from_the_deal(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob, cat, best=bob)
    await casino.say(ann, club, "/bet 489")
    await casino.play(bob, club, "Match 489")
    await casino.play(cat, club, "Pass")
    await casino.play(ann, club, "Pass")
    assert chips(casino, club, ann) == [1]
    table = await next_hand(casino, club, best=ann)
    assert says(table, "table.seat.all_in", name="Ann", chips=1)
    await all_in(casino, club)
    assert chips(casino, club, ann) == [3]


async def test_a_hand_that_is_over_at_the_deal_is_shown_before_the_next(casino, club, ann, bob):
    await start(casino, club, ann, bob, best=bob)
    await casino.say(ann, club, "/bet 489")
    await casino.play(bob, club, "Show 489")
    result = await next_hand(casino, club, best=ann)
    assert says(result, "result.hand", number=2)
    assert chips(casino, club, ann, bob) == [2, 998]
    ending = await next_hand(casino, club, best=bob)
    assert showing(club, "result.hand", number=3)
    assert says(ending, "tournament.champion", name="Bob")


async def test_knock_outs_are_announced_with_their_places(casino, club, ann, bob, cat, dan):
    await start(casino, club, ann, bob, cat, dan)
    await pass_hands(casino, club, 9)  # by when entries have closed
    while all(chips(casino, club, bob)):
        await next_hand(casino, club, ann)
        result = await all_in(casino, club, ann, bob)
    assert says(result, "tournament.out", name="Bob", rank=4)
    assert seats(await next_hand(casino, club)).keys() == {"Ann", "Cat", "Dan"}


async def test_namesakes_keep_their_labels_when_one_is_knocked_out(casino):
    group, (first, second, third) = crowd(casino, 3, name="Sam")
    await start(casino, group, first, second, third, best=third)
    assert says(await all_in(casino, group, first, third), "tournament.out_for_now", name="Sam")
    assert seats(await next_hand(casino, group, third)).keys() == {"Sam 2", "Sam 3"}
    assert says(await all_in(casino, group, second, third), "tournament.champion", name="Sam 3")


@pytest.mark.parametrize("host", ["ann", "cat"])
async def test_a_pause_asked_for_in_mid_hand_takes_effect_after_it(
    casino, club, ann, bob, cat, host
):
    host = {"ann": ann, "cat": cat}[host]
    table = await start(casino, club, ann, bob)
    await casino.tap(host, table, PAUSE)
    assert says(table, "tournament.pausing")
    await all_in(casino, club)
    await casino.wait(300)
    assert says(casino.live(club), "tournament.paused")
    await casino.play(host, club, RESUME)
    assert is_hand(await next_hand(casino, club), 2, 10)


async def test_a_latecomer_pays_the_buy_in_and_plays_from_the_next_hand(
    casino, club, ann, bob, cat
):
    table = await start(casino, club, ann, bob, buy_in=50)
    assert says(table, "tournament.late_entry")
    assert says(await casino.tap(cat, table, "My cards"), "refused.not_in_tournament")
    assert says(await casino.tap(cat, table, "Join"), "seat.confirm_entry", chips=50)
    assert wallets(casino, cat) == [(1000, 0)]
    await casino.tap(cat, table, "Join")
    assert says(table, "table.next_hand", names="Cat")
    assert wallets(casino, cat) == [(950, 50)]
    result = await all_in(casino, club, ann, bob)
    assert says(result, "tournament.out_for_now", name="Bob")
    assert seats(await next_hand(casino, club)) == {"Ann": 990, "Cat": 490}


async def test_entries_close_at_the_third_rise(casino, club, ann, bob, cat, dan):
    await start(casino, club, ann, bob)
    await pass_hands(casino, club, 8)
    table = await next_hand(casino, club)
    assert has_ante(table, 25)
    assert says(table, "tournament.late_entry", minutes="<1")
    await casino.skip(48)
    assert says(await casino.play(cat, club, "Join"), "seat.entered")
    await casino.skip(6)
    assert says(await all_in(casino, club), "tournament.next_hand", ante=40)
    assert says(await casino.play(dan, club, "Join"), "refused.entries_closed")
    assert not says(await next_hand(casino, club), "tournament.late_entry")


async def test_a_tournament_that_is_closing_invites_nobody(casino, club, ann, bob, cat):
    table = await start(casino, club, ann, bob)
    await close(casino, club, cat)
    assert says(await casino.tap(cat, table, "Join"), "refused.entries_closed")
    assert not says(table, "tournament.late_entry")
    assert not says(table, "tournament.rise")


async def test_someone_knocked_out_may_enter_once_more(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat, buy_in=50)
    await all_in(casino, club, ann, bob)
    await join(casino, bob, club)
    assert chips(casino, club, bob) == [500]
    assert wallets(casino, bob) == [(950, 50)]
    await next_hand(casino, club, ann)
    result = await all_in(casino, club, ann, bob)
    assert says(await casino.tap(bob, result, "Join"), "refused.no_more_entries")
    await next_hand(casino, club, ann)
    await all_in(casino, club, ann, cat)
    assert wallets(casino, ann, bob, cat) == [(1100, 0), (950, 0), (950, 0)]


async def test_a_leaver_pays_antes_and_passes_at_once_until_they_join(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat, buy_in=50)
    await casino.say(bob, club, "/leave")
    [told] = await casino.say(bob, club, "/leave")
    assert says(told, "seat.away")
    await casino.play(ann, club, "Bet 10")
    assert player_to_act(casino.live(club)) is cat
    assert says(await all_in(casino, club), "tournament.away", name="Bob", chips=490)
    table = await next_hand(casino, club)
    assert says(table, "table.passed", names="Bob")
    result = await all_in(casino, club)
    assert says(await casino.tap(bob, result, "Join"), "seat.back_in_tournament")
    assert seats(await next_hand(casino, club))["Bob"] == 470
    assert wallets(casino, bob) == [(950, 50)]


async def test_two_timeouts_running_make_a_player_away(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    await casino.wait(61)
    assert stored(casino, club).away == ()
    await next_hand(casino, club)
    await casino.play(bob, club, "Bet 10")
    await casino.wait(61)
    assert says(casino.live(club), "result.away", names="Ann")
    assert says(await next_hand(casino, club), "result.hand", number=3)
    assert chips(casino, club, ann, bob) == [470, 530]


async def test_coming_back_starts_the_count_of_timeouts_afresh(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    await casino.wait(61)
    for button in ("Leave", "Join"):
        await casino.play(ann, club, button)
    await next_hand(casino, club)
    await casino.play(bob, club, "Bet 10")
    await casino.wait(61)
    assert stored(casino, club).away == ()


async def test_it_pauses_while_all_are_away(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    result = await all_in(casino, club)
    for person in (ann, bob):
        await casino.tap(person, result, "Leave")
    await casino.wait(600)
    assert says(casino.live(club), "tournament.all_away")
    assert stored(casino, club).played == 1
    await casino.play(bob, club, "Join")
    assert is_running(await next_hand(casino, club))


async def test_a_tournament_that_everyone_walks_away_from_ends_by_itself(casino, club, ann, bob):
    await start(casino, club, ann, bob, buy_in=50)
    await casino.wait(4000)
    assert says(casino.live(club), "tournament.ended_early_paid")
    assert [sum(column) for column in zip(*wallets(casino, ann, bob), strict=True)] == [2000, 0]


async def test_join_does_not_charge_someone_who_was_knocked_out_while_away_unawares(
    casino, club, ann, bob, cat
):
    table = await start(casino, club, ann, bob, cat, buy_in=50, best=bob)
    await pay_most(casino, ann, table)
    await casino.play(ann, club, "Leave")
    result = await all_in(casino, club, bob)
    assert says(await casino.tap(ann, result, "Join"), "seat.entered")
    assert wallets(casino, ann) == [(950, 50)]
    assert stored(casino, club).away == ()


async def test_the_groups_circles_apply_but_its_ante_does_not(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob)
    result = await all_in(casino, club)
    await choose(casino, cat, club, "ante.button", value=100)
    await choose(casino, cat, club, "circles.value", value=3)
    assert says(result, "tournament.next_hand", ante=10)
    await next_hand(casino, club)
    hand = stored(casino, club).current.hand
    assert (hand.ante, hand.rules.circles) == (10, 3)
