from tests.support.messages import but_for_stubs
from tests.support.play import (
    BEST,
    FAIR,
    free,
    last,
    mention,
    moves,
    results,
    text_only,
    to_act,
)
from tests.support.text import label, says
from tests.support.tournaments import stored

TURN = 6

pytestmark = text_only(turn_seconds=TURN)


async def test_a_third_of_a_turn_brings_one_reminder_with_a_mention(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.wait(1.7)
    assert club.bot_messages == [table]
    await casino.wait(0.7)
    old, reminder = club.bot_messages
    assert (old, old.labels) == (table, [])
    assert label("table.reminder", name=mention(ann, "Ann")) in reminder.html
    assert not reminder.silent
    await casino.wait(3.3)
    assert club.bot_messages == [table, reminder]
    await casino.tap(ann, reminder, "Bet 10")
    assert but_for_stubs(club) == [reminder]
    assert not says(reminder, "table.reminder")


async def test_the_countdown_costs_no_edits(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    assert f'<tg-time unix="{int(casino.clock.now()) + TURN}"' in table.html
    assert says(table, "table.countdown", seconds=TURN)
    edits = table.edits
    await casino.wait(1.7)
    assert table.edits == edits


async def test_running_out_of_time_is_a_pass(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await casino.wait(TURN - 0.3)
    assert not results(club)
    await casino.wait(0.7)
    assert says(last(club), "move.timeout", name="Ann")
    assert stored(casino, club).ids == [ann.id, bob.id]
    assert free(casino, ann, bob) == [990, 1010]


async def test_each_turn_has_its_full_time(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN - 1)
    await casino.play(ann, club, "Bet 10")
    await casino.wait(TURN - 0.3)
    assert to_act(last(club)) == bob.id


async def test_nothing_but_a_move_buys_more_time(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN - 1)
    await moves(casino, club, (ann, "/yurdon"), (ann, "All-in 490"), (ann, "/bet 0"), (cat, "Join"))
    await casino.wait(1.5)
    assert free(casino, ann, bob) == [990, 1010]


async def test_two_timeouts_running_give_up_the_seat(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN + 0.5)
    await moves(casino, club, (bob, "Deal"), (bob, "Bet 10"))
    await casino.wait(TURN + 0.5)
    assert says(last(club), "result.unseated", names="Ann")
    assert says(last(club), "table.seated")["names"] == "Bob"


async def test_a_move_between_two_timeouts_keeps_the_seat(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN + 0.5)
    await moves(casino, club, (bob, "Deal"), (bob, "Bet 10"), (ann, "Match 10"), (bob, "Match 10"))
    await casino.wait(TURN + 0.5)
    assert stored(casino, club).ids == [ann.id, bob.id]


async def test_someone_who_timed_out_once_and_left_is_not_said_to_have_timed_out_twice(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat)
    await casino.wait(TURN + 0.5)
    await moves(casino, club, (ann, "Leave"), (bob, "Pass"))
    assert not says(results(club)[0], "result.unseated")


async def test_when_everyone_walks_away_the_hand_ends_and_the_idle_table_closes(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat)
    await casino.wait(2 * TURN + 1)
    assert free(casino, ann, bob, cat) == [990, 990, 1020]
    await casino.wait(1790)
    assert "Deal" in last(club).labels
    await casino.wait(12)
    result, closed = club.bot_messages[-2:]
    assert says(result, "result.winner", name="Cat", chips=30)
    assert says(closed, "table.closed.idle")
    assert (result.labels, closed.labels) == ([], [label("button.invite_me")])
