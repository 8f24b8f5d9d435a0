"""A whole season of booked nights, with the settings that ship."""

from collections import Counter, defaultdict
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.sessions.yurdon.state import YURDON
from tests.support.messages import is_running, player_to_act
from tests.support.nights import book, booked, entries, leap_to, play_night, to_entries
from tests.support.stored import history
from tests.support.text import label
from tests.support.tournaments import crowd, league, move_buttons, showing, stored, top

SHIPPED = {"pacing": True, "double_tap_ms": 500}
pytestmark = pytest.mark.settings(**SHIPPED)


async def play_out(casino, group, source, absentee, sore_loser):
    """The absentee never moves. The sore loser, once out, tries to stop everyone else."""
    tried = False
    while not (table := stored(casino, group)).closed:
        live = casino.live(group)
        if sore_loser.id not in table.ids and not tried:
            tried = True
            for _ in range(2):
                casino.box.say(sore_loser, group, "/close")
            if label("button.pause") in live.labels:
                await casino.play(sore_loser, group, "Pause")
        elif is_running(live) and (player := player_to_act(live)) is not absentee:
            moves = move_buttons(live)
            move = max(moves, key=lambda move: move.chips * source.choice([-1, 1, 1]))
            for _ in range(1 + moves[move].startswith("All-in")):
                await casino.tap_data(player, live, move.pack())
                await casino.skip(1)
        await casino.skip(4)


def referee(hands, absentee):
    """Each person's points, from the stored hands alone."""
    chips, went_out = defaultdict(lambda: 500), {}
    for hand in hands:
        for person, net in hand.nets_by_player.items():
            went_out[person] = (hand.played.number, chips[person])
            if person == absentee.id and (
                person in hand.played.unseated or person in hand.played.left
            ):
                went_out.setdefault("away", went_out[person])
            chips[person] += net
    went_out[absentee.id] = went_out.pop("away", went_out[absentee.id])
    [winner] = [p for p in hands[-1].played.ids if p not in hands[-1].knocked_out]
    went_out[winner] = (len(hands) + 1, 0)
    below = {p: sum(other < own for other in went_out.values()) for p, own in went_out.items()}
    return {p: (1 + count) * (2 if p == winner else 1) for p, count in below.items()}, winner


async def deserted_warm_up(casino, group, people):
    """Two start a tournament of their own, and walk off."""
    await leap_to(casino, booked(casino, group).plan.at - 2400)
    await casino.say(people[1], group, "/tournament")
    for person, button in ((people[2], "Join"), (people[1], "Start")):
        await casino.skip(8)
        await casino.play(person, group, button)
    await casino.skip(400)
    assert not stored(casino, group).present


async def gather(casino, group, people, punctual):
    """The rest come half a minute apart, the last of them after the start."""
    await to_entries(casino, group)
    await casino.skip(12)
    for number, person in enumerate(people):
        if number == punctual:
            await leap_to(casino, stored(casino, group).tournament.night.at)
        await casino.skip(30 if number >= punctual else 0)
        await casino.tap(person, entries(group), "Join")
    await leap_to(casino, stored(casino, group).tournament.night.at)
    assert len(stored(casino, group).entrants) == len(people)
    await casino.skip(8)


async def test_thirteen_nights_agree_with_a_referee(casino):
    group, people = crowd(casino, 5, forum=True)
    topic = casino.box.open_topic(group, "Cards")
    admin, sore_loser, *_, absentee = people
    source, starts, sessions = Random(1), [], defaultdict(list)
    await leap_to(casino, datetime(2030, 10, 1, tzinfo=UTC).timestamp())
    await book(casino, group, admin, "thursday 20:00 Berlin quick", topic)
    casino.box.delete_topic(group, topic)
    for night in range(13):
        if night == 6:
            await casino.restart(down_for=3600, **SHIPPED)
        if night == 3:
            await deserted_warm_up(casino, group, people)
        starts.append(
            datetime.fromtimestamp(booked(casino, group).plan.at, ZoneInfo("Europe/Berlin"))
        )
        await gather(casino, group, people, punctual=2 if night % 2 else 5)
        await play_out(casino, group, source, absentee, sore_loser)
        await casino.skip(8)

    assert {(at.weekday(), at.hour) for at in starts} == {(3, 20)}
    assert len({at.utcoffset() for at in starts}) == 2, "the clocks changed"
    for each in history(casino.path):
        if each.game == YURDON:
            sessions[each.session].append(each.record)
    results = [referee(hands, absentee) for hands in sessions.values() if len(hands[0].nets) > 2]
    assert len(results) == len(showing(group, "tournament.champion")) == 13
    wins = Counter(winner for _, winner in results)
    expected = [
        (p.first_name, sum(sorted(points[p.id] for points, _ in results)[-8:]), wins[p.id])
        for p in people
    ]
    await casino.skip(20)
    standings = league(await top(casino, admin, group))
    assert standings == sorted(expected, key=lambda row: (-row[1], -row[2]))

    await play_night(casino, group)  # the first of the next season
    [podium] = showing(group, "league.over", season="Oct–Dec 2030")
    assert league(podium) == standings[:3]
