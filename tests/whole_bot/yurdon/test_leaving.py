import pytest

from tests.support.messages import is_live
from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    cards_in,
    free,
    moves,
    race,
    reply,
    results,
    seated,
    text_only,
    to_act,
)
from tests.support.text import label, says, says_each
from tests.support.tournaments import stored

pytestmark = text_only()


@pytest.mark.parametrize("way", ["Leave", "/leave"])
async def test_leaving_gives_up_the_seat(casino, club, ann, bob, way):
    await casino.seat(club, ann, bob)
    await moves(casino, club, (ann, way))
    assert seated(casino.live(club)) == ["Bob"]
    assert says(await reply(casino, ann, club, "/leave"), "refused.not_seated")


async def test_leaving_is_a_pass_when_the_turn_comes(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    await moves(casino, club, (bob, "Leave"), (bob, "Leave"))
    assert casino.chips(bob) == (500, 500)
    await casino.play(ann, club, "Bet 10")
    assert says(table, "table.passed", names="Bob")
    assert to_act(table) == cat.id
    assert casino.chips(bob) == (990, 0)


async def test_a_leaver_can_win_before_their_turn_comes(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await moves(casino, club, (bob, "Leave"), (bob, "Leave"), (ann, "Pass"))
    assert free(casino, ann, bob) == [990, 1010]


async def test_a_leaver_who_is_all_in_can_still_win(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await casino.say(ann, club, "/bet 490")
    assert says(await casino.play(ann, club, "Leave"), "seat.left_all_in")
    await casino.say(bob, club, "/bet 490")
    assert free(casino, ann, bob) == [1500, 500]


async def test_leaving_and_joining_again_gives_no_new_cards_and_no_refund(
    casino, club, ann, bob, cat
):
    table = await casino.deal(club, ann, bob, cat, cards=(BEST, WORST, FAIR))
    seen = await casino.play(bob, club, "My cards")
    await moves(casino, club, (bob, "Leave"), (bob, "Leave"), (ann, "Bet 10"), (bob, "Join"))
    assert await casino.play(bob, club, "My cards") == seen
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
    casino.box.say(ann if host == "opener" else cat, club, "/close", anonymous=" " in host)
    [late] = await race(casino, (cat, table, "Join"))
    [closed] = club.bot_messages
    assert len(says_each(closed, "table.closed.asked")) == 1
    assert closed.labels == [label("button.invite_me")]
    assert says(late, "refused.game_gone")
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
    assert says(club.bot_messages[-1], "table.closed.asked")
    assert not any(map(is_live, club.bot_messages))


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


async def test_closing_a_table_that_rests_on_a_result_says_so_once(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await moves(casino, club, (ann, "Pass"), (ann, "/close"))
    assert sum(len(says_each(m, "table.closed.asked")) for m in club.bot_messages) == 1
    assert len(results(club)) == 1


async def test_leave_with_chips_in_the_pot_takes_a_second_tap(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await moves(casino, club, (ann, "/bet 250"), (bob, "Match 250"))
    before = table.text
    warning = await casino.play(ann, club, "Leave")
    assert says(warning, "seat.confirm_leave")
    assert warning.show_alert
    assert (table.text, casino.chips(ann)) == (before, (500, 500))
    assert says(await casino.play(ann, club, "Leave"), "seat.left_passed")
    assert free(casino, ann, bob) == [740, 1260]


async def test_join_before_the_turn_undoes_leaving(casino, club, ann, bob, cat):
    table = await casino.deal(club, ann, bob, cat)
    before = table.text
    await casino.play(bob, club, "Leave")
    assert says(await casino.play(bob, club, "Leave"), "seat.left_hand", join="Join")
    assert says(table, "table.leaving")
    assert says(await casino.play(bob, club, "Join"), "seat.back")
    assert table.text == before
    assert says(await casino.play(bob, club, "Leave"), "seat.confirm_leave")
    await casino.play(ann, club, "Bet 10")
    assert to_act(table) == bob.id
    await moves(casino, club, (bob, "Pass"), (cat, "Pass"))
    assert stored(casino, club).ids == [ann.id, bob.id, cat.id]


@text_only(turn_seconds=300)
@pytest.mark.parametrize("since", ["a minute", "a move", "a deal", "a repeat", "another's tap"])
async def test_only_a_prompt_second_tap_by_the_same_person_confirms_leaving(
    casino, club, ann, bob, since
):
    table = await casino.deal(club, ann, bob)
    first = casino.box.tap(bob if since == "another's tap" else ann, table, "Leave")
    await casino.settle()
    if since == "a minute":
        await casino.skip(61)
    elif since == "a move":
        await casino.play(ann, club, "Bet 50")
    elif since == "a deal":
        await moves(casino, club, (ann, "Pass"), (ann, "Deal"))
    elif since == "a repeat":
        casino.box.repeat(first)
        await casino.settle()
    if since != "a repeat":
        assert says(await casino.play(ann, club, "Leave"), "seat.confirm_leave")
    assert casino.chips(ann)[1] == 500
    assert not says(casino.live(club), "table.leaving")


async def test_leave_tapped_just_as_someone_deals_loses_no_hand(casino, club, ann, bob):
    await casino.seat(club, ann, bob)
    table = casino.live(club)
    _, leaving = await race(casino, (bob, table, "Deal"), (ann, table, "Leave"))
    assert says(leaving, "seat.confirm_leave")
    assert to_act(table) == ann.id


async def test_someone_who_has_passed_leaves_with_one_tap(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat)
    await casino.play(ann, club, "Pass")
    assert says(await casino.play(ann, club, "Leave"), "seat.left")


@pytest.mark.parametrize("answer", ["Match 50", "/show", "a racing Show"])
async def test_a_leaver_wins_no_show_that_a_match_would_have_avoided(
    casino, club, ann, bob, answer
):
    table = await casino.deal(club, ann, bob, cards=(BEST, WORST))
    await casino.play(ann, club, "Bet 50")
    await casino.say(ann, club, "/leave")
    casino.box.say(ann, club, "/leave")
    if answer == "a racing Show":
        await race(casino, (bob, table, "Show 50"))
    else:
        await casino.settle()
        assert "Show 50" not in table.labels
        await moves(casino, club, (bob, answer))
    assert free(casino, ann, bob) == [940, 1060]
    assert not cards_in(results(club)[0].text)


async def test_the_show_is_back_once_the_leaver_is(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await moves(casino, club, (ann, "Bet 50"), (ann, "/leave"), (ann, "Join"))
    assert label("button.show", chips=50) in table.labels


@pytest.mark.parametrize("how", ["remove_bot", "mute_bot"])
@pytest.mark.parametrize(("by", "chips"), [("cat", [1010, 990]), ("bob", [990, 1010])])
async def test_shutting_the_bot_out_for_an_hour_buys_no_free_showdown(
    casino, club, ann, bob, cat, how, by, chips
):
    await casino.deal(club, ann, cat, cards=(WORST, BEST))
    await casino.say(ann, club, "/bet 490")
    getattr(casino.box, how)(club, by={"cat": cat, "bob": bob}[by])
    await casino.wait(3610)
    assert [casino.chips(ann), casino.chips(cat)] == [(chips[0], 0), (chips[1], 0)]


async def test_someone_who_shut_the_bot_out_and_let_it_back_in_plays_on(casino, club, ann, cat):
    await casino.deal(club, ann, cat, cards=(WORST, BEST))
    await casino.say(ann, club, "/bet 490")
    casino.box.mute_bot(club, by=cat)
    await casino.wait(200)
    casino.box.unmute_bot(club, by=cat)
    await casino.wait(2)
    await casino.say(cat, club, "/show")
    assert free(casino, ann, cat) == [500, 1500]


@pytest.mark.parametrize("typed", ["/leave", "leave?", "встать"])
async def test_a_typed_leave_in_mid_hand_must_be_repeated_too(casino, ann, typed):
    await casino.tap(ann, await casino.ask(ann, "/yurdon"), "Deal")
    assert says(await casino.ask(ann, typed), "seat.confirm_leave")
    assert casino.chips(ann) == (500, 500)
    await casino.say(ann, casino.box.private(ann), typed)
    assert casino.chips(ann) == (990, 0)
