"""The day's ten hands, and one person's attempt at them."""

import sqlite3
from contextlib import closing
from random import SystemRandom
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.sandbox import Sandbox
from games.odds.values import chance_to_lose, values
from games.sessions.core.randomness import Randomness
from tests.support.casino import Casino
from tests.support.challenge import answer, finish, hand_on, named, next_day, number, ranked
from tests.support.play import cards_in, set_chips
from tests.support.simulation import FakeClock
from tests.support.text import label, says, says_each

pytestmark = pytest.mark.settings(pictures=False)


async def all_hands(casino, user):
    message = await casino.ask(user, "/challenge")
    reviews = await answer(casino, user, message, [0] * 10)
    return [hand_on(review) for review in reviews]


async def test_everyone_has_the_same_ten_hands_all_day_and_others_the_next(casino, ann, bob):
    today = await all_hands(casino, ann)
    await casino.restart(down_for=12 * 3600 - 60, pictures=False)
    assert await all_hands(casino, bob) == today
    assert len(set(today)) == 10
    await next_day(casino)
    assert not set(await all_hands(casino, ann)) & set(today)


async def test_nothing_stored_the_day_before_foretells_the_hands(casino, ann, tmp_path):
    """Two copies of one database, each run with the randomness that ships, part ways."""
    assert isinstance(Randomness().source, SystemRandom)
    await finish(casino, ann)
    found = []
    for name in ("first.db", "second.db"):
        with (
            closing(sqlite3.connect(casino.path)) as db,
            closing(sqlite3.connect(tmp_path / name)) as copy,
        ):
            db.backup(copy)
        clock = FakeClock()
        async with Sandbox(now=clock.true_time, sleep=clock.sleep) as box:
            box.start_ids_after(1000)
            twin = Casino(box, clock, Randomness(), tmp_path / name)
            await twin.start(pictures=False)
            await next_day(twin)
            found.append(await all_hands(twin, box.user("Eve", id=777)))
            await twin.stop()
    assert found[0] != found[1]


@pytest.mark.settings(pictures=True)
async def test_it_all_happens_in_one_message_with_pictures_and_no_chips(casino, ann):
    set_chips(casino, ann, 0)
    message = await casino.ask(ann, "/challenge")
    pictures = {message.photo}
    for count in range(1, 11):
        assert says(message, "challenge.title", number=count, hands=10)
        assert sorted(message.labels) == sorted(
            [*ranked(message), label("button.rules")]
        )  # so no Hint
        # The foot, where Next was, is harmless to a slow double tap.
        assert message.buttons[-1][0].text == label("button.rules")
        assert not says(message, "challenge.best")
        await casino.wait(3)
        await answer(casino, ann, message, [count % 2])
        pictures.add(message.photo)
    assert casino.box.private(ann).bot_messages == [message]
    assert len(pictures - {None}) == 11
    assert casino.chips(ann) == (0, 0)
    assert says(await casino.ask(ann, "/history"), "history.none")
    assert not says(await casino.ask(ann, "/stats"), "stats.totals")


async def test_each_review_says_what_was_best_and_what_each_choice_is_worth(casino, ann):
    message = await casino.ask(ann, "/challenge")
    for pick in [0, 1, -1, 0, 2, 1, 0, -1, 1, 2]:
        trump, cards = hand_on(message)
        worths = values(trump, cards)
        [review] = await answer(casino, ann, message, [pick])
        assert bool(says(review, "challenge.right")) == (pick == 0)
        other = "challenge.yours" if pick else "challenge.next_best"
        for key, (choice, worth) in (("challenge.best", worths[0]), (other, worths[pick or 1])):
            line = review[says(review, key, choice=named(choice)).end() :].splitlines()[1]
            stated = says(line, "challenge.lead_worth" if choice else "challenge.fold_worth")
            assert abs(number(stated["average"]) - 100 * worth) <= 0.5
            if choice:
                lost = chance_to_lose(trump, cards, choice)
                assert abs(int(stated["percent"]) - 100 * lost) <= 0.5


@pytest.mark.parametrize("seed", range(3))
async def test_the_costs_add_up_as_they_are_shown(casino, ann, seed):
    casino.randomness.source.seed(seed)
    message, total = await casino.ask(ann, "/challenge"), 0
    for review in await answer(casino, ann, message, [1, -1] * 5):
        stated = (
            says(line, "challenge.lead_worth") or says(line, "challenge.fold_worth")
            for line in review.splitlines()
        )
        best, own = (number(found["average"]) for found in stated if found)
        assert says(review, "challenge.wrong", cost=best - own)
        total += best - own
    assert says(message, "challenge.cost", cost=total)


async def test_the_end_gives_the_score_and_a_line_to_share_that_spoils_nothing(casino, ann):
    ending = await finish(casino, ann, right=7)
    assert says(ending, "challenge.score", right=7, hands=10)
    assert says(ending, "challenge.streak", days=1)
    shared = parse_qs(urlsplit(ending.button(label("button.share")).url).query)
    [line], [link] = shared["text"], shared["url"]
    assert says(line, "challenge.share", right=7, hands=10)
    assert line.endswith("🟩" * 7 + "🟥" * 3)
    assert line in ending.text
    assert not cards_in(ending.text)
    assert link == f"https://t.me/{casino.box.bot.username}?start=challenge"


async def test_there_is_one_attempt_a_day(casino, ann):
    first = await casino.ask(ann, "/challenge")
    best, wrong, *_ = ranked(first)
    better = first.button(best).data
    await casino.tap(ann, first, wrong)
    assert says(await casino.tap_data(ann, first, better), "refused.outdated")
    again = await casino.ask(ann, "/challenge")
    assert says(again, "challenge.wrong")
    assert casino.box.private(ann).bot_messages == [again]
    await casino.tap(ann, again, "Next")
    await answer(casino, ann, again, [0] * 9)
    assert says(await casino.ask(ann, "/challenge"), "challenge.score", right=9)


@pytest.mark.settings(pictures=False, pacing=True, double_tap_ms=500)
async def test_only_the_first_answer_counts_while_the_screen_is_behind(casino, ann):
    message = await casino.ask(ann, "/challenge")
    best, wrong, *_ = ranked(message)
    casino.box.faults.flood(retry_after=5, method="editMessageText")
    await casino.tap(ann, message, wrong)
    await casino.wait(1)
    assert says(await casino.tap(ann, message, best), "refused.outdated")
    await casino.wait(6)
    await casino.tap_twice(ann, message.chat, "Next", 0.3)
    await casino.pause()
    assert "Fold" in message.labels
    assert says(message, "challenge.title", number=2)
    assert "🟥" in message.text


async def test_topics_and_being_forgotten_give_no_second_attempt(casino, ann):
    await finish(casino, ann, right=3)
    question = await casino.ask(ann, "/forget")
    await casino.tap(ann, question, question.labels[0])
    chat = casino.box.private(ann)
    topic = casino.box.open_topic(chat, "Again")
    [message] = await casino.say(ann, chat, "/challenge", thread=topic)
    assert message.thread == topic
    assert says(message, "challenge.score", right=3)


async def test_a_clock_that_slips_back_over_midnight_gives_no_second_attempt(casino, ann):
    await next_day(casino)
    await finish(casino, ann, right=3)
    for casino.clock.error in (-60, 0):
        assert says(await casino.ask(ann, "/challenge"), "challenge.score", right=3)


async def test_it_survives_a_restart(casino, ann):
    message = await casino.ask(ann, "/challenge")
    await answer(casino, ann, message, [0, 1, 0])
    await casino.restart(pictures=False)
    await casino.tap(ann, message, ranked(message)[0])
    await casino.restart(pictures=False)
    await casino.tap(ann, message, "Next")
    await answer(casino, ann, message, [0] * 6)
    assert says(message, "challenge.score", right=9)


async def test_one_begun_before_midnight_can_be_finished_and_counts_for_its_own_day(
    casino, ann, bob
):
    hands = await all_hands(casino, bob)
    message = await casino.ask(ann, "/challenge")
    await answer(casino, ann, message, [0] * 5)
    await next_day(casino)
    assert [hand_on(text) for text in await answer(casino, ann, message, [1] * 5)] == hands[5:]
    assert says(message, "challenge.share", day="Jan 9", right=5)
    ending = await finish(casino, ann)
    assert says(ending, "challenge.streak", days=2)
    assert says(ending, "challenge.rank", rank=1, among=1)
    assert casino.box.private(ann).bot_messages == [message, ending]


async def test_one_finished_after_midnight_does_not_say_to_wait_for_new_hands(casino, ann):
    message = await casino.ask(ann, "/challenge")
    await next_day(casino)
    await answer(casino, ann, message, [0] * 10)
    assert not says(message, "challenge.tomorrow")
    assert not says(message, "challenge.rank")  # which speaks of today
    assert "/challenge" in message.text


async def test_yesterdays_buttons_do_not_answer_todays_hands(casino, ann):
    old = await casino.ask(ann, "/challenge")
    fold = old.button("Fold").data
    await next_day(casino)
    new = await casino.ask(ann, "/challenge")
    assert not old.buttons
    assert says(await casino.tap_data(ann, new, fold), "refused.outdated")
    assert not says(new, "challenge.best")


async def test_a_bura_hand_and_a_table_go_on_beside_it(casino, ann):
    hand = await casino.ask(ann, "/bura 10")
    await casino.tap(ann, await casino.ask(ann, "/yurdon"), "Deal")
    message = await casino.ask(ann, "/challenge")
    before = casino.chips(ann)
    assert says(await casino.ask(ann, "20"), "table.pot_only")  # which is waiting for her
    assert casino.chips(ann) == before
    await casino.tap(ann, hand, "Fold")
    await answer(casino, ann, message, [0])
    assert len(says_each(message, "challenge.title", number=2)) == 1


async def test_the_command_after_midnight_resumes_one_under_way(casino, ann):
    await answer(casino, ann, await casino.ask(ann, "/challenge"), [0] * 9)
    await next_day(casino)
    message = await casino.ask(ann, "/challenge")
    await answer(casino, ann, message, [0])
    assert says(message, "challenge.score", right=10)
    assert says(await finish(casino, ann), "challenge.streak", days=2)


@pytest.mark.settings(pictures=True)
async def test_one_under_way_follows_a_change_of_language_or_pictures(casino, ann):
    message = await casino.ask(ann, "/challenge")
    menu = await casino.ask(ann, "/settings")
    for choice in ("Text only", "Русский"):
        await casino.tap(ann, menu, choice)
    casino.box.delete(menu)
    await casino.tap(ann, message, "Fold")
    review = casino.live(message.chat)
    assert says(review, "challenge.best", "ru")
    assert review.photo is None
