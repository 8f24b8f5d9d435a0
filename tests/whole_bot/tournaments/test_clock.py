"""The ante rises by a clock, which counts only the time in which people could play."""

import pytest

from tests.support import friends
from tests.support.messages import has_ante, player_to_act
from tests.support.text import says
from tests.support.tournaments import all_in, close, join, next_hand, pass_hands, start, stored

pytestmark = pytest.mark.settings(pictures=False)


async def test_a_rise_is_announced_and_takes_effect_at_the_next_deal(casino, club, ann, bob, cat):
    table = await start(casino, club, ann, bob, cat)
    assert says(table, "tournament.rise_short", ante=15, minutes=3)
    assert says(table, "tournament.late_entry", minutes=9)
    await pass_hands(casino, club, 2)
    await next_hand(casino, club)
    for move in ("Bet 10", "Match 10"):
        await casino.skip(32)
        await casino.play(player_to_act(casino.live(club)), club, move)
    assert has_ante(casino.live(club), 10)
    assert says(casino.live(club), "tournament.risen", ante=15)
    assert says(await all_in(casino, club), "tournament.next_hand", ante=15)
    assert has_ante(await next_hand(casino, club), 15)


async def test_entries_close_when_the_third_rise_takes_effect(casino, club, ann, bob, cat, dan):
    await start(casino, club, ann, bob)
    await pass_hands(casino, club, 8)
    await next_hand(casino, club)
    for move in ("Bet 25", "Match 25"):
        await casino.skip(32)
        await casino.play(player_to_act(casino.live(club)), club, move)
        if move == "Bet 25":
            assert says(casino.live(club), "tournament.late_entry", minutes="<1")
    assert stored(casino, club).tournament.clock > 540
    assert has_ante(casino.live(club), 25)
    assert says(casino.live(club), "tournament.last_entry", ante=40)
    assert says(await join(casino, cat, club), "seat.entered")
    assert says(await all_in(casino, club), "tournament.next_hand", ante=40)
    assert says(await join(casino, dan, club), "refused.entries_closed")


async def test_quick_hands_do_not_hurry_it(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    for _ in range(20):
        await all_in(casino, club)
        assert has_ante(await next_hand(casino, club), 10)
    assert stored(casino, club).tournament.clock == pytest.approx(140, abs=1)


async def pause(casino, club, ann, bob):
    await casino.play(ann, club, "Pause")
    await casino.skip(300)
    await casino.play(bob, club, "Resume")


async def all_away(casino, club, ann, bob):
    for person in (ann, bob):
        await casino.play(person, club, "Leave")
    await casino.skip(300)
    for person in (ann, bob):
        await casino.play(person, club, "Join")


async def down(casino, club, ann, bob):
    await casino.restart(down_for=300, pictures=False)


async def asleep(casino, club, ann, bob):
    casino.clock.jump(300)


async def muted(casino, club, ann, bob):
    casino.box.mute_bot(club, by=ann)
    for _ in range(10):
        await casino.skip(30)
        await casino.say(ann, club, "/tournament")
    casino.box.unmute_bot(club)


async def flooded(casino, club, ann, bob):
    casino.box.faults.flood(retry_after=300, chat=club)
    await casino.skip(304)


@pytest.mark.parametrize("stop", [pause, all_away, down, asleep, muted, flooded])
async def test_it_stands_still(casino, club, ann, bob, stop):
    await start(casino, club, ann, bob)
    await pass_hands(casino, club, 1)
    await stop(casino, club, ann, bob)
    await casino.skip(12)
    await all_in(casino, club)
    state = stored(casino, club)
    assert state.played >= 2
    assert 54 < state.tournament.clock < 54 + 12 + 20


async def test_against_computers_a_hand_counts_as_half_a_minute(casino, ann):
    chat = (await casino.ask(ann, "/tournament quick")).chat
    await casino.play(ann, chat, "Start")
    assert says(casino.live(chat), "tournament.rise_at_hand", ante=15, number=4)
    await casino.skip(200)
    while (table := stored(casino, chat)).played < 4:
        assert table.tournament.clock == 30 * table.played
        assert table.ante == (10 if table.played < 3 else 15)
        await (casino.play(ann, chat, "Pass") if table.current else next_hand(casino, chat))


async def test_someone_who_is_away_cannot_pause(casino, club, ann, bob, dan):
    await start(casino, club, ann, bob, dan)
    await all_in(casino, club)
    await casino.play(bob, club, "Leave")
    assert says(await casino.play(bob, club, "Pause"), "refused.not_still_in")


@pytest.mark.parametrize(("minutes", "warned"), [(8, True), (9, False)])
async def test_closing_before_entries_close_warns_that_nobody_scores(
    casino, club, ann, bob, cat, dan, minutes, warned
):
    await start(casino, club, ann, bob, dan)
    await pass_hands(casino, club, minutes)
    for person in (cat, ann):
        [reply] = await casino.say(person, club, "/close")
        assert bool(says(reply, "ending.no_points")) == warned


async def test_stalling_the_last_hand_scores_no_points(casino, club, ann, bob, cat, dan):
    await start(casino, club, ann, bob, dan)
    await pass_hands(casino, club, 8)
    await next_hand(casino, club)
    await close(casino, club, cat)
    for _ in range(2):
        await casino.skip(40)
        await casino.play(player_to_act(casino.live(club)), club, "Pass")
    state = stored(casino, club)
    assert state.closed
    assert state.tournament.clock > 540
    assert not any(says(shown, "tournament.points") for shown in club.bot_messages)


async def test_friends_are_told_of_no_admin(casino, ann, bob):
    await friends.seat(casino, ann, bob)
    await casino.say(ann, casino.box.private(ann), "/tournament")
    await casino.say(bob, casino.box.private(bob), "/tournament 70")
    assert says(friends.copy(casino, bob), "tournament.other_buy_in_friends")
    await friends.press(casino, ann, "Start")
    await casino.say(bob, casino.box.private(bob), "/close")
    assert not any("admin" in shown.text for shown in casino.box.private(bob).bot_messages)
