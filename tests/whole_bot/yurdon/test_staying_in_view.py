"""A table is pinned where it may be, and is posted afresh as it ages."""

import pytest

from handlers.delivery.placing import BURIED_AFTER
from tests.support.delivery import deal_on
from tests.support.messages import but_for_stubs, is_running, player_to_act
from tests.support.tables import calls
from tests.support.tournaments import all_in, crowd, next_hand, start

pytestmark = pytest.mark.settings(pictures=False)

SHIPPED = pytest.mark.settings(pictures=False, pacing=True, double_tap_ms=500)


@pytest.fixture
async def may_pin(casino, club):
    casino.box.promote(casino.box.bot, club)
    await casino.settle()


async def test_the_pin_follows_the_table_silently_until_it_closes(casino, club, may_pin, ann, bob):
    await casino.seat(club, ann, bob)
    assert club.pinned == [casino.live(club)]
    for _ in range(2):
        table = await deal_on(casino, club, ann)
        assert club.pinned == [table]
        await casino.wait(13)  # for the reminder, which is a new message
        assert club.pinned[-1] is casino.live(club)
        result = await all_in(casino, club)
        assert club.pinned[-1] is result
    await casino.say(ann, club, "/close")
    await casino.wait(21)
    assert club.pinned == []
    pins = calls(casino, "pinChatMessage")
    assert {call.params["disable_notification"] for call in pins} == {"true"}
    assert [m for m in club.messages if m.service and "pinned_message" in m.service] == []


async def test_a_tournament_leaves_nothing_pinned(casino, club, may_pin, ann, bob, cat):
    await casino.seat(club, ann)
    assert [await start(casino, club, ann, bob, cat)] == club.pinned
    await all_in(casino, club, ann, bob)
    assert [await next_hand(casino, club, ann)] == club.pinned
    await all_in(casino, club, ann, cat)
    assert club.pinned == []


async def test_peoples_own_pins_are_left_alone(casino, club, may_pin, ann, cat):
    notice = casino.box.say(cat, club, "Thursday at eight")
    casino.box.pin(notice, by=cat)
    await casino.seat(club, ann)
    await casino.say(ann, club, "/close")
    assert club.pinned == [notice]
    assert sum(bool(m.service and "pinned_message" in m.service) for m in club.messages) == 1


@pytest.mark.parametrize("admin", [False, True], ids=["a member", "an admin who may not pin"])
async def test_without_the_right_no_pin_is_tried(casino, club, ann, bob, admin):
    if admin:
        casino.box.promote(casino.box.bot, club, can_pin=False)
        await casino.settle()
    await casino.restart(pictures=False)
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    await casino.play(ann, club, "Deal")
    assert calls(casino, "pinChatMessage", "unpinChatMessage") == []
    assert len(calls(casino, "getChatMember")) == 1


async def test_the_right_is_followed_as_it_is_given_and_taken(casino, club, ann):
    await casino.seat(club, ann)
    casino.box.promote(casino.box.bot, club)
    assert await casino.say(ann, club, "/yurdon") == club.pinned
    casino.box.demote(casino.box.bot, club)
    await casino.say(ann, club, "/yurdon")
    assert len(calls(casino, "pinChatMessage")) == 1


async def test_nothing_is_pinned_in_private(casino, ann):
    await casino.ask(ann, "/yurdon")
    assert calls(casino, "pinChatMessage", "getChatMember") == []


async def test_a_pin_from_before_a_restart_is_still_taken_down(casino, club, may_pin, ann, bob):
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    await casino.restart(pictures=False)
    await casino.play(ann, club, "Deal")
    assert club.pinned == [casino.live(club)]


@pytest.mark.parametrize(("command", "pinned"), [("/yurdon", 1), ("/tournament", 1), ("/close", 0)])
async def test_a_table_that_moves_while_the_bot_asks_its_rights_is_followed(
    casino, club, may_pin, ann, bob, command, pinned
):
    await casino.restart(pictures=False)
    casino.box.faults.delay(3, method="getChatMember")
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    await casino.say(ann, club, command)
    await casino.wait(4)
    assert club.pinned == ([casino.live(club)] if pinned else [])


async def test_a_question_about_rights_that_fails_is_asked_again(casino, club, may_pin, ann):
    await casino.restart(pictures=False)
    casino.box.faults.server_error(502, method="getChatMember")
    await casino.seat(club, ann)
    await casino.wait(1)
    assert [casino.live(club)] == club.pinned


async def test_a_pin_that_is_left_behind_in_the_old_group_is_given_up(casino, club, may_pin, ann):
    casino.box.faults.delay(1, method="pinChatMessage")
    await casino.seat(club, ann)
    casino.box.migrate(club)
    await casino.wait(60)
    assert sum(call.chat_id == club.id for call in calls(casino, "pinChatMessage")) == 1


@SHIPPED
@pytest.mark.parametrize("age", [BURIED_AFTER - 8, BURIED_AFTER + 1])
async def test_a_new_turn_on_an_ageing_message_is_posted_afresh_with_its_mention(
    casino, club, ann, bob, age
):
    await casino.seat(club, ann, bob)
    old = casino.live(club)
    await casino.wait(age - 10)
    await casino.play(ann, club, "Deal")
    await casino.wait(10)
    await casino.play(ann, club, "Bet 10")
    new = casino.live(club)
    assert player_to_act(new) is bob
    assert (new is not old) == (age > BURIED_AFTER)
    assert new is old or new.silent
    await casino.wait(4)
    await casino.play(bob, club, "Match 10")
    await casino.wait(4)
    assert but_for_stubs(club) == [new]


@SHIPPED
async def test_with_no_room_in_the_budget_it_is_edited_instead(casino):
    group, (first, second, *others) = crowd(casino, 20)
    await casino.seat(group, first, second)
    table = casino.live(group)
    await casino.wait(16)
    await casino.play(first, group, "Deal")
    await casino.wait(10)
    for person in others:
        await casino.say(person, group, "/settings")  # each needs a message of its own
    await casino.tap(first, table, "Bet 10")
    await casino.wait(4)
    assert [message for message in group.bot_messages if is_running(message)] == [table]
    assert player_to_act(table) is second


@SHIPPED
async def test_pins_and_fresh_posts_stay_within_telegrams_limits(casino, club, may_pin, ann, bob):
    await casino.seat(club, ann, bob)
    for _ in range(60):
        await casino.wait(4)
        if not is_running(table := casino.live(club)):
            await casino.tap(ann, table, "Deal")
        else:
            move = next(text for text in ("Show 10", "Bet 10") if text in table.labels)
            await casino.tap(player_to_act(table), table, move)
    await casino.wait(120)
    assert [call.method for call in casino.box.calls if call.status == 429] == []
    assert club.pinned == [casino.live(club)]
