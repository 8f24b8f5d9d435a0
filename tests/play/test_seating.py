import pytest

from tests.play.helpers import BEST, FAIR, free, moves, reply, results, set_chips, text_only

pytestmark = text_only()


@pytest.mark.parametrize(("typed", "ante"), [("", 10), ("1", 1), ("500", 500)])
async def test_yurdon_opens_a_table_and_seats_the_sender(casino, club, ann, typed, ante):
    table = await reply(casino, ann, club, f"/yurdon {typed}")
    assert f"ante {ante}\n" in table.text
    assert "(1 of 16)\n1. Ann" in table.text
    assert casino.chips(ann) == (1000, 0)


async def test_an_ante_out_of_range_is_refused_with_the_range(casino, club, ann):
    for typed in ("0", "501", "-5", "−5", "1.5", "ten", "9" * 30):
        refusal = await reply(casino, ann, club, f"/yurdon {typed}")
        assert "from 1 to 500" in refusal.text, typed
        assert not refusal.buttons


@text_only(yurdon_max_ante=2000)
async def test_the_largest_ante_is_a_setting(casino, club, ann):
    assert "from 1 to 2000" in (await reply(casino, ann, club, "/yurdon 2001")).text
    assert "ante 2000" in (await reply(casino, ann, club, "/yurdon 2k")).text


async def test_yurdon_brings_the_open_table_down_and_says_how_to_change_the_ante(
    casino, club, ann, bob
):
    old = await casino.deal(club, ann, bob)
    new = await reply(casino, bob, club, "/yurdon 25")
    assert "/close it and open another" in new.text
    assert "hand 1 · ante 10" in new.text
    assert old.deleted
    assert club.bot_messages == [new]


async def test_nobody_takes_two_seats(casino, club, ann):
    await casino.seat(club, ann)
    assert "already have a seat" in (await casino.play(ann, club, "Join")).text
    assert "(1 of 16)" in casino.live(club).text


async def test_any_seated_player_deals_once_two_are_seated(casino, club, ann, bob, cat):
    await casino.seat(club, ann)
    assert "takes two" in (await casino.play(ann, club, "Deal")).text
    await casino.play(bob, club, "Join")
    assert "no seat" in (await casino.play(cat, club, "Deal")).text
    await casino.play(bob, club, "Deal")
    assert "Your turn, Ann" in casino.live(club).text


async def test_sixteen_who_join_at_once_are_seated_and_the_next_is_not(casino, club, ann, bob):
    await casino.seat(club, ann)
    table = casino.live(club)
    for number in range(15):
        casino.box.tap(casino.box.user(f"Guest {number}"), table, "Join")
    await casino.settle()
    assert "(16 of 16)" in table.text
    assert "All 16 seats are taken" in (await casino.tap(bob, table, "Join")).text


async def test_someone_who_joins_during_a_hand_plays_the_next(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob)
    assert "next hand" in (await casino.play(cat, club, "Join")).text
    assert "Next hand: Cat" in table.text
    assert "not in this hand" in (await casino.play(cat, club, "My cards")).text
    assert casino.chips(cat) == (1000, 0)
    await moves(casino, club, (ann, "Pass"), (cat, "Deal"))
    assert casino.chips(cat) == (500, 500)


async def test_the_last_seat_deals_first_and_the_deal_goes_round(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob, cat)
    for first, second, dealer in [(ann, bob, cat), (bob, cat, ann), (cat, ann, bob)] * 2:
        await casino.play(ann, club, "Deal")
        assert f"{dealer.first_name} · 490 chips · dealer" in casino.live(club).text
        assert f"Your turn, {first.first_name}" in casino.live(club).text
        await moves(casino, club, (first, "Pass"), (second, "Pass"))
        assert f"{dealer.first_name} takes 30 chips" in results(club)[-1].text
    assert free(casino, ann, bob, cat) == [1000, 1000, 1000]


async def test_the_deal_moves_on_from_the_place_of_a_dealer_who_left(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (ann, "Pass"), (bob, "Pass"), (ann, "Deal"))
    await moves(casino, club, (bob, "Pass"), (cat, "Pass"), (ann, "Leave"), (bob, "Deal"))
    assert "Bob · 490 chips · dealer" in casino.live(club).text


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
    assert "Dan (sits out)" in casino.live(club).text
    assert "Deck: 3 4 5 in" in casino.live(club).text
    assert casino.chips(dan) == (19, 0)
    await moves(casino, club, (ann, "Pass"), (bob, "Pass"), (dan, "/daily"), (dan, "Deal"))
    assert "Deck: 2 3 4 5 in" in casino.live(club).text
    assert "Dan · 209 chips · dealer" in casino.live(club).text


async def test_a_player_who_lost_everything_is_told_how_to_get_more(casino, club, ann, bob):
    set_chips(casino, ann, 20)
    await casino.deal(club, ann, bob, cards=(FAIR, BEST))
    await moves(casino, club, (ann, "/bet 10"), (bob, "Show 10"))
    assert "/daily" in casino.live(club).text
    for user in (ann, bob):
        assert "/daily" in (await casino.play(user, club, "Deal")).text
    assert [casino.chips(ann), casino.chips(bob)] == [(0, 0), (1020, 0)]


@text_only(default_language="en")
@pytest.mark.parametrize("mask", ["anonymous", "as_channel"])
async def test_a_shared_id_opens_a_table_but_gets_no_seat_and_no_wallet(casino, club, cat, mask):
    table = await reply(casino, cat, club, "/yurdon", **{mask: True})
    assert "(0 of 16)" in table.text
    for command in ("/balance", "/daily", "/bet 10", "/leave", "/stats"):
        refusal = await reply(casino, cat, club, command, **{mask: True})
        assert "can’t tell who you are" in refusal.text
    assert casino.chips(club.messages[0].sender) == (None, 0)
    await casino.tap(cat, table, "Join")
    assert "(1 of 16)\n1. Cat" in table.text
