import pytest

from tests.support.delivery import deal_on
from tests.support.messages import is_hand
from tests.support.play import (
    BEST,
    FAIR,
    dealer,
    free,
    moves,
    reply,
    results,
    seated,
    set_chips,
    text_only,
    to_act,
)
from tests.support.text import label, says

pytestmark = text_only()


@pytest.mark.parametrize(("typed", "ante"), [("", 10), ("1", 1), ("500", 500)])
async def test_yurdon_opens_a_table_and_seats_the_sender(casino, club, ann, typed, ante):
    table = await reply(casino, ann, club, f"/yurdon {typed}")
    assert says(table, "table.title", ante=ante)
    assert seated(table) == ["Ann"]
    assert casino.chips(ann) == (1000, 0)


async def test_an_ante_out_of_range_is_refused_with_the_range(casino, club, ann):
    for typed in ("0", "501", "-5", "−5", "1.5", "ten", "9" * 30):
        refusal = await reply(casino, ann, club, f"/yurdon {typed}")
        assert says(refusal, "refused.yurdon_ante", most=500), typed
        assert not refusal.buttons


@text_only(yurdon_max_ante=2000)
async def test_the_largest_ante_is_a_setting(casino, club, ann):
    assert says(await reply(casino, ann, club, "/yurdon 2001"), "refused.yurdon_ante", most=2000)
    assert says(await reply(casino, ann, club, "/yurdon 2k"), "table.title", ante=2000)


async def test_yurdon_brings_the_open_table_down_and_says_how_to_change_the_ante(
    casino, club, ann, bob
):
    old = await casino.deal(club, ann, bob)
    new = await reply(casino, bob, club, "/yurdon 25")
    assert says(new, "table.other_ante", ante=10)
    assert is_hand(new, 1, 10)
    assert not old.buttons
    await casino.play(ann, club, "Pass")
    following = await deal_on(casino, club, ann)
    assert club.bot_messages == [following]


@pytest.mark.parametrize("typed", ["/yurdon", "/yurdon 10", "/yurdon где стол?"])
async def test_yurdon_to_find_the_table_does_not_advise_closing_it(casino, club, ann, bob, typed):
    await casino.seat(club, ann, bob)
    await casino.say(bob, club, "/yurdon 25")
    assert "/close" not in (await reply(casino, ann, club, typed)).text
    await casino.play(ann, club, "Deal")
    assert "/close" not in (await reply(casino, ann, club, typed)).text


async def test_a_private_table_with_no_computer_says_to_add_one(casino, ann):
    table = await casino.ask(ann, "/yurdon")
    await moves(casino, table.chat, *[(ann, label("button.remove_computer"))] * 2)
    assert says(table, "table.waiting_private")
    refusal = await casino.tap(ann, table, "Deal")
    assert says(refusal, "refused.needs_computer", add_computer=table.button("Add computer").text)


async def test_nobody_takes_two_seats(casino, club, ann):
    await casino.seat(club, ann)
    assert says(await casino.play(ann, club, "Join"), "refused.already_seated")
    assert says(casino.live(club), "table.seats", taken=1, most=16)


async def test_any_seated_player_deals_once_two_are_seated(casino, club, ann, bob, cat):
    await casino.seat(club, ann)
    assert says(await casino.play(ann, club, "Deal"), "refused.needs_two")
    await casino.play(bob, club, "Join")
    assert says(await casino.play(cat, club, "Deal"), "refused.not_seated")
    await casino.play(bob, club, "Deal")
    assert to_act(casino.live(club)) == ann.id


async def test_sixteen_who_join_at_once_are_seated_and_the_next_is_not(casino, club, ann, bob):
    await casino.seat(club, ann)
    table = casino.live(club)
    for number in range(15):
        casino.box.tap(casino.box.user(f"Guest {number}"), table, "Join")
    await casino.settle()
    assert says(table, "table.seats", taken=16, most=16)
    assert says(await casino.tap(bob, table, "Join"), "refused.table_full", most=16)


async def test_someone_who_joins_during_a_hand_plays_the_next(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob)
    assert says(await casino.play(cat, club, "Join"), "seat.next_hand")
    assert says(table, "table.next_hand", names="Cat")
    assert says(await casino.play(cat, club, "My cards"), "refused.not_dealt_in")
    assert casino.chips(cat) == (1000, 0)
    await moves(casino, club, (ann, "Pass"), (cat, "Deal"))
    assert casino.chips(cat) == (500, 500)


async def test_the_last_seat_deals_first_and_the_deal_goes_round(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob, cat)
    for first, second, third in [(ann, bob, cat), (bob, cat, ann), (cat, ann, bob)] * 2:
        await casino.play(ann, club, "Deal")
        assert dealer(casino.live(club)) == (third.first_name, 490)
        assert to_act(casino.live(club)) == first.id
        await moves(casino, club, (first, "Pass"), (second, "Pass"))
        assert says(results(club)[-1], "result.winner", name=third.first_name, chips=30)
    assert free(casino, ann, bob, cat) == [1000, 1000, 1000]


async def test_the_deal_moves_on_from_the_place_of_a_dealer_who_left(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (ann, "Pass"), (bob, "Pass"), (ann, "Deal"))
    await moves(casino, club, (bob, "Pass"), (cat, "Pass"), (ann, "Leave"), (bob, "Deal"))
    assert dealer(casino.live(club)) == ("Bob", 490)


async def test_a_stack_is_the_free_chips_up_to_fifty_antes(casino, club, ann, bob, cat):
    set_chips(casino, bob, 499)
    set_chips(casino, cat, 20)
    await casino.deal(club, ann, bob, cat)
    assert [casino.chips(user) for user in (ann, bob, cat)] == [(500, 500), (0, 499), (0, 20)]


async def test_under_two_antes_one_keeps_the_seat_but_does_not_count_for_the_deck(
    casino, club, ann, bob, cat
):
    dan = casino.box.user("Dan")
    set_chips(casino, dan, 19)
    await casino.seat(club, ann, bob, cat)
    assert "/daily" in (await casino.play(dan, club, "Join")).text
    await casino.play(ann, club, "Deal")
    assert says(casino.live(club), "table.sits_out", name="Dan")
    assert says(casino.live(club), "table.deck", low="3", high="5")
    assert casino.chips(dan) == (19, 0)
    await moves(casino, club, (ann, "Pass"), (bob, "Pass"), (dan, "/daily"), (dan, "Deal"))
    assert says(casino.live(club), "table.deck", low="2", high="5")
    assert dealer(casino.live(club)) == ("Dan", 209)


async def test_a_player_who_lost_everything_is_told_how_to_get_more(casino, club, ann, bob):
    set_chips(casino, ann, 20)
    await casino.deal(club, ann, bob, cards=(FAIR, BEST))
    await moves(casino, club, (ann, "/bet 10"), (bob, "Show 10"))
    assert "/daily" in casino.live(club).text
    assert says(await casino.play(ann, club, "Deal"), "advice.claim", chips=200)
    assert says(await casino.play(bob, club, "Deal"), "refused.short_table", least=20)
    assert [casino.chips(ann), casino.chips(bob)] == [(0, 0), (1020, 0)]


@text_only(default_language="en")
@pytest.mark.parametrize("mask", ["anonymous", "as_channel"])
async def test_a_shared_id_opens_a_table_but_gets_no_seat_and_no_wallet(casino, club, cat, mask):
    table = await reply(casino, cat, club, "/yurdon", **{mask: True})
    assert says(table, "table.seats", taken=0, most=16)
    for command in ("/balance", "/daily", "/bet 10", "/leave", "/stats"):
        refusal = await reply(casino, cat, club, command, **{mask: True})
        assert says(refusal, "refused.anonymous")
    assert casino.chips(club.messages[0].sender) == (None, 0)
    await casino.tap(cat, table, "Join")
    assert seated(table) == ["Cat"]
