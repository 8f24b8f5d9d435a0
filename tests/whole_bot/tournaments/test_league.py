import pytest

from tests.support.text import says, says_each
from tests.support.tournaments import (
    all_in,
    close,
    crowd,
    league,
    next_hand,
    pass_hands,
    play_through,
    showing,
    start,
    top,
)

pytestmark = pytest.mark.settings(pictures=False)

DAY = 86400


async def test_points_follow_places_and_the_podium_shows_them(casino, club, ann, bob, cat, dan):
    await play_through(casino, club, ann, bob, cat)
    ending = await play_through(casino, club, dan, cat, bob, ann, buy_in=100)
    assert [m["points"][-1] for m in says_each(ending, "tournament.points")] == list("8321")
    message = await top(casino, ann, club)
    assert league(message) == [("Dan", 8, 1), ("Ann", 7, 1), ("Bob", 4, 0), ("Cat", 4, 0)]
    assert says(message, "league.title", season="Jan–Mar 2030", days=82)


async def test_equal_places_share_their_medal_and_their_points(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat)
    await all_in(casino, club, ann, bob, cat)
    message = await top(casino, ann, club)
    assert league(message) == [("Ann", 6, 1), ("Bob", 1, 0), ("Cat", 1, 0)]
    assert message.text.count("🥈") == 2


async def test_only_the_best_eight_count_and_wins_part_equal_totals(casino, club, ann, bob, cat):
    for _ in range(9):
        await play_through(casino, club, ann, bob, cat)
    assert league(await top(casino, ann, club)) == [("Ann", 48, 9), ("Bob", 16, 0), ("Cat", 8, 0)]
    porch = casino.box.group("Porch", ann, bob, cat, dan := casino.box.user("Dan"))
    await play_through(casino, porch, bob, ann, cat)
    for _ in range(2):
        await play_through(casino, porch, cat, ann, dan)
    assert league(await top(casino, ann, porch))[1:3] == [("Bob", 6, 1), ("Ann", 6, 0)]


async def test_two_people_make_no_league(casino, club, ann, bob, cat):
    assert not says(await play_through(casino, club, ann, bob), "tournament.points")
    assert says(await top(casino, cat, club), "top.none")


@pytest.mark.parametrize(("hands", "scores"), [(8, False), (9, True)])
async def test_an_early_end_scores_only_once_entries_have_closed(
    casino, club, ann, bob, cat, hands, scores
):
    await start(casino, club, ann, bob, cat)
    await pass_hands(casino, club, hands)
    await close(casino, club, cat)
    message = await top(casino, ann, club)
    assert [points for _, points, _ in league(message)] == [3] * 3 * scores
    assert not says(message, "top.champions")


async def test_top_keeps_titles_and_champions(casino, club, ann, bob, cat):
    for order in ((ann, bob, cat), (ann, cat, bob), (bob, ann, cat)):
        await play_through(casino, club, *order)
    message = await top(casino, cat, club)
    assert [m["name"] for m in says_each(message, "top.champion", among=3)] == ["Bob", "Ann", "Ann"]
    assert says(message, "league.titles", names="Ann 2, Bob 1")


async def test_top_shows_everyone_who_has_played(casino):
    group, people = crowd(casino, 12)
    await start(casino, group, *people)
    await all_in(casino, group, people[0], people[-1])
    await next_hand(casino, group, people[0])
    await all_in(casino, group, *people)
    assert len(league(await top(casino, people[0], group))) == 12


async def test_in_private_top_gives_the_place_in_each_league(casino, club, ann, bob, cat):
    porch = casino.box.group("<b>Porch", ann, bob, cat)
    assert says(await top(casino, ann, porch), "top.none")
    await play_through(casino, club, ann, bob, cat)
    await play_through(casino, porch, cat, bob, ann)
    own = await casino.ask(ann, "/top")
    assert says(own, "league.own", group="Club", rank=1, among=3, points=6)
    assert says(own, "league.own", group="<b>Porch", rank=3, among=3, points=1)


async def test_a_finished_seasons_podium_is_posted_once_with_the_next_game(
    casino, club, ann, bob, cat
):
    await play_through(casino, club, ann, bob, cat)
    await casino.restart(down_for=90 * DAY, pictures=False)
    message = await top(casino, bob, club)
    assert says(message, "league.quiet")
    assert says(message, "league.past", season="Jan–Mar 2030", names="Ann")
    for command in ("/yurdon", "/close", "/tournament"):
        await casino.say(bob, club, command)
    [podium] = showing(club, "league.over", season="Jan–Mar 2030")
    assert league(podium) == [("Ann", 6, 1), ("Bob", 2, 0), ("Cat", 1, 0)]


async def test_someone_who_is_banned_is_on_no_board(casino, club, ann, bob, cat):
    await play_through(casino, club, ann, bob, cat)
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    await casino.restart(owner_ids=str(cat.id), pictures=False)
    await casino.ask(cat, f"/ban {ann.id}")
    message = await top(casino, bob, club)
    assert "Ann" not in message.text
    assert "🥇 Bob 2" in message.text


async def test_someone_who_is_forgotten_keeps_their_points_without_their_name(
    casino, club, ann, bob, cat
):
    await play_through(casino, club, ann, bob, cat)
    question = await casino.ask(ann, "/forget")
    await casino.tap(ann, question, question.labels[0])
    message = await top(casino, bob, club)
    assert "Ann" not in message.text
    assert len(league(message)) == 3


@pytest.mark.parametrize("new_first", [False, True])
async def test_the_league_moves_to_a_supergroup(casino, club, ann, bob, cat, new_first):
    await play_through(casino, club, ann, bob, cat)
    before = await top(casino, ann, club)
    upgraded = casino.box.migrate(club, new_first=new_first)
    assert (await top(casino, ann, upgraded)).text == before.text
    await play_through(casino, upgraded, cat, ann, bob)
    assert league(await top(casino, ann, upgraded)) == [("Ann", 8, 1), ("Cat", 7, 1), ("Bob", 3, 0)]
