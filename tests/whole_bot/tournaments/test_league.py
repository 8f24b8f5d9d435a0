import pytest
from openskill.models import PlackettLuce

from tests.support.text import says, says_each
from tests.support.tournaments import all_in, crowd, next_hand, play_through, start

pytestmark = pytest.mark.settings(pictures=False)


async def top(casino, user, chat):
    [message] = await casino.say(user, chat, "/top")
    return message


def league(message):
    """Each line's name and points, best first."""
    _, *rows = message.text.split("\n\n")[0].splitlines()
    return [(name, int(points)) for _, name, points, *_ in map(str.split, rows)]


def rated(*results):
    """By the library alone. Each result gives everyone's place."""
    model, ratings = PlackettLuce(), {}
    for places in results:
        teams = [[ratings.get(name) or model.rating()] for name in places]
        after = model.rate(teams, ranks=list(places.values()))
        ratings |= {name: rating for name, [rating] in zip(places, after, strict=True)}
    points = {name: 1000 + round(20 * rating.ordinal()) for name, rating in ratings.items()}
    return sorted(points.items(), key=lambda item: -item[1])


async def test_ratings_follow_places_from_one_tournament_to_the_next(
    casino, club, ann, bob, cat, dan
):
    first, second = {"Ann": 1, "Bob": 2, "Cat": 3}, {"Dan": 1, "Cat": 2, "Ann": 3}
    await play_through(casino, club, ann, bob, cat)
    assert league(await top(casino, ann, club)) == rated(first)
    ending = await play_through(casino, club, dan, cat, ann)
    assert league(await top(casino, ann, club)) == rated(first, second)
    before, after = dict(rated(first))["Ann"], dict(rated(first, second))["Ann"]
    assert says(ending, "tournament.rating", points=after, change=f"−{before - after}")


async def test_equal_places_are_rated_equally(casino, club, ann, bob, cat):
    await start(casino, club, ann, bob, cat)
    await all_in(casino, club, ann, bob, cat)
    ratings = league(await top(casino, ann, club))
    assert ratings == rated({"Ann": 1, "Bob": 2, "Cat": 2})
    assert ratings[0][1] > ratings[1][1] == ratings[2][1]


async def test_a_buy_in_changes_no_rating(casino, club, ann, bob, cat):
    await play_through(casino, club, ann, bob, cat, buy_in=1000)
    assert league(await top(casino, ann, club)) == rated({"Ann": 1, "Bob": 2, "Cat": 3})


async def test_two_people_make_no_league(casino, club, ann, bob, cat):
    ending = await play_through(casino, club, ann, bob)
    assert not says(ending, "tournament.rating")
    assert says(await top(casino, cat, club), "top.none")


async def test_top_leads_with_the_league_its_titles_and_its_champions(casino, club, ann, bob, cat):
    for order in ((ann, bob, cat), (ann, cat, bob), (bob, ann, cat)):
        await play_through(casino, club, *order)
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    message = await top(casino, cat, club)
    assert says(message, "top.league").start() == 0
    assert says(message, "top.champions").start() < says(message, "top.title").start()
    assert [m["name"] for m in says_each(message, "top.champion", among=3)] == ["Bob", "Ann", "Ann"]
    _, first, second, third = message.text.splitlines()[:4]
    assert says(first, "top.titles", titles=2)
    assert says(second, "top.titles", titles=1)
    assert not says(third, "top.titles")


async def test_top_shows_ten_and_whoever_asks(casino):
    group, people = crowd(casino, 12)
    await start(casino, group, *people)
    await all_in(casino, group, people[0], people[-1])
    await next_hand(casino, group, people[0])
    await all_in(casino, group, *people)
    assert len(league(await top(casino, people[0], group))) == 10
    own = await top(casino, people[-1], group)
    assert [name for name, _ in league(own)][10:] == ["P12"]
    assert "12. P12" in own.text


async def test_each_group_has_a_league_of_its_own(casino, club, ann, bob, cat):
    await play_through(casino, club, ann, bob, cat)
    porch = casino.box.group("Porch", ann, bob, cat)
    assert says(await top(casino, ann, porch), "top.none")
    assert not says(await casino.ask(ann, "/top"), "top.league")


async def test_someone_who_is_forgotten_keeps_their_rating_without_their_name(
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
    await play_through(casino, upgraded, cat, bob, ann)
    expected = rated({"Ann": 1, "Bob": 2, "Cat": 3}, {"Cat": 1, "Bob": 2, "Ann": 3})
    assert league(await top(casino, ann, upgraded)) == expected
