"""Restarts, topics, supergroup upgrades and chats that cannot be reached."""

import pytest

from tests.support.messages import is_result, player_to_act
from tests.support.text import label, says
from tests.support.tournaments import (
    all_in,
    chips,
    crowd,
    enter,
    favour,
    next_hand,
    seats,
    start,
    stored,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)


async def test_a_tournament_survives_a_restart_at_every_stage(casino, club, ann, bob, cat):
    await enter(casino, club, ann, bob, cat, buy_in=50)
    await casino.restart(pictures=False)
    favour(casino, club, ann)
    await casino.play(ann, club, "Start")
    await casino.restart(down_for=7200, pictures=False)
    assert player_to_act(casino.live(club)) is ann
    await all_in(casino, club, ann, cat)
    await casino.restart(down_for=7200, pictures=False)
    assert is_result(casino.live(club))
    assert seats(await next_hand(casino, club, ann)) == {"Ann": 1000, "Bob": 480}
    await all_in(casino, club, ann, bob)
    await casino.restart(pictures=False)
    assert says(casino.live(club), "tournament.champion", name="Ann")
    assert wallets(casino, ann, bob, cat) == [(1100, 0), (950, 0), (950, 0)]


async def test_a_pause_outlasts_an_outage_by_long_enough_to_resume(casino, club, ann, bob):
    await start(casino, club, ann, bob)
    await casino.tap(ann, await all_in(casino, club), label("button.pause"))
    await casino.restart(down_for=7200, pictures=False)
    await casino.wait(300)
    await casino.play(ann, club, label("button.unpause"))
    assert says(await next_hand(casino, club), "tournament.hand", number=2)


async def test_each_topic_has_its_own_tournament_and_they_share_the_league(casino):
    forum, people = crowd(casino, 3, forum=True)
    left, right = (casino.box.open_topic(forum, name) for name in ("Left", "Right"))
    await start(casino, forum, *people, buy_in=10, thread=left)
    await start(casino, forum, *people, buy_in=20, best=people[1], thread=right)
    assert wallets(casino, people[0]) == [(970, 30)]
    for thread, winner in ((left, "P1"), (right, "P2")):
        ending = await all_in(casino, forum, *people, thread=thread)
        assert says(ending, "tournament.champion", name=winner)
    assert {message.thread for message in forum.bot_messages} == {left, right}
    await casino.tap(people[2], ending, label("button.another"))
    assert says(casino.live(forum, right), "tournament.buy_in", buy_in=20)
    [top] = await casino.say(people[0], forum, "/top")
    assert top.text.count(label("league.wins", wins=1)) == 2


@pytest.mark.parametrize("new_first", [False, True])
@pytest.mark.parametrize("stage", ["entries", "hand", "result"])
async def test_a_tournament_moves_to_a_supergroup(casino, club, ann, bob, cat, stage, new_first):
    await enter(casino, club, ann, bob, cat, buy_in=50)
    favour(casino, club, ann)
    if stage != "entries":
        await casino.play(ann, club, "Start")
    if stage == "result":
        await all_in(casino, club, ann, cat)
    upgraded = casino.box.migrate(club, new_first=new_first)
    await casino.settle()
    if stage == "entries":
        await casino.play(ann, upgraded, "Start")
    if stage == "result":
        await next_hand(casino, upgraded, ann)
    assert says(await all_in(casino, upgraded, ann, bob, cat), "tournament.champion", name="Ann")
    assert wallets(casino, ann) == [(1100, 0)]
    [top] = await casino.say(ann, upgraded, "/top")
    assert says(top, "top.champion", name="Ann", among=3)


async def test_nothing_is_dealt_while_the_chat_cannot_see_it(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob)
    await all_in(casino, club)
    casino.box.mute_bot(club, by=cat)
    await casino.wait(1800)
    assert (stored(casino, club).played, stored(casino, club).current) == (1, None)
    casino.box.unmute_bot(club, by=cat)
    await casino.settle()
    assert says(await next_hand(casino, club), "tournament.hand", number=2)


async def test_an_hour_out_of_reach_settles_the_hand_and_ends_it_early(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat, buy_in=100, best=cat)
    casino.box.remove_bot(club, by=cat)
    await casino.wait(3595)
    assert wallets(casino, ann) == [(900, 100)]
    await casino.wait(10)
    held = chips(casino, club, ann, bob, cat)
    assert held[2] == 490  # the best cards, but she shut the bot out
    assert sum(held) == 1500
    assert wallets(casino, ann, bob, cat) == [(900 + each // 5, 0) for each in held]
    casino.box.add_bot(club, by=cat)
    await casino.settle()
    assert any(says(message, "tournament.ended_early_paid") for message in club.bot_messages)


async def test_entries_in_a_chat_that_is_lost_are_refunded(casino, club, ann, bob):
    await enter(casino, club, ann, bob, buy_in=100)
    casino.box.remove_bot(club)
    await casino.wait(3605)
    assert wallets(casino, ann, bob) == [(1000, 0), (1000, 0)]
