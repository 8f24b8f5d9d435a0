import pytest

from tests.play.helpers import (
    BEST,
    FAIR,
    WORST,
    free,
    moves,
    reply,
    results,
    seated,
    text_only,
    to_act,
)
from tests.support.text import says

pytestmark = text_only()


@pytest.mark.parametrize("way", ["Leave", "/leave"])
async def test_leaving_gives_up_the_seat(casino, club, ann, bob, way):
    await casino.seat(club, ann, bob)
    await moves(casino, club, (ann, way))
    assert seated(casino.live(club)) == ["Bob"]
    assert says(await reply(casino, ann, club, "/leave"), "refused.not_seated")


async def test_leaving_is_a_pass_when_the_turn_comes(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    await casino.play(bob, club, "Leave")
    assert casino.chips(bob) == (500, 500)
    await casino.play(ann, club, "Bet 10")
    assert says(table, "move.pass", name="Bob")
    assert to_act(table) == cat.id
    assert casino.chips(bob) == (990, 0)


async def test_a_leaver_can_win_before_their_turn_comes(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await moves(casino, club, (bob, "Leave"), (ann, "Pass"))
    assert free(casino, ann, bob) == [990, 1010]


async def test_a_leaver_who_is_all_in_can_still_win(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await moves(casino, club, (ann, "/bet 490"), (ann, "Leave"), (bob, "/bet 490"))
    assert free(casino, ann, bob) == [1500, 500]


async def test_leaving_and_joining_again_gives_no_new_cards_and_no_refund(
    casino, club, ann, bob, cat
):
    table = await casino.deal(club, ann, bob, cat, cards=(BEST, WORST, FAIR))
    seen = await casino.play(bob, club, "My cards")
    await moves(casino, club, (bob, "Leave"), (bob, "Join"))
    assert await casino.play(bob, club, "My cards") == seen
    await casino.play(ann, club, "Bet 10")
    assert says(table, "table.next_hand", names="Bob")
    assert casino.chips(bob) == (990, 0)


async def test_play_goes_on_when_the_player_to_act_leaves_the_group(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    casino.box.leave(ann, club)
    await casino.settle()
    assert to_act(table) == bob.id
    assert casino.chips(ann) == (990, 0)


@pytest.mark.parametrize("host", ["opener", "admin", "anonymous admin"])
async def test_the_opener_or_an_admin_closes_the_table(casino, club, ann, bob, cat, host):
    await casino.seat(club, ann, bob)
    table = casino.live(club)
    join = table.button("Join").data
    await casino.say(ann if host == "opener" else cat, club, "/close", anonymous=" " in host)
    assert says(table, "table.closed.asked")
    assert not table.buttons
    assert says(await casino.tap_data(cat, table, join), "refused.game_gone")
    assert says(await reply(casino, bob, club, "/yurdon 25"), "table.title", ante=25)


@pytest.mark.parametrize("as_channel", [False, True])
async def test_nobody_else_closes_the_table(casino, club, ann, bob, as_channel):
    await casino.seat(club, ann, bob)
    assert len(await casino.say(bob, club, "/close", as_channel=as_channel)) == 1
    assert "Deal" in casino.live(club).labels


async def test_closing_is_no_way_out_of_a_losing_hand(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(WORST, BEST))
    await casino.play(ann, club, "Bet 50")
    assert says(await reply(casino, ann, club, "/close"), "table.closing")
    await casino.play(bob, club, "Show 50")
    assert free(casino, ann, bob) == [940, 1060]
    assert says(results(club)[0], "table.closed.asked")
    assert not any(message.buttons for message in club.bot_messages)


async def test_a_table_whose_opener_has_left_can_be_closed_by_its_first_seat(
    casino, club, ann, bob
):
    dan = casino.box.user("Dan")
    await casino.seat(club, ann, bob, dan)
    await casino.say(ann, club, "/leave")
    assert says((await casino.say(dan, club, "/close"))[0], "refused.not_host")
    assert says((await casino.say(bob, club, "/close"))[0], "table.closed.asked")


async def test_anyone_can_close_a_table_that_everyone_has_left(casino, club, ann, bob):
    await casino.seat(club, ann, ante=500)
    await casino.say(ann, club, "/leave")
    await casino.say(bob, club, "/close")
    assert says((await casino.say(bob, club, "/yurdon"))[0], "table.title", ante=10)
