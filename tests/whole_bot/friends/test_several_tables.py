"""One person at several tables, all in one chat."""

import pytest

from games.sessions import router
from games.sessions.core.transaction import Refused
from games.sessions.yurdon import own_tables
from storage.sessions import Place
from tests.support.friends import (
    DAY,
    HOUR,
    MINUTE,
    another,
    at,
    copy,
    follow,
    leap,
    press,
    rung,
    seat,
)
from tests.support.messages import is_running
from tests.support.play import as_shipped, hashes, last, set_chips, text_only
from tests.support.stored import history
from tests.support.text import says

OWNER = 777


@pytest.fixture
async def links(casino, ann, bob, cat):
    """Ann's table with Bob, and below it hers with Cat."""
    return await seat(casino, ann, bob), await another(casino, ann, cat)


@text_only()
async def test_friend_lists_the_others_with_whose_turn_it_is(casino, ann, bob, links):
    await press(casino, bob, "Deal")
    await casino.say(ann, casino.box.private(ann), "/friend", reply_to=at(casino, ann, links[1]))
    shown = copy(casino, ann)
    assert links[1] in shown.text
    assert says(shown, "friends.other", number=1, names="Bob")["turn"] == "👉 Your turn"
    await casino.tap(ann, shown, "1")
    assert is_running(last(casino.box.private(ann)))


@text_only()
@pytest.mark.parametrize("replying", [False, True])
@pytest.mark.parametrize("command", ["/leave", "/close", "/kick", "/tournament", "/tournament 5"])
async def test_a_command_means_the_table_replied_to_or_else_the_lowest(
    casino, ann, bob, cat, links, command, replying
):
    meant, other = (bob, cat) if replying else (cat, bob)
    before = {person: copy(casino, person).text for person in (bob, cat)}
    text = f"/kick {meant.first_name}" if command == "/kick" else command
    quoted = at(casino, ann, links[0]) if replying else None
    await casino.say(ann, casino.box.private(ann), text, reply_to=quoted)
    assert last(casino.box.private(meant)).text != before[meant]
    assert last(casino.box.private(other)).text == before[other]


@pytest.fixture
async def turn_above(casino, ann, bob, cat, links):
    """It is Ann's turn at the table with Bob, and the one with Cat is below it."""
    await press(casino, bob, "Deal")
    await casino.wait(100)
    await casino.say(ann, casino.box.private(ann), "/friend", reply_to=at(casino, ann, links[1]))
    await casino.wait(5)
    return at(casino, ann, links[0])


@as_shipped()
async def test_leave_is_confirmed_at_the_table_that_asked(casino, ann, bob, cat, turn_above):
    for quoted in (turn_above, None):
        await casino.say(ann, casino.box.private(ann), "/leave", reply_to=quoted)
        await casino.wait(5)
    assert says(copy(casino, bob), "result.winner", name="Bob")
    assert says(copy(casino, cat), "table.seats", taken=2)


@as_shipped()
@pytest.mark.parametrize("command", ["/leave", "/close"])
@pytest.mark.parametrize("replying", [False, True])
async def test_a_command_sent_twice_ends_one_table(casino, ann, bob, cat, links, command, replying):
    chat = casino.box.private(ann)
    await casino.say(ann, chat, command)
    await casino.wait(5 if replying else 0.3)
    await casino.say(ann, chat, command, reply_to=last(chat) if replying else None)
    await casino.wait(5)
    assert says(last(chat), "refused.unclear_table")
    assert not says(copy(casino, cat), "table.seats", taken=2)
    assert says(copy(casino, bob), "table.seats", taken=2)
    await casino.say(ann, chat, command)
    await casino.wait(5)
    assert not says(copy(casino, bob), "table.seats", taken=2)


@text_only()
async def test_a_command_does_not_mean_a_table_that_came_down_after_it(casino, ann, links):
    place, sent = Place(ann.id), at(casino, ann, links[1]).id - 1
    with pytest.raises(Refused, match="unclear_table"):
        await casino.app.services.manager.read(router.table_meant, place, sent, None, False)


@as_shipped()
async def test_a_pass_is_not_taken_in_advance_while_another_table_waits(
    casino, ann, cat, links, turn_above
):
    chat = casino.box.private(ann)
    for text in ("Deal", "Bet 10"):
        await press(casino, ann, text)
        await casino.wait(5)
    assert says(await casino.ask(ann, "пас"), "refused.which_table")
    await casino.say(ann, chat, "пас", reply_to=at(casino, ann, links[1]))
    await casino.wait(5)
    assert says(last(chat), "seat.will_pass")


@as_shipped()
async def test_a_tournaments_turn_rings_once_though_another_table_has(casino, ann, bob, cat):
    await seat(casino, ann, bob)
    await seat(casino, cat, ann)
    await casino.wait(100)
    casino.box.clear_calls()
    await press(casino, bob, "Deal")
    await press(casino, cat, "Tourney")
    await leap(casino, 20 * MINUTE)
    before = len(rung(casino, ann))
    for text in ("Start", "Bet 10"):
        await press(casino, cat, text)
        await casino.wait(5)
    assert len(rung(casino, ann)) == before + 1
    await casino.wait(100)
    assert len(rung(casino, ann)) == before + 1


@text_only()
async def test_tourney_means_the_table_that_it_is_under(casino, ann, bob, cat, links):
    await casino.tap(ann, at(casino, ann, links[0]), "Tourney")
    assert says(copy(casino, bob), "tournament.title")
    assert not says(copy(casino, cat), "tournament.title")


@text_only()
async def test_the_computers_are_still_there_with_their_own_hash(casino, ann, bob, links):
    [hash] = hashes(await casino.ask(ann, "/yurdon"))
    assert hash in (await casino.ask(ann, "/verify")).text
    await casino.tap(bob, await casino.ask(bob, "/tournament"), "Start")
    assert "🤖" in copy(casino, bob).text


@text_only()
async def test_a_sixth_table_takes_the_place_of_the_one_idle_longest(casino, ann):
    set_chips(casino, ann, 10_000)
    *hosts, sixth, seventh = (casino.box.user(f"P{n}") for n in range(7))
    for host in hosts:
        await seat(casino, host, ann)
        await casino.wait(5)
    await press(casino, hosts[0], "Deal")
    await seat(casino, sixth, ann)
    assert ["Ann" in copy(casino, host).text for host in hosts] == [True, False, True, True, True]
    [left] = [m for m in casino.box.private(ann).bot_messages if says(m, "friends.made_room")]
    assert says(left, "friends.opened_by", name="P1")
    for host in (*hosts[2:], sixth):
        await press(casino, host, "Deal")
    assert says(await follow(casino, ann, await seat(casino, seventh)), "refused.too_many_tables")


@text_only()
async def test_taking_back_a_leave_in_mid_hand_makes_no_sixth_table(casino, ann):
    set_chips(casino, ann, 10_000)
    *hosts, sixth = (casino.box.user(f"P{n}") for n in range(6))
    first, *_ = [await seat(casino, host, ann) for host in hosts]
    await press(casino, hosts[0], "Deal")
    leaving = at(casino, ann, first)
    for _ in range(2):
        await casino.tap(ann, leaving, "Leave")
    join = leaving.button("Join").data
    await seat(casino, sixth, ann)
    assert all("Ann" in copy(casino, host).text for host in (*hosts[1:], sixth))
    assert (await casino.tap_data(ann, leaving, join)).text
    assert len(await casino.app.services.manager.read(own_tables.of, ann.id)) == 5


@text_only()
async def test_someone_short_is_shown_which_tables_hold_their_chips(
    casino, club, ann, bob, cat, links
):
    for person in (bob, cat):
        await press(casino, person, "Deal")
    for command in ("/balance", "/bura", "/yurdon"):
        answer = await casino.ask(ann, command)
        assert all(
            says(answer, "chips.held_with", chips=500, names=name) for name in ("Bob", "Cat")
        )
    for command in ("/balance", "/yurdon"):
        [answer] = await casino.say(ann, club, command)
        assert "Cat" not in answer.text


@text_only(owner_ids=frozenset({OWNER}))
@pytest.mark.parametrize("how", ["ban", "block"])
async def test_a_ban_or_a_block_gives_up_every_seat(casino, ann, bob, cat, links, how):
    if how == "ban":
        await casino.ask(casino.box.user("Boss", id=OWNER), f"/ban {ann.id}")
    else:
        casino.box.block(ann)
        await casino.settle()
    assert all(says(copy(casino, person), "table.seats", taken=1) for person in (bob, cat))


@as_shipped()
async def test_a_week_at_three_tables_with_computers_and_bura(casino, ann, bob, cat, matching):
    """Bob answers in seconds, Cat in hours and Dan in days. No two tables get the same bet."""
    dan, chat, began = casino.box.user("Dan"), casino.box.private(ann), casino.clock.now()
    set_chips(casino, ann, 10_000)
    links = {bob: await seat(casino, ann, bob)}
    links |= {friend: await another(casino, ann, friend) for friend in (cat, dan)}

    async def types(text, to=None):
        quoted = at(casino, ann, links[to]) if to else None
        await casino.say(ann, chat, text, reply_to=quoted)
        await casino.wait(6)
        return last(chat)

    async def taps(person, text, table=None):
        message = at(casino, ann, links[table]) if table else copy(casino, person)
        await casino.tap(person, message, text)
        await casino.wait(6)

    # Wednesday. Everything waits for her at once.
    for friend in links:
        await taps(ann, "Deal", friend)
    await casino.wait(100)
    await types("/yurdon 1")
    await taps(ann, "Deal")
    bura = await types("/bura 20")
    await types("/balance")
    await types("11", to=bob)
    assert "🤖" in (await types("12")).text  # Bob's is the lowest, so one that waits comes down
    assert says(await types("12"), "refused.which_table")
    await types("13", to=cat)
    await taps(ann, "Bet 20", dan)
    await taps(bob, "Match 11")
    await taps(ann, "Show 11", bob)
    assert "🤖" in (await types("7")).text
    await types("7")
    await casino.tap(ann, bura, "Fold")

    await leap(casino, 5 * HOUR)
    await taps(cat, "Match 13")
    await leap(casino, 20 * MINUTE)
    assert says(await types("14"), "refused.which_table")
    await types("15", to=cat)

    # Thursday and Friday.
    await casino.restart(down_for=HOUR, pacing=True, double_tap_ms=500, pictures=False)
    await leap(casino, DAY)
    await taps(cat, "Show 15")
    await leap(casino, 1.5 * DAY)
    await taps(dan, "Match 20")
    await types("21", to=dan)
    await taps(bob, "Deal")
    await taps(bob, "Bet 10")
    await types("pass", to=bob)

    # Dan has gone away for the weekend.
    await leap(casino, 2.5 * DAY)
    await taps(ann, "Skip", dan)
    await leap(casino, 2.1 * DAY)
    assert casino.clock.now() - began > 7 * DAY
    assert says(last(casino.box.private(cat)), "friends.closed")
    await casino.say(ann, chat, "/yurdon")
    await casino.wait(6)
    await taps(ann, "Pass")

    played = [each.record.played for each in history(casino.path) if each.game == "yurdon"]
    her_moves = [
        (
            max(set(hand.ids) - {ann.id}),
            [m.chips for m in hand.hand.log if hand.ids[m.seat] == ann.id],
        )
        for hand in played
    ]
    assert her_moves == [
        (bob.id, [11, 11]),
        (cat.id, [13, 15]),
        (bob.id, [0]),
        (dan.id, [20, 21]),
        (-1, [7, 0]),
    ]
    assert [hand.timed_out for hand in played] == [(), (), (), (dan.id,), ()]
    [folded] = (each.record for each in history(casino.path) if each.game == "bura")
    assert (folded.wager.ante, folded.choice) == (20, ())
    assert casino.chips(ann)[1] == 0
    assert not any(map(is_running, chat.bot_messages))
