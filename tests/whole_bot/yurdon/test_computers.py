import pytest

from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    cards_in,
    computer,
    draw_button,
    in_order,
    moves,
    race,
    reply,
    results,
    seated,
    stack,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()


async def test_only_the_opener_or_an_admin_adds_and_removes_computers(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob)
    table = casino.live(club)
    await moves(casino, club, (ann, "Add computer"), (cat, "Add computer"))
    for button in ("Add computer", label("button.remove_computer")):
        assert says(await casino.play(bob, club, button), "refused.not_host")
    assert seated(table) == ["Ann", "Bob", computer(1), computer(2)]
    await moves(
        casino, club, (ann, label("button.remove_computer")), (cat, label("button.remove_computer"))
    )
    assert seated(table) == ["Ann", "Bob"]
    assert not says(table, "names.computer")


@pytest.mark.parametrize(("ante", "seats"), [("100", 2), ("101", 1)])
async def test_computers_play_for_an_ante_up_to_100(casino, club, ann, ante, seats):
    table = await reply(casino, ann, club, f"/yurdon {ante}")
    assert (label("button.add_computer") in table.labels) == (seats == 2)
    await casino.tap(
        ann, table, draw_button(table, table.button("Join").data.replace("join", "add"))
    )
    assert len(seated(table)) == seats


async def test_computers_fill_no_more_than_six_seats(casino, club, ann):
    table = await reply(casino, ann, club, "/yurdon")
    answers = await race(casino, *[(ann, table, "Add computer")] * 6)
    assert says(answers[-1], "refused.computer_seats", most=6)
    assert says(table, "table.seats", taken=6, most=16)


async def test_a_computer_brings_fifty_antes_and_stays_until_the_hand_is_over(casino, club, ann):
    table = await reply(casino, ann, club, "/yurdon 100")
    await casino.tap(ann, table, "Add computer")
    _, late = await race(
        casino, (ann, table, "Deal"), (ann, table, label("button.remove_computer"))
    )
    assert says(late, "refused.hand_running")
    assert stack(table, computer(1)) == 4900


async def test_a_hand_with_a_computer_pays_from_the_house_and_does_not_count_for_top(
    casino, club, ann, bob, matching
):
    await casino.seat(club, ann, bob)
    casino.randomness.next_yurdon(BEST, WORST, FAIR)
    await moves(casino, club, (ann, "Add computer"), (ann, "Deal"), (ann, "Bet 10"))
    await moves(casino, club, (bob, "Pass"), (ann, "Show 10"))
    assert [casino.chips(ann), casino.chips(bob)] == [(1030, 0), (990, 0)]
    assert says(await reply(casino, ann, club, "/top"), "top.none")
    assert says(await casino.ask(ann, "/top"), "top.none_private")


async def test_a_private_table_shows_ones_own_cards_and_no_others(casino, ann, matching):
    table = await casino.ask(ann, "/yurdon")
    assert "Join" not in table.labels
    casino.randomness.next_yurdon(WORST, BEST, FAIR)
    await moves(casino, table.chat, (ann, "Deal"), (ann, "Bet 10"))
    assert in_order(*(says(table, "move.match", name=computer(n), chips=10) for n in (1, 2)))
    assert cards_in(table.text) == cards_in(WORST)
    assert [set(map(str, view.cards)) for view in matching] == [cards_in(BEST), cards_in(FAIR)]


@pytest.mark.parametrize("way_out", [["Pass"], ["Leave", "Leave"]], ids=["Pass", "Leave"])
async def test_the_rest_is_settled_at_once_when_no_person_is_in_the_hand(
    casino, ann, matching, way_out
):
    chat = (await casino.ask(ann, "/yurdon")).chat
    casino.randomness.next_yurdon(WORST, BEST, FAIR)
    await moves(casino, chat, (ann, "Deal"), *((ann, tap) for tap in way_out))
    [result] = results(chat)
    assert says(result, "result.winner", name=computer(1), chips=30)
    assert says(result, "result.computers_only")
    assert matching == []
    assert casino.chips(ann) == (990, 0)


async def test_a_private_table_has_no_clock_and_no_idle_close(casino, ann, bob):
    running, waiting = await casino.ask(ann, "/yurdon"), await casino.ask(bob, "/yurdon")
    await casino.tap(ann, running, "Deal")
    await casino.wait(610)
    assert not says(running, "table.countdown")
    assert running.chat.bot_messages == [running]
    assert "Pass" in running.labels
    assert "Deal" in waiting.labels


async def test_a_private_table_takes_an_ante_that_computers_play_for(casino, ann):
    assert says(await casino.ask(ann, "/yurdon 101"), "refused.yurdon_ante", most=100)


async def test_computers_do_not_play_a_hand_among_themselves(casino, club, ann):
    await casino.ask(ann, "/bura 330")
    await casino.seat(club, ann)
    await moves(casino, club, (ann, "Add computer"), (ann, "Add computer"))
    assert "/daily" in (await casino.play(ann, club, "Deal")).text
    assert not results(club)


async def test_hands_against_real_computers_always_come_back_to_the_person(casino, ann):
    chat = (await casino.ask(ann, "/yurdon")).chat
    for _ in range(40):
        labels = casino.live(chat).labels
        wanted = ("Deal", "Show", "Match", "Bet", "Pass")
        await casino.play(ann, chat, next(b for w in wanted for b in labels if b.startswith(w)))
    assert len(results(chat)) >= 3
