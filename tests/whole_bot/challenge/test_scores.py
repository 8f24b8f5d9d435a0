"""Places, streaks, and scores posted to a group."""

import pytest

from tests.support.challenge import answer, finish, next_day
from tests.support.text import label, says, says_each

pytestmark = pytest.mark.settings(pictures=False)

POST = label("button.post_score")


async def posted(casino, user, chat):
    """The scores in the group's /top."""
    [top] = await casino.say(user, chat, "/top")
    return [(m["name"], int(m["right"])) for m in says_each(top, "top.score", hands=10)]


async def test_a_place_goes_by_right_answers_then_by_cost_and_names_nobody(casino, ann, bob, cat):
    dan, eve = casino.box.user("Dan"), casino.box.user("Eve")
    await finish(casino, ann, right=6)
    await finish(casino, bob, right=7, wrong=-1)
    await finish(casino, cat, right=7)
    await finish(casino, dan, right=7)
    await casino.ask(eve, "/challenge")  # and goes no further
    for person, rank in ((cat, 1), (dan, 1), (bob, 3), (ann, 4)):
        ending = await casino.ask(person, "/challenge")
        assert says(ending, "challenge.rank", rank=rank, among=4)
        assert not any(name in ending.html for name in ("Ann", "Bob", "Cat", "Dan", "Eve", "tg:"))
    assert says(await casino.ask(ann, "/top"), "top.none_private")


async def test_a_streak_counts_days_running_and_stats_keeps_it(casino, ann):
    async def kept(days, longest):
        return says(await casino.ask(ann, "/stats"), "stats.streak", days=days, longest=longest)

    assert not says(await casino.ask(ann, "/stats"), "stats.streak")
    for days in (1, 2, 3):
        assert says(await finish(casino, ann, right=0), "challenge.streak", days=days)
        await next_day(casino)
    assert await kept(3, 3)
    await answer(casino, ann, await casino.ask(ann, "/challenge"), [0] * 9)
    await next_day(casino)
    assert await kept(0, 3)
    await next_day(casino)  # until then it could be finished
    ending = await finish(casino, ann)
    assert says(ending, "challenge.streak", days=1)
    assert says(ending, "challenge.perfect")
    assert await kept(1, 3)


async def test_in_a_group_it_gives_the_link(casino, club, ann):
    [invitation] = await casino.say(ann, club, "/challenge")
    assert says(invitation, "challenge.invitation")
    link, payload = invitation.button(label("button.play_challenge")).url.split("?start=")
    assert link == f"https://t.me/{casino.box.bot.username}"
    assert says(await casino.ask(ann, f"/start {payload}"), "challenge.title", number=1)


async def test_top_shows_todays_scores_of_those_who_posted_them_there(casino, club, ann, bob, cat):
    porch = casino.box.group("Porch", ann, bob, cat)
    for person, right in ((ann, 6), (bob, 8), (cat, 9)):
        await finish(casino, person, right)
    [invitation] = await casino.say(cat, club, "/challenge")
    assert await posted(casino, cat, club) == []
    for person in (ann, bob):
        await casino.tap(person, invitation, POST)
    assert says(club.bot_messages[-1], "challenge.posted", name="Bob", right=8, hands=10)
    assert await posted(casino, cat, club) == [("Bob", 8), ("Ann", 6)]
    assert await posted(casino, cat, porch) == []

    upgraded = casino.box.migrate(club)
    assert await posted(casino, cat, upgraded) == [("Bob", 8), ("Ann", 6)]
    await next_day(casino)
    await finish(casino, ann)
    assert await posted(casino, cat, upgraded) == []


async def test_only_a_finished_score_is_posted_and_only_once(casino, club, ann):
    [invitation] = await casino.say(ann, club, "/challenge")
    message = await casino.ask(ann, "/challenge")
    await answer(casino, ann, message, [0] * 9)
    assert says(await casino.tap(ann, invitation, POST), "refused.no_score")
    await answer(casino, ann, message, [0])
    await casino.tap(ann, invitation, POST)
    assert says(await casino.tap(ann, invitation, POST), "refused.score_posted")
    assert len(club.bot_messages) == 2


async def test_posting_does_not_bring_back_a_forgotten_name(casino, club, ann, bob):
    await finish(casino, ann)
    question = await casino.ask(ann, "/forget")
    await casino.tap(ann, question, question.labels[0])
    [invitation] = await casino.say(bob, club, "/challenge")
    await casino.tap(ann, invitation, POST)
    assert "Ann" not in club.bot_messages[-1].text
    assert await posted(casino, bob, club) == [(label("names.nameless"), 10)]
