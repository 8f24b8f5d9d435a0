"""How much a table says, and how much of it stays in the chat."""

import pytest

from games.sessions.core.delivery_state import UNDEALT_SECONDS
from games.sessions.core.leftovers import SEEN_AFTER
from tests.support.delivery import with_buttons
from tests.support.messages import player_to_act
from tests.support.play import BEST, FAIR, WORST, mention, moves, results
from tests.support.text import says, says_each
from tests.support.tournaments import all_in, crowd, next_hand, start, stored

YURDON = "5♣ 5♦ 5♠"


@pytest.mark.parametrize("tournament", [False, True])
async def test_with_two_of_twelve_left_the_table_and_its_result_are_twelve_lines(
    casino, tournament
):
    group, people = crowd(casino, 12)
    table = await (start if tournament else type(casino).deal)(casino, group, *people)
    await casino.tap(people[0], table, "Bet 10")
    await casino.tap(people[1], table, "Match 10")
    for person in people[2:]:
        await casino.tap(person, table, "Pass")
    assert len(table.text.splitlines()) <= 12
    await casino.wait(21)
    assert len(casino.live(group).text.splitlines()) <= 12, "with its reminder"
    await casino.play(people[0], group, "Show 10")
    result = casino.live(group)
    assert len(result.text.splitlines()) <= 12
    assert len(says_each(result, "result.opened")) == 2


async def test_tips_are_there_only_while_a_newcomer_plays(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob)
    for _ in range(3):
        assert says(table, "table.tips")
        await casino.tap(player_to_act(table), table, "Pass")
        await casino.play(ann, club, "Deal")
        table = casino.live(club)
    assert not says(table, "table.tips")
    await moves(casino, club, (cat, "Join"), (player_to_act(table), "Pass"), (ann, "Deal"))
    assert says(casino.live(club), "table.tips")


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_result_goes_once_seen_and_replaced_but_a_yurdon_stays_as_a_line(
    casino, club, ann, bob, pictures
):
    await casino.restart(pictures=pictures)
    await casino.seat(club, ann, bob)
    for cards in ((BEST, FAIR), (YURDON, WORST), (WORST, FAIR), (YURDON, WORST)):
        casino.randomness.next_yurdon(*cards)
        await casino.play(ann, club, "Deal")
        for move in ("Bet 10", "Show 10"):
            await casino.play(player_to_act(casino.live(club)), club, move)
    await casino.play(ann, club, "Deal")
    assert len(results(club)) == 4, "none has had time to be read"
    await casino.wait(SEEN_AFTER + 1)
    kept, table = club.bot_messages
    assert [m["number"] for m in says_each(kept, "result.kept_yurdon")] == ["2", "4"]
    assert (len(kept.text.splitlines()), with_buttons(club)) == (2, [table])


async def test_a_result_that_nobody_deals_from_comes_to_the_bottom_once(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob)
    chatter = [casino.box.say(cat, club, "Lovely weather") for _ in range(9)]
    await casino.play(ann, club, "Pass")
    await casino.wait(UNDEALT_SECONDS + 1)
    [result] = club.bot_messages
    assert result.id > chatter[-1].id
    assert says(result, "result.winner", name="Bob")
    assert "Deal" in result.labels
    await casino.skip(600)
    assert club.bot_messages == [result]


@pytest.mark.settings(pictures=False)
async def test_a_tournament_of_twelve_leaves_its_knock_outs_and_its_podium(casino):
    group, (winner, *others) = crowd(casino, 12)
    await start(casino, group, winner, *others)
    while not (table := stored(casino, group)).closed:
        await all_in(casino, group, winner, casino.box.users[table.ids[-1]])
        if not stored(casino, group).closed:
            await next_hand(casino, group, winner)
    await casino.skip(60)
    text = "\n".join(message.text for message in group.bot_messages)
    assert len(group.bot_messages) <= 3
    assert len(text.splitlines()) <= 50
    assert text.count("💥") == len(others)
    kept = "".join(message.html for message in group.bot_messages)
    assert all(mention(other, other.first_name) in kept for other in others)
    assert says(group.bot_messages[-1], "tournament.champion")
    page = await casino.ask(winner, "/history")
    await casino.tap(winner, page, page.labels[1])
    assert says(page, "result.winner", name="P1")
