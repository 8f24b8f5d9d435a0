import pytest

from tests.support import friends, rounds
from tests.support.messages import is_result, is_running, player_to_act
from tests.support.owner import (
    BEST,
    OWNED,
    UPGRADE_ORDERS,
    WORST,
    deal_bura,
    has_left,
    lose_updates,
    owned,
    start_tournament,
    told,
)
from tests.support.shell import rows
from tests.support.text import label, says

pytestmark = owned()


@pytest.fixture
def ban(casino, boss):
    async def ban(whom):
        reply = await casino.ask(boss, f"/ban {whom.id}")
        assert says(reply, "owner.banned" if whom.id > 0 else "owner.banned_group")

    return ban


def games(casino):
    queries = ("SELECT id, open, state FROM sessions", "SELECT * FROM accounts")
    return [rows(casino.path, query) for query in queries]


async def test_a_banned_person_can_start_nothing_by_any_route(casino, ban, club, ann, bob):
    box, private = casino.box, casino.box.private(ann)
    porch = box.group("Porch", ann, bob)
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    for text in ("/start", "/balance", "/rules", "/challenge", "/yurdon"):
        await casino.ask(ann, text)
    await casino.seat(club, ann, bob)
    await casino.say(bob, porch, "/tournament 50")
    await ban(ann)
    await casino.restart(**OWNED)
    before = games(casino)

    commands = ["/bura 20", "/yurdon", "/tournament", "/challenge", "/daily", "/start bura"]
    for text in [*commands, "/BURA20", "бура", "daily", "20", "/seed x"]:
        assert says(await casino.ask(ann, text), "refused.banned"), text
    assert says((await casino.say(ann, private, "/bura 20", photo=b"x"))[0], "refused.banned")
    for text in [*commands, f"/yurdon@{box.username}", "/close", "/kick"]:
        [reply] = await casino.say(ann, club, text)
        assert says(reply, "refused.banned"), text
    drawn = [
        (message, button.data)
        for chat in (private, club, porch)
        for message in chat.bot_messages
        for row in message.buttons
        for button in row
        if button.data
    ]
    assert len(drawn) > 20
    for message, data in drawn:
        await casino.tap_data(ann, message, data)
    assert games(casino) == before


async def test_a_join_sent_just_as_the_ban_lands_takes_no_seat(casino, boss, club, ann, bob):
    await casino.seat(club, bob)
    await casino.ask(boss, "/start")
    casino.box.say(boss, casino.box.private(boss), f"/ban {ann.id}")
    await casino.play(ann, club, "Join")
    assert says(await casino.play(bob, club, "Deal"), "refused.needs_two")


async def test_a_banned_person_can_still_ask_their_id_and_be_forgotten(casino, ban, club, ann):
    await casino.seat(club, ann)
    await ban(ann)
    assert says(await casino.ask(ann, "/id"), "id.private", person=ann.id)
    await casino.tap(ann, await casino.ask(ann, "/forget"), label("button.forget"))
    assert rows(casino.path, "SELECT name FROM names WHERE name = 'Ann'") == []


async def test_a_banned_persons_talk_in_a_group_is_not_answered(casino, ban, club, ann):
    casino.box.promote(casino.box.bot, club)
    await ban(ann)
    for text in ("hello", "20", "/weather@another_bot"):
        assert await casino.say(ann, club, text) == []


async def test_someone_banned_in_mid_hand_plays_it_out_and_loses_the_seat(
    casino, ban, club, ann, bob
):
    await casino.deal(club, ann, bob, cards=[BEST, WORST])
    await ban(ann)
    await casino.restart(**OWNED)
    assert "5♥" in (await casino.play(ann, club, "My cards")).text
    await casino.wait(1)
    await casino.say(ann, club, "/bet 35")
    await casino.play(bob, club, "Match 35")
    await casino.play(ann, club, "Show 35")
    assert [casino.chips(user) for user in (ann, bob)] == [(1045, 0), (955, 0)]
    assert says(await casino.play(bob, club, "Deal"), "refused.needs_two")
    assert says(await casino.play(ann, club, "Join"), "refused.banned")


async def test_someone_banned_finishes_their_private_hands_and_no_more(casino, ban, ann):
    private = casino.box.private(ann)
    await deal_bura(casino, ann, ("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠"))
    await casino.tap(ann, await casino.ask(ann, "/yurdon"), "Deal")
    await ban(ann)
    for message in list(private.bot_messages):
        casino.box.delete(message)
    await casino.say(ann, private, "/bura")  # which brings both back
    [bura], [table] = told(private, "bura.choose"), filter(is_running, private.bot_messages)
    await casino.wait(1)
    await casino.say(ann, private, "pass", reply_to=table)
    await casino.tap(ann, bura, "Lead 10♥ Q♥")
    assert casino.chips(ann) == (1000 + 80 - 10, 0)
    assert told(private, "table.closed.shut_out")
    assert says(await casino.play(ann, private, "Again"), "refused.banned")


async def test_a_ban_before_a_tournament_starts_returns_the_buy_in(casino, ban, club, ann, bob):
    await casino.say(bob, club, "/tournament 100")
    await casino.play(ann, club, "Join for 100")
    await ban(ann)
    assert casino.chips(ann) == (1000, 0)
    assert says(await casino.play(ann, club, "Join for 100"), "refused.banned")
    assert says(await casino.play(bob, club, "Start"), "refused.needs_two")


async def all_in(casino, club):
    """Whoever is to act shoves, and the rest follow."""
    while is_running(table := casino.live(club)):
        user = player_to_act(table)
        await casino.wait(1)
        await casino.say(user, club, "/bet 490")


async def test_someone_banned_in_a_tournament_plays_on_and_can_win(casino, ban, club, ann, bob):
    casino.randomness.next_yurdon(BEST, WORST)
    await start_tournament(casino, club, ann, bob)
    await ban(ann)
    await all_in(casino, club)
    assert [casino.chips(user) for user in (ann, bob)] == [(1100, 0), (900, 0)]
    assert says(await casino.play(ann, club, label("button.another")), "refused.banned")


async def test_someone_banned_may_come_back_to_a_tournament_but_not_enter_it(
    casino, ban, club, ann, bob, cat
):
    await start_tournament(casino, club, ann, bob)
    for _ in range(2):
        await casino.say(bob, club, "/leave")
    await ban(bob)
    await ban(cat)
    assert says(await casino.play(bob, club, "Join"), "seat.back_in_tournament")
    assert says(await casino.play(cat, club, "Join"), "refused.banned")


async def test_unban_gives_everything_back(casino, boss, ban, ann):
    await casino.ask(ann, "/daily")
    await ban(ann)
    await ban(ann)
    assert says(await casino.ask(boss, f"/unban {ann.id}"), "owner.unbanned", id=ann.id)
    await deal_bura(casino, ann)
    assert casino.chips(ann) == (1140, 60)


async def test_a_group_banned_between_hands_is_left_with_one_line(casino, ban, club, ann, bob):
    await casino.seat(club, ann, bob)
    await ban(club)
    await casino.wait(3)
    assert has_left(club)
    closed, farewell = club.bot_messages[-2:]
    assert says(closed, "table.closed.shut_out")
    assert says(farewell, "access.not_allowed", chat=club.id)
    assert says(await deal_bura(casino, ann), "bura.choose")  # its members are not banned


@owned(pacing=True, double_tap_ms=500)
@pytest.mark.parametrize("restart", [False, True])
async def test_a_banned_group_finishes_its_hand_first(casino, ban, club, ann, bob, cat, restart):
    await casino.seat(club, ann, bob)
    await casino.wait(1)
    casino.randomness.next_yurdon(BEST, WORST)
    await casino.play(ann, club, "Deal")
    await ban(club)
    if restart:
        await casino.restart(**OWNED, pacing=True, double_tap_ms=500)
    await casino.wait(5)
    assert says(await casino.play(cat, club, "Join"), "refused.shut_out")
    await casino.play(ann, club, "Bet 20")
    await casino.wait(5)
    assert not has_left(club)
    await casino.play(bob, club, "Show 20")
    await casino.skip(40)
    assert [casino.chips(user) for user in (ann, bob)] == [(1030, 0), (970, 0)]
    assert any(map(is_result, club.bot_messages))
    assert len(told(club, "access.not_allowed")) == 1
    assert has_left(club)


async def test_a_banned_groups_hand_that_nobody_plays_times_out(casino, ban, club, ann, bob):
    await casino.restart(**OWNED, turn_seconds=9)
    await casino.deal(club, ann, bob)
    await ban(club)
    await casino.wait(13)
    assert [casino.chips(user) for user in (ann, bob)] == [(990, 0), (1010, 0)]
    assert has_left(club)


async def test_every_topic_finishes_before_the_bot_leaves(casino, ban, ann, bob):
    forum = casino.box.group("Forum", ann, bob, forum=True)
    first, second = casino.box.open_topic(forum), casino.box.open_topic(forum)
    await casino.deal(forum, ann, bob, thread=first)
    await casino.deal(forum, bob, ann, thread=second)
    await ban(forum)
    await casino.play(ann, forum, "Pass", first)
    await casino.wait(3)
    assert not has_left(forum)
    await casino.play(bob, forum, "Pass", second)
    await casino.wait(3)
    assert has_left(forum)
    assert [casino.chips(user) for user in (ann, bob)] == [(1000, 0)] * 2


async def test_a_banned_groups_tournament_shares_its_buy_ins(casino, ban, club, ann, bob):
    await start_tournament(casino, club, ann, bob, buy_in=500)
    await ban(club)
    await casino.play(ann, club, "Pass")
    await casino.wait(3)
    assert [casino.chips(user) for user in (ann, bob)] == [(990, 0), (1010, 0)]
    assert has_left(club)


async def test_a_banned_groups_entries_are_refunded(casino, ban, club, ann):
    await casino.say(ann, club, "/tournament 100")
    await ban(club)
    await casino.wait(3)
    assert casino.chips(ann) == (1000, 0)
    assert has_left(club)


async def test_a_group_unbanned_in_mid_hand_keeps_the_bot(casino, boss, ban, club, ann, bob):
    await casino.deal(club, ann, bob)
    await ban(club)
    await casino.ask(boss, f"/unban {club.id}")
    await casino.play(ann, club, "Pass")
    await casino.wait(5)
    assert is_running(await casino.deal(club, ann, bob))


async def test_a_banned_group_is_left_each_time_it_adds_the_bot(casino, boss, ban, club, cat):
    await ban(club)
    for times in (2, 3):
        casino.box.add_by_link(cat, club, "play")
        await casino.settle()
        assert has_left(club)
        assert says(club.bot_messages[-1], "access.not_allowed")
        assert len(club.bot_messages) == times
    await casino.ask(boss, f"/unban {club.id}")
    casino.box.add_bot(club)
    await casino.skip(40)
    assert not has_left(club)


async def test_leaving_is_tried_until_it_works(casino, ban, club):
    casino.box.faults.server_error(502, method="leaveChat")
    await ban(club)
    await casino.skip(32)
    assert has_left(club)
    assert len(club.bot_messages) == 1


async def test_a_restart_does_not_make_the_bot_forget_to_leave(casino, ban, club):
    casino.box.faults.server_error(502, method="leaveChat")
    await ban(club)
    await casino.restart(**OWNED)
    assert has_left(club)


@UPGRADE_ORDERS
async def test_a_ban_follows_a_group_that_is_upgraded_in_mid_hand(
    casino, ban, club, ann, bob, order
):
    await casino.deal(club, ann, bob)
    await ban(club)
    new = casino.box.migrate(club, **order)
    await casino.wait(3)
    await casino.say(ann, new, "/pass")
    await casino.wait(3)
    assert [casino.chips(user) for user in (ann, bob)] == [(990, 0), (1010, 0)]
    assert has_left(new)
    assert len(told(new, "access.not_allowed", chat=new.id)) == 1


async def test_an_upgrade_after_the_bot_has_left_does_not_lift_the_ban(casino, boss, ban, club):
    await ban(club)
    await casino.stop()
    new = casino.box.migrate(club)
    lose_updates(casino.box)
    await casino.start(**OWNED)
    casino.box.add_bot(new)
    await casino.wait(3)
    assert has_left(new)
    assert says(await casino.ask(boss, f"/unban {club.id}"), "owner.unbanned")
    casino.box.add_bot(new)
    await casino.wait(3)
    assert not has_left(new)


async def test_an_upgrade_that_the_running_bot_never_hears_of_does_not_lift_it(casino, ban, club):
    await ban(club)
    new = casino.box.migrate(club)
    lose_updates(casino.box)
    casino.box.add_bot(new)
    await casino.wait(3)
    assert has_left(new)
    assert new.bot_messages == told(new, "access.not_allowed")


async def test_banning_a_groups_old_id_bans_its_supergroup(casino, boss, club):
    new = casino.box.migrate(club)
    await casino.wait(3)
    assert says(await casino.ask(boss, f"/ban {club.id}"), "owner.banned_group", id=new.id)
    assert has_left(new)


async def test_a_banned_openers_rights_pass_to_the_next_seat(casino, boss, club, ann, bob):
    await start_tournament(casino, club, ann, bob)
    await casino.play(ann, club, "Pause")
    await casino.play(ann, club, "Pass")
    await casino.ask(boss, f"/ban {ann.id}")
    await casino.play(bob, club, "Resume")
    await casino.wait(7)
    assert says(casino.live(club), "tournament.hand", number=2)


async def test_id_in_a_reply_names_the_one_to_ban(casino, club, ann, bob):
    rude = casino.box.say(bob, club, "Something rude")
    [answer] = await casino.say(ann, club, "/id", reply_to=rude)
    assert says(answer, "id.other", person=bob.id)


async def test_a_ban_of_an_unknown_id_says_so_and_bans_are_listed(casino, boss, club, ann):
    await casino.say(ann, club, "/balance")
    assert says(await casino.ask(boss, f"/ban {-club.id}"), "owner.unknown_id")
    assert not says(await casino.ask(boss, f"/ban {club.id}"), "owner.unknown_id")
    assert says(await casino.ask(boss, "/unban"), "owner.bans", ids=f"{club.id}, {-club.id}")


async def test_a_banned_friend_plays_out_the_hand_and_cannot_come_back(casino, boss, bob, cat):
    link = await friends.deal(casino, bob, cat)
    await casino.ask(boss, f"/ban {cat.id}")
    await friends.press(casino, bob, "Bet 10")
    await friends.press(casino, cat, "Show 10")
    assert casino.chips(cat)[1] == 0
    assert says(friends.copy(casino, cat), "friends.left")
    assert says(await friends.press(casino, cat, label("friends.come_back")), "refused.banned")
    assert says(await casino.ask(cat, f"/start {link}"), "refused.banned")


async def test_a_banned_player_finishes_a_round_and_stakes_no_more(casino, boss, club, ann):
    await rounds.deal(casino, club, ann)
    await casino.ask(boss, f"/ban {ann.id}")
    await rounds.choose(casino, club, {ann: "Fold"})
    assert says(await casino.play(ann, club, "Play 10"), "refused.banned")
    assert casino.chips(ann) == (990, 0)


async def test_a_banned_group_finishes_its_round(casino, boss, club, ann):
    hands = await rounds.deal(casino, club, ann)
    await casino.ask(boss, f"/ban {club.id}")
    await casino.tap(ann, hands, "Fold")
    await casino.wait(10)
    assert told(club, "bura.dealer")
    assert has_left(club)
