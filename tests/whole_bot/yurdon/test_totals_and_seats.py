"""An ordinary table's totals, its host's power over seats, and how long it waits."""

import pytest

from tests.support.messages import is_running, player_to_act
from tests.support.text import label, says
from tests.support.tournaments import all_in, showing, stored, wallets

pytestmark = pytest.mark.settings(pictures=False)

BEST, WORST = "5♥ 4♥ 3♥", "4♦ 3♣ 3♠"


async def kick(casino, host, chat, name):
    [choice] = await casino.say(host, chat, "/kick")
    await casino.tap(host, choice, name)
    return choice


async def test_results_show_each_players_total_since_the_table_opened(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob)
    first = await all_in(casino, club)
    await casino.tap(cat, first, "Join")
    await casino.tap(cat, first, "Deal")
    second = await all_in(casino, club)
    assert not says(first, "table.totals"), "they would only repeat the result"
    assert says(second, "table.totals", totals="Cat +20, Bob ±0, Ann −20")


async def test_closing_posts_the_totals_even_of_those_who_left(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    result = await all_in(casino, club)
    await casino.tap(cat, result, "Leave")
    await casino.tap(ann, result, "Deal")
    await all_in(casino, club)
    [closed] = await casino.say(ann, club, "/close")
    assert says(closed, "table.evening", hands=2)
    assert "Cat +20\nAnn ±0\nBob −20" in closed.text.replace("\xa0", " ")

    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    assert stored(casino, club).totals == {ann.id: -10, bob.id: 10}


async def test_a_table_that_closes_by_itself_posts_its_totals_too(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await all_in(casino, club)
    await casino.wait(1830)
    [closed] = showing(club, "table.closed.idle")
    assert says(closed, "table.total", name="Bob", net="+10")


@pytest.mark.parametrize(("waiting", "seconds"), [(True, 1800), (False, 600)])
async def test_a_table_with_people_waiting_stays_open_for_half_an_hour(
    casino, club, ann, waiting, seconds
):
    await casino.seat(club, ann)
    await casino.play(ann, club, "Add computer")
    if not waiting:
        await casino.play(ann, club, "Leave")
    await casino.wait(seconds - 5)
    assert not stored(casino, club).closed
    await casino.wait(10)
    assert showing(club, "table.closed.idle")


@pytest.mark.parametrize("host", ["ann", "cat"])
async def test_the_opener_or_an_admin_takes_a_seat_away(casino, club, ann, bob, cat, host):
    await casino.seat(club, ann, bob)
    choice = await kick(casino, {"ann": ann, "cat": cat}[host], club, "Bob")
    assert says(choice, "seat.removed", name="Bob")
    assert not choice.buttons
    assert says(casino.live(club), "table.seats", taken=1)


async def test_nobody_else_takes_a_seat_away(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob, cat)
    table = casino.live(club)
    assert says((await casino.say(bob, club, "/kick"))[0], "refused.not_host")
    await casino.say(ann, club, "/kick")
    choice = casino.live(club)
    assert choice.labels == ["Bob", "Cat", "Cancel"]
    assert says(await casino.tap(bob, choice, "Cat"), "refused.not_host")
    assert says(table, "table.seats", taken=3)


async def test_the_list_of_names_can_be_cancelled_by_a_host(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    [choice] = await casino.say(ann, club, "/kick")
    assert says(await casino.tap(bob, choice, "Cancel"), "refused.not_host")
    await casino.tap(ann, choice, "Cancel")
    assert says(choice, "seat.kept")
    assert stored(casino, club).ids == [ann.id, bob.id]


@pytest.mark.parametrize("sits_again", [False, True])
async def test_an_opener_who_was_removed_is_no_host(casino, club, ann, bob, cat, sits_again):
    await casino.seat(club, ann, bob, cat)
    await kick(casino, cat, club, "Ann")
    if sits_again:
        await casino.play(ann, club, "Join")
    for command in ("/kick", "/close"):
        assert says((await casino.say(ann, club, command))[0], "refused.not_host")
    assert says((await casino.say(bob, club, "/kick"))[0], "seat.whose")


async def test_join_does_not_undo_a_removal_in_mid_hand(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    assert says(await kick(casino, ann, club, "Bob"), "seat.removed_after_hand", name="Bob")
    assert says(await casino.tap(bob, table, "Join"), "refused.kicked")
    assert stored(casino, club).ids == [ann.id]


async def test_there_must_be_someone_to_remove(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    [choice] = await casino.say(ann, club, "/kick")
    await casino.say(bob, club, "/leave")
    assert says(await casino.tap(ann, choice, "Bob"), "refused.already_gone")
    assert says((await casino.say(ann, club, "/kick"))[0], "refused.nobody_to_remove")


async def test_a_removed_player_finishes_the_hand_and_can_win_it(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=[WORST, BEST])
    await casino.play(ann, club, "Bet 50")
    await kick(casino, ann, club, "Bob")
    assert player_to_act(casino.live(club)) is bob
    assert "5♥" in (await casino.play(bob, club, "My cards")).text
    await casino.say(bob, club, "/bet 100")
    await casino.play(ann, club, "Show 100")
    assert wallets(casino, ann, bob) == [(840, 0), (1160, 0)]
    assert stored(casino, club).ids == [ann.id]
    assert says(await casino.play(bob, club, "Deal"), "refused.not_seated")


async def test_a_removed_player_who_is_absent_runs_out_of_time_as_usual(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.play(ann, club, "Bet 50")
    await kick(casino, ann, club, "Bob")
    await casino.wait(61)
    assert wallets(casino, ann, bob) == [(1010, 0), (990, 0)]


async def test_a_table_with_a_computer_says_that_it_is_unranked(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    assert not says(casino.live(club), "table.unranked")
    await casino.play(ann, club, "Add computer")
    assert says(casino.live(club), "table.unranked")
    await casino.play(ann, club, "Deal")
    assert is_running(casino.live(club))
    assert says(await all_in(casino, club), "table.unranked")
    await casino.play(ann, club, label("button.remove_computer"))
    assert not says(casino.live(club), "table.unranked")
    assert says((await casino.say(ann, club, "/top"))[0], "top.none")
