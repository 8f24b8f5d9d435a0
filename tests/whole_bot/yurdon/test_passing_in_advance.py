import pytest

from tests.support.messages import is_running, player_to_act
from tests.support.text import says
from tests.support.tournaments import stored

pytestmark = pytest.mark.settings(pictures=False, pacing=True, double_tap_ms=500)


@pytest.fixture
async def table(casino, club, ann, bob, cat):
    """Ann is to act, then Bob, then Cat."""
    await casino.seat(club, ann, bob, cat)
    await casino.wait(12)
    await play(casino, club, (ann, "Deal"))
    await casino.wait(4)  # so that the chat has calls in hand
    return casino.live(club)


async def play(casino, chat, *turns):
    for person, button in turns:
        answer = await casino.play(person, chat, button)
        await casino.wait(4)
    return answer


def passed(casino, chat, person):
    return stored(casino, chat).current.seat_of(person.id).passed


async def test_a_pass_out_of_turn_happens_when_the_turn_comes(casino, club, table, ann, bob, cat):
    answer = await play(casino, club, (bob, "Pass"))
    assert answer.show_alert
    assert says(answer, "seat.will_pass", **{"pass": "Pass"})
    assert not passed(casino, club, bob)
    await play(casino, club, (ann, "Bet 10"))
    assert player_to_act(casino.live(club)) is cat
    assert says(casino.live(club), "table.passed", names="Bob")


async def test_nobody_else_can_tell(casino, club, table, ann, bob):
    before = table.html.split("<tg-time")[0], table.buttons, casino.chips(bob)
    casino.box.clear_calls()
    await play(casino, club, (bob, "Pass"))
    assert [call.method for call in casino.box.calls] == ["answerCallbackQuery"]
    await casino.say(ann, club, "/yurdon")
    await casino.wait(3)
    again = casino.live(club)
    assert again is not table
    assert (again.html.split("<tg-time")[0], again.buttons, casino.chips(bob)) == before


async def test_a_second_tap_takes_it_back(casino, club, table, ann, bob):
    answer = await play(casino, club, (bob, "Pass"), (bob, "Pass"))
    assert says(answer, "seat.will_play")
    await play(casino, club, (ann, "Bet 10"))
    assert player_to_act(casino.live(club)) is bob


async def test_neither_a_double_tap_nor_a_repeated_update_takes_it_back(
    casino, club, table, ann, bob
):
    first = casino.box.tap(bob, table, "Pass")
    await casino.wait(0.2)
    assert says(await casino.tap(bob, table, "Pass"), "refused.double_tap")
    await casino.wait(2)
    casino.box.repeat(first)
    await play(casino, club, (ann, "Bet 10"))
    assert passed(casino, club, bob)


async def test_it_cannot_be_taken_back_once_it_has_happened(casino, club, table, ann, bob):
    await play(casino, club, (bob, "Pass"))
    await casino.tap(ann, table, "Bet 10")
    assert says(await casino.play(bob, club, "Pass"), "refused.passed")


async def test_the_last_player_left_wins_whatever_they_meant_to_do(
    casino, club, table, ann, bob, cat
):
    await play(casino, club, (cat, "Pass"), (bob, "Pass"), (ann, "Pass"))
    assert says(casino.live(club), "result.winner", name="Cat", chips=30)


async def test_it_does_not_carry_over_to_the_next_hand(casino, club, table, ann, bob, cat):
    old = table.button("Pass").data
    await play(casino, club, (cat, "Pass"), (ann, "Pass"), (bob, "Pass"), (ann, "Deal"))
    assert says(await casino.tap_data(cat, casino.live(club), old), "refused.outdated")
    await play(casino, club, (bob, "Bet 10"))
    assert player_to_act(casino.live(club)) is cat


async def test_it_survives_a_restart(casino, club, table, ann, bob):
    await play(casino, club, (bob, "Pass"))
    await casino.restart(pictures=False, pacing=True, double_tap_ms=500)
    await play(casino, club, (ann, "Bet 10"))
    assert passed(casino, club, bob)


async def test_it_can_be_made_for_a_later_circle(casino, club, table, ann, bob, cat):
    await play(casino, club, (ann, "Bet 10"), (ann, "Pass"), (bob, "Match 10"), (cat, "Match 10"))
    assert passed(casino, club, ann)
    assert player_to_act(casino.live(club)) is bob


@pytest.mark.parametrize("redrawn", [False, True], ids=["before the redraw", "just after it"])
async def test_it_counts_when_it_races_someone_elses_move(
    casino, club, table, ann, bob, cat, redrawn
):
    seen = table.button("Pass").data
    if not redrawn:
        casino.box.faults.flood(retry_after=5, chat=club)
    await casino.tap(ann, table, "Bet 10")
    assert (table.button("Pass").data != seen) == redrawn
    assert says(await casino.tap_data(cat, table, seen), "seat.will_pass")
    assert not (await casino.tap_data(bob, table, seen)).text  # his turn has come
    await casino.wait(8)
    assert says(casino.live(club), "result.winner", name="Ann")


@pytest.mark.parametrize("redrawn", [False, True], ids=["before the redraw", "just after it"])
async def test_a_pass_from_before_ones_own_move_is_never_made(
    casino, club, table, ann, bob, cat, redrawn
):
    seen = table.button("Pass").data
    if not redrawn:
        casino.box.faults.flood(retry_after=5, chat=club)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(1)
    assert says(await casino.tap_data(ann, table, seen), "refused.moved_on")
    await casino.wait(6)
    await play(casino, club, (bob, "Match 10"), (cat, "Match 10"))
    assert says(await casino.tap_data(ann, casino.live(club), seen), "refused.yours")
    assert player_to_act(casino.live(club)) is ann


async def test_a_double_tap_on_a_bet_does_not_land_on_the_next_turns_pass(casino, club, table, ann):
    await casino.tap_twice(ann, club, "Bet 10", 0.3)
    assert says(table, "move.bet", name="Ann", chips=10)
    assert stored(casino, club).current.passing == ()


async def test_a_typed_pass_out_of_turn_is_one_too_and_typing_it_again_keeps_it(
    casino, club, table, ann, bob
):
    await casino.ask(bob, "/start")
    for _ in range(2):
        assert await casino.say(bob, club, "/pass") == [], "it is a secret"
        assert says(casino.box.private(bob).bot_messages[-1], "seat.will_pass_in_group")
        await casino.wait(2)
    await play(casino, club, (ann, "Bet 10"))
    assert passed(casino, club, bob)


async def test_a_typed_pass_is_answered_in_the_group_if_it_cannot_be_in_private(
    casino, club, table, ann, bob
):
    [answer] = await casino.say(bob, club, "/pass")
    assert says(answer, "seat.told_in_private")
    await play(casino, club, (ann, "Bet 10"))
    assert passed(casino, club, bob)


@pytest.mark.parametrize("started", [False, True])
async def test_a_restart_brings_that_answer_only_if_it_is_owed(casino, club, table, bob, started):
    if started:
        await casino.ask(bob, "/start")
    casino.box.faults.flood(5, chat=club)
    await casino.say(bob, club, "/pass")
    await casino.restart(down_for=5)
    assert any(says(m, "seat.told_in_private") for m in club.bot_messages) != started


async def test_only_someone_who_can_still_bet_passes_in_advance(casino, club, table, ann):
    dan = casino.box.user("Dan")
    casino.box.join(dan, club)
    assert says(await play(casino, club, (dan, "Pass")), "refused.not_playing")
    answer = await play(casino, club, (ann, "All-in 490"), (ann, "All-in 490"), (ann, "Pass"))
    assert says(answer, "refused.all_in")
    assert is_running(casino.live(club))


async def test_it_shows_that_a_player_who_ran_out_of_time_is_there(
    casino, club, table, ann, bob, cat
):
    await casino.wait(61)
    await play(casino, club, (bob, "Pass"), (bob, "Deal"))
    assert stored(casino, club).timeouts(ann.id) == 1
    await play(casino, club, (ann, "Pass"), (bob, "Bet 10"), (cat, "Match 10"))
    assert passed(casino, club, ann)
    assert stored(casino, club).timeouts(ann.id) == 0


async def test_coming_back_after_leaving_is_to_play_the_hand(casino, club, table, ann, bob):
    answer = await play(casino, club, (bob, "Pass"), (bob, "Leave"), (bob, "Leave"), (bob, "Join"))
    assert says(answer, "seat.back")
    await play(casino, club, (ann, "Bet 10"))
    assert player_to_act(casino.live(club)) is bob
