from tests.play.helpers import BEST, FAIR, free, last, moves, results, text_only

TURN = 6

pytestmark = text_only(turn_seconds=TURN)


async def test_a_third_of_a_turn_brings_one_reminder_with_a_mention(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.wait(1.7)
    assert club.bot_messages == [table]
    await casino.wait(0.7)
    [reminder] = club.bot_messages
    assert reminder.id > table.id
    assert reminder.html.startswith(f'⏰ <a href="tg://user?id={ann.id}">Ann</a>')
    assert not reminder.silent
    await casino.wait(3.3)
    assert club.bot_messages == [reminder]
    await casino.tap(ann, reminder, "Bet 10")
    assert "⏰" not in reminder.text


async def test_the_countdown_costs_no_edits(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    assert f'<tg-time unix="{int(casino.clock.now()) + TURN}"' in table.html
    assert f"out in {TURN} s" in table.text
    edits = table.edits
    await casino.wait(1.7)
    assert table.edits == edits


async def test_running_out_of_time_is_a_pass(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await casino.wait(TURN - 0.3)
    assert not results(club)
    await casino.wait(0.7)
    assert "Ann runs out of time" in last(club).text
    assert "At the table: Ann, Bob" in last(club).text
    assert free(casino, ann, bob) == [990, 1010]


async def test_each_turn_has_its_full_time(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN - 1)
    await casino.play(ann, club, "Bet 10")
    await casino.wait(TURN - 0.3)
    assert "Your turn, Bob" in last(club).text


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
    assert "two timeouts in a row: Ann" in last(club).text
    assert last(club).text.endswith("At the table: Bob")


async def test_a_move_between_two_timeouts_keeps_the_seat(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(TURN + 0.5)
    await moves(casino, club, (bob, "Deal"), (bob, "Bet 10"), (ann, "Match 10"), (bob, "Match 10"))
    await casino.wait(TURN + 0.5)
    assert last(club).text.endswith("At the table: Ann, Bob")


async def test_someone_who_timed_out_once_and_left_is_not_said_to_have_timed_out_twice(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat)
    await casino.wait(TURN + 0.5)
    await moves(casino, club, (ann, "Leave"), (bob, "Pass"))
    assert "two timeouts" not in results(club)[0].text


async def test_when_everyone_walks_away_the_hand_ends_and_the_idle_table_closes(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat)
    await casino.wait(2 * TURN + 1)
    assert free(casino, ann, bob, cat) == [990, 990, 1020]
    await casino.wait(590)
    assert last(club).buttons
    await casino.wait(12)
    assert "Cat takes 30 chips" in last(club).text
    assert "table has closed" in last(club).text
    assert not last(club).buttons
