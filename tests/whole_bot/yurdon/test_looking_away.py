"""What someone finds when they come back to the chat."""

import pytest

from tests.support import friends
from tests.support.messages import player_to_act
from tests.support.play import BEST, FAIR, as_shipped, last, mention, results, text_only
from tests.support.tables import rung
from tests.support.text import label, says
from tests.support.tournaments import all_in, crowd, join, next_hand, showing, start, stored

pytestmark = text_only()


async def test_a_reminder_is_the_same_table_and_names_who_set_the_stake(casino):
    group, people = crowd(casino, 12)
    table = await casino.deal(group, *people)
    await casino.tap(people[0], table, "Bet 20")
    for person in people[1:-1]:
        await casino.tap(person, table, "Pass")
    before = table.text.splitlines()
    await casino.wait(21)
    reminder = casino.live(group)
    assert says(reminder, "table.reminder", name="P12")
    assert says(reminder, "move.bet", name="P1", left=470, chips=20)
    assert reminder.text.splitlines()[:-2] == before[:-2]
    assert [reminder.text.count(f"P{number}") for number in range(2, 13)] == [1] * 11


@as_shipped()
async def test_the_last_hand_is_told_for_the_whole_of_the_next(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    for person, move in ((ann, "Bet 10"), (bob, "Show 10"), (ann, "Deal"), (bob, "Bet 10")):
        await casino.play(person, club, move)
        await casino.wait(9)
    await casino.wait(30)
    assert not results(club)
    assert says(casino.live(club), "table.last_hand", name="Ann", net="+20")
    assert player_to_act(casino.live(club)) is ann


async def test_a_tie_names_both(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=("5♥ 4♥ 3♥", "5♠ 4♠ 3♠"))
    for person, move in ((ann, "Bet 10"), (bob, "Show 10"), (ann, "Deal")):
        await casino.play(person, club, move)
    assert says(casino.live(club), "table.last_tie", names="Ann, Bob")


@as_shipped()
async def test_a_second_reminder_warns_and_the_lost_seat_stays_told(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    while ann.id in (table := stored(casino, club)).ids or table.played < 4:
        message = casino.live(club)
        if (player := player_to_act(message)) is None:
            await casino.tap(bob, message, "Deal")
        elif player is not ann:
            opens = ann.id in table.current.in_play and "Bet 10" in message.labels
            stays = ann.id in table.current.in_play and "Match 10" in message.labels
            await casino.tap(
                player, message, "Bet 10" if opens else "Match 10" if stays else "Pass"
            )
        await casino.skip(8)
    await casino.skip(60)
    reminders = [text for text in rung(casino, club) if "⏰" in text]
    assert [label("table.seat_at_stake") in text for text in reminders] == [False, True]
    [kept] = showing(club, "result.unseated", names="Ann")
    assert len(kept.text.splitlines()) == 1
    assert mention(ann, "Ann") in kept.html


async def test_a_friend_is_told_why_the_seat_has_gone(casino, ann, bob):
    await friends.deal(casino, ann, bob)
    await casino.wait(61)
    for text in ("Skip", "Deal", "Bet 10"):
        await friends.press(casino, bob, text)
    await casino.wait(61)
    await friends.press(casino, bob, "Skip")
    assert says(last(casino.box.private(ann)), "friends.unseated")
    await friends.press(casino, ann, label("friends.come_back"))
    await friends.press(casino, ann, "Leave")
    assert says(last(casino.box.private(ann)), "friends.left")


async def test_a_knock_out_stays_with_the_second_entry_while_there_is_one(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob, cat, buy_in=50)
    await all_in(casino, club, ann, bob)
    await next_hand(casino, club)
    await casino.wait(9)
    [kept] = showing(club, "tournament.out_for_now", name="Bob")
    assert len(kept.text.splitlines()) == 1
    assert mention(bob, "Bob") in kept.html
    assert says(kept, "tournament.second_entry")
    await join(casino, bob, club)
    await all_in(casino, club)
    await next_hand(casino, club, ann)
    result = await all_in(casino, club, ann, bob)
    assert says(result, "tournament.out_for_now", name="Bob")
    assert not says(result, "tournament.second_entry")


async def test_a_friend_is_invited_to_enter_only_when_out(casino, ann, bob, cat):
    home = casino.box.private(ann)
    await friends.seat(casino, ann, bob, cat)
    await casino.say(ann, home, "/tournament")
    casino.randomness.next_yurdon(BEST, FAIR, "4♦ 3♣ 3♠")
    await friends.press(casino, ann, "Start")
    for person, move in ((ann, "490"), (bob, "490"), (cat, "pass")):
        await casino.wait(1)
        await casino.say(person, casino.box.private(person), move)
    await casino.wait(12)
    assert says(friends.copy(casino, bob), "tournament.late_entry")
    assert showing(casino.box.private(bob), "tournament.second_entry")
    assert not says(friends.copy(casino, ann), "tournament.late_entry")


async def test_a_kick_by_name_mentions_them_and_marks_the_table(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await casino.say(ann, club, "/kick bob")
    [told] = showing(club, "seat.removed_after_hand")
    assert mention(bob, "Bob") in told.html
    assert says(casino.live(club), "table.kicked", names="Bob")
    assert player_to_act(casino.live(club)) is ann
    assert stored(casino, club).ids == [ann.id, cat.id]


@pytest.mark.parametrize(("typed", "known"), [("Bob", True), ("Bo", False), ("Ann", False)])
async def test_a_name_that_is_not_one_rivals_removes_nobody(casino, club, ann, bob, typed, known):
    namesake = casino.box.user("Bob")
    porch = casino.box.group("Porch", ann, bob, namesake)
    await casino.seat(porch, ann, bob, namesake)
    [choice] = await casino.say(ann, porch, f"/kick {typed}")
    assert choice.labels == ["Bob", "Bob 2", "Cancel"]
    assert bool(says(choice, "seat.no_such_name")) != known
    assert len(stored(casino, porch).ids) == 3


async def test_a_kicked_friend_is_told_and_offered_no_way_back(casino, ann, bob):
    await friends.deal(casino, ann, bob)
    await casino.say(ann, casino.box.private(ann), "/kick Bob")
    assert says(friends.copy(casino, bob), "table.kicked", names="Bob")
    assert "Join" not in friends.copy(casino, bob).labels
    await friends.press(casino, ann, "Pass")
    told = last(casino.box.private(bob))
    assert says(told, "friends.kicked")
    assert told.labels == []
