from urllib.parse import parse_qs, urlparse

import pytest

from tests.support.friends import DAY, copy, deal, follow, leap, payload, press, seat
from tests.support.play import last, text_only
from tests.support.shell import rows
from tests.support.text import label, says

pytestmark = text_only()


async def test_a_stranger_is_playing_after_start_join_and_deal(casino, ann, bob):
    table = await casino.ask(ann, "/friend 20")
    [share] = [button.url for row in table.buttons for button in row if button.url]
    [shared] = parse_qs(urlparse(share).query)["url"]
    assert shared in table.text
    invitation = await casino.ask(bob, f"/start {payload(table)}")
    assert says(invitation, "friends.invitation", name="Ann")
    assert says(invitation, "friends.ante", ante=20)
    await casino.tap(bob, invitation, "Join")
    assert invitation.deleted
    await press(casino, bob, "Deal")
    assert [casino.chips(person) for person in (ann, bob)] == [(0, 1000)] * 2


async def test_the_welcome_offers_a_table_and_a_group_is_sent_to_private(casino, club, ann):
    await casino.tap(ann, await casino.ask(ann, "/start"), label("friends.open"))
    assert payload(copy(casino, ann))
    [answer] = await casino.say(ann, club, "/friend")
    assert answer.buttons[0][0].url.endswith("?start=friend")


async def test_an_invitation_names_only_the_opener(casino, ann, bob, cat):
    invitation = await casino.ask(cat, f"/start {await seat(casino, ann, bob)}")
    assert says(invitation, "table.seats", taken=2, most=6)
    assert "Bob" not in invitation.text


@pytest.mark.parametrize(
    "change", [lambda link: link[:-1] + "ab"[link[-1] == "a"], lambda link: link[:-3], str.title]
)
async def test_a_link_that_is_not_quite_right_leads_nowhere(casino, ann, bob, change):
    answer = await casino.ask(bob, f"/start {change(await seat(casino, ann))}")
    assert "Join" not in answer.labels


async def test_a_full_table_says_so_at_the_link_and_at_join(casino, ann, bob, cat):
    link = await seat(casino, ann, *(casino.box.user(f"P{n}") for n in range(4)))
    slow = await casino.ask(cat, f"/start {link}")
    await follow(casino, bob, link)
    assert says(await casino.tap(cat, slow, "Join"), "refused.table_full", most=6)
    assert says(await casino.ask(cat, f"/start {link}"), "refused.table_full", most=6)
    assert "t.me" not in copy(casino, ann).text


@pytest.mark.parametrize("how", ["/close", "/leave", "idle"])
async def test_the_link_dies_with_the_table(casino, ann, bob, how):
    link = await seat(casino, ann)
    slow = await casino.ask(bob, f"/start {link}")
    await (leap(casino, 3 * DAY + 10) if how == "idle" else casino.ask(ann, how))
    assert says(last(casino.box.private(ann)), "friends.closed")
    assert says(await casino.tap(bob, slow, "Join"), "refused.link_closed")
    assert says(await casino.ask(bob, f"/start {link}"), "refused.link_closed")


async def test_ones_own_link_and_a_retyped_command_show_the_same_table(casino, ann, bob):
    link = await deal(casino, ann, bob)
    assert link == payload(await casino.ask(bob, "/friend"))
    assert says(await casino.ask(ann, f"/start {link}"), "table.turn")
    assert len(casino.box.private(ann).bot_messages) == 1


async def test_another_ante_is_another_table_so_nobody_joins_at_a_price_unseen(casino, ann, bob):
    invitation = await casino.ask(bob, f"/start {await seat(casino, ann)}")
    await seat(casino, ann, ante="500")
    assert says(copy(casino, ann), "table.title", ante=500)
    await casino.tap(bob, invitation, "Join")
    assert says(copy(casino, bob), "table.title", ante=10)


async def test_a_bad_ante_is_refused_until_the_command_is_sent_again(casino, ann):
    assert says(await casino.ask(ann, "/friend 0"), "refused.friend_ante")
    assert says(await casino.ask(ann, "25"), "help.puzzled")
    assert says(await casino.ask(ann, "/friend 25"), "table.title", ante=25)


@pytest.mark.parametrize("game", ["solo", "tournament", "friends"])
async def test_joining_never_costs_a_game_in_progress(casino, ann, bob, cat, game):
    if game == "friends":
        await deal(casino, bob, cat)
    else:
        table = await casino.ask(bob, "/yurdon" if game == "solo" else "/tournament")
        await casino.tap(bob, table, "Deal" if game == "solo" else "Start")
    before = casino.chips(bob)
    playing = copy(casino, bob)
    assert says(await follow(casino, bob, await seat(casino, ann)), "seat.taken")
    assert says(await casino.ask(bob, "/friend 7"), "table.title", ante=7)
    assert says(playing, "table.turn")
    assert casino.chips(bob) == before


async def test_only_the_opener_takes_a_seat_away_and_then_the_link_refuses(casino, ann, bob, cat):
    link = await seat(casino, ann, bob, cat)
    for command in ("/kick", "/close"):
        assert says(await casino.ask(bob, command), "refused.not_host_private")
    assert says(await casino.ask(bob, "/tournament 5"), "refused.table_in_the_way_private")
    await casino.tap(ann, await casino.ask(ann, "/kick"), "Cat")
    told = last(casino.box.private(cat))
    assert says(told, "friends.kicked")
    assert told.labels == []
    assert says(await casino.ask(cat, f"/start {link}"), "refused.link_kicked")


async def test_a_forgotten_name_is_known_to_that_table_alone(casino, club, ann, bob):
    zed = casino.box.user("Zedekiah")
    casino.box.join(zed, club)
    await casino.deal(club, ann, zed)
    await casino.play(ann, club, "Pass")
    await casino.tap(zed, await casino.ask(zed, "/forget"), label("button.forget"))
    await seat(casino, bob, zed)
    assert "Zedekiah" in copy(casino, bob).text
    [top] = await casino.say(ann, club, "/top")
    assert "Zedekiah" not in top.text
    await casino.say(bob, casino.box.private(bob), "/close")
    assert rows(casino.path, "SELECT * FROM table_names") == []
    await seat(casino, bob, zed)
    await casino.tap(zed, await casino.ask(zed, "/forget"), label("button.forget"))
    for path in casino.path.parent.glob(f"{casino.path.name}*"):
        assert b"Zedekiah" not in path.read_bytes()
