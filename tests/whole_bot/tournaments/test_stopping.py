"""Pausing, ending early and staying away."""

import pytest

from games.sessions.yurdon.transitions import PAUSE_SECONDS
from tests.support.messages import is_running, player_to_act
from tests.support.text import says
from tests.support.tournaments import (
    all_in,
    chips,
    close,
    crowd,
    join,
    league,
    next_hand,
    pass_hands,
    showing,
    start,
    stored,
    top,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)


async def test_the_opener_cannot_end_it_once_knocked_out(casino, club, ann, bob, dan):
    await start(casino, club, ann, bob, dan, best=bob)
    await all_in(casino, club, ann, bob)
    for _ in range(2):
        [reply] = await casino.say(ann, club, "/close")
        assert says(reply, "refused.not_still_in")
    assert not stored(casino, club).closing


async def test_more_than_half_of_those_present_end_it(casino):
    group, (_, *people) = crowd(casino, 6)
    await start(casino, group, *people)
    await all_in(casino, group)
    await casino.play(people[0], group, "Pause")
    await casino.say(people[4], group, "/leave")
    for person, needed in ((people[0], 2), (people[0], 2), (people[1], 1)):
        [reply] = await casino.say(person, group, "/close")
        assert says(reply, "ending.needs_more", needed=needed)
    assert says((await casino.say(people[4], group, "/close"))[0], "refused.not_still_in")
    await casino.say(people[2], group, "/close")
    assert says(casino.live(group), "tournament.ended_early")


async def test_a_wish_to_end_it_lapses(casino, club, ann, bob, dan):
    await start(casino, club, ann, bob, dan)
    await casino.say(ann, club, "/close")
    await casino.restart(down_for=601, pictures=False)
    [reply] = await casino.say(bob, club, "/close")
    assert says(reply, "ending.needs_more", needed=1)


@pytest.mark.parametrize("anonymous", [False, True])
async def test_an_admin_is_told_what_it_will_do_and_the_hand_in_progress_counts(
    casino, club, ann, bob, cat, dan, anonymous
):
    await start(casino, club, ann, bob, dan, buy_in=100, best=bob)
    for key in ("ending.confirm", "ending.after_hand"):
        [reply] = await casino.say(cat, club, "/close", anonymous=anonymous)
        assert says(reply, key)
    await all_in(casino, club, ann, bob)
    assert wallets(casino, ann, bob, dan) == [(900, 0), (1102, 0), (998, 0)]


async def test_a_third_place_that_was_announced_keeps_its_prize(casino):
    group, people = crowd(casino, 8)
    first, second, third, *rest = people
    await start(casino, group, *people, buy_in=100)
    await pass_hands(casino, group, 9)
    for losers in (rest, [third]):
        await next_hand(casino, group, first)
        await all_in(casino, group, first, *losers)
        while any(chips(casino, group, *losers)):
            await next_hand(casino, group, first)
            await all_in(casino, group, first, *losers)
    assert showing(group, "tournament.out", name="P3", rank=3)
    await close(casino, group, first)
    free = [chips - 900 for chips, _ in wallets(casino, first, second, third)]
    assert (free[2], sum(free)) == (160, 800)
    assert 400 > free[0] > free[1] > 240


async def test_each_player_pauses_twice_and_a_hand_is_dealt_between_pauses(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob)
    for number, pauser in enumerate((ann, ann, bob, cat, cat, cat), 1):
        await all_in(casino, club)
        if pauser is bob:
            assert says(await casino.play(ann, club, "Pause"), "refused.no_more_pauses")
        await casino.play(pauser, club, "Pause")
        await casino.skip(30)
        assert says(casino.live(club), "tournament.paused")
        await casino.play(bob, club, "Resume")
        assert stored(casino, club).current.number == number + 1


async def test_someone_who_is_not_in_it_neither_pauses_nor_resumes(casino, club, ann, bob, dan):
    await start(casino, club, ann, bob)
    await all_in(casino, club)
    assert says(await casino.play(dan, club, "Pause"), "refused.not_still_in")
    await casino.play(ann, club, "Pause")
    assert says(await casino.play(dan, club, "Resume"), "refused.not_still_in")


async def test_a_pause_ends_after_ten_minutes(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    await all_in(casino, club)
    await casino.play(ann, club, "Pause")
    await casino.skip(PAUSE_SECONDS - 4)
    assert not is_running(casino.live(club))
    await casino.skip(8)
    assert is_running(casino.live(club))


async def test_coming_and_going_cannot_hold_the_table(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    await all_in(casino, club)
    await casino.say(bob, club, "/leave")
    for _ in range(12):
        for _ in range(2):
            await casino.say(ann, club, "/leave")
        if not stored(casino, club).closed:
            await join(casino, ann, club)
    assert stored(casino, club).closed


async def test_muting_the_bot_again_and_again_holds_a_hand_for_an_hour_in_all(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob, cat)
    for _ in range(2):
        casino.box.mute_bot(club, by=cat)
        await casino.skip(1900)
        casino.box.unmute_bot(club)
        await casino.settle()
    assert says(casino.live(club), "tournament.ended_early")


async def test_someone_who_enters_and_leaves_at_once_is_last(casino):
    group, people = crowd(casino, 5)
    *players, absent = people
    await start(casino, group, *people, buy_in=100)
    for _ in range(2):
        await casino.say(absent, group, "/leave")
    await all_in(casino, group)
    await next_hand(casino, group, players[0])
    await all_in(casino, group, *players)
    while not stored(casino, group).closed:
        await next_hand(casino, group, players[0])
        await all_in(casino, group, *players)
    assert league(await top(casino, absent, group))[-1] == ("P5", 1, 0)
    assert wallets(casino, absent) == [(900, 0)]


async def test_no_place_is_named_while_a_latecomer_could_change_it(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat)
    result = await all_in(casino, club, ann, cat)
    assert says(result, "tournament.out_for_now", name="Cat")
    assert not says(result, "tournament.out")


async def test_a_second_entry_is_free_for_someone_with_an_empty_wallet(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat, buy_in=1000)
    await all_in(casino, club, ann, cat)
    assert says(await casino.play(cat, club, "Join"), "seat.entered")
    assert (chips(casino, club, cat), wallets(casino, cat)) == ([500], [(0, 1000)])


async def test_a_tournament_played_alone_waits_for_ever_for_a_chat_that_is_blocked(casino, ann):
    chat = (await casino.ask(ann, "/tournament")).chat
    await casino.play(ann, chat, "Start")
    casino.box.faults.error(403, "Forbidden: bot was blocked by the user", chat=chat, rate=1)
    await casino.tap(ann, casino.live(chat), "Pass")
    await casino.skip(4000)
    casino.box.faults.clear()
    await casino.say(ann, chat, "/tournament")
    await casino.play(ann, chat, "Resume")
    assert player_to_act(casino.live(chat)) is ann


async def test_everyone_may_be_away_for_an_hour_in_all(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    for _ in range(2):
        for person in (bob, bob, ann, ann):
            await casino.say(person, club, "/leave")
        await casino.skip(1900)
        if not stored(casino, club).closed:
            await join(casino, ann, club)
    assert says(casino.live(club), "tournament.ended_early")


async def test_an_admins_second_close_counts_after_the_next_deal(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob)
    await all_in(casino, club)
    await casino.say(cat, club, "/close")
    await next_hand(casino, club)
    [reply] = await casino.say(cat, club, "/close")
    assert says(reply, "ending.after_hand")
