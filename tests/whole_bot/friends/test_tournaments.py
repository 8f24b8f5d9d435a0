from bot.sandbox.keyboards import Button
from tests.support import tournaments
from tests.support.friends import DAY, copy, follow, is_to_act, leap, payload, press, seat
from tests.support.play import text_only
from tests.support.text import label, says
from tests.support.tournaments import favour, wallets

pytestmark = text_only()


async def test_the_opener_turns_the_table_into_a_tournament_with_the_same_link(
    casino, ann, bob, cat
):
    link = await seat(casino, ann, bob)
    assert "Tourney" not in copy(casino, bob).labels
    await press(casino, ann, "Tourney")
    await follow(casino, cat, link)
    assert says(copy(casino, bob), "tournament.entered", taken=3)
    assert "Start" not in copy(casino, bob).labels
    await press(casino, ann, "Start")
    assert [is_to_act(casino, person) for person in (ann, bob, cat)] == [True, False, False]


async def test_a_buy_in_is_paid_only_by_a_tap_that_names_it(casino, club, ann, bob, cat):
    link = await seat(casino, ann, bob)
    early = await casino.ask(cat, f"/start {link}")
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    await casino.tap(cat, early, "Join")
    assert wallets(casino, ann, bob, cat) == [(950, 50), (1000, 0), (1000, 0)]
    for person in (bob, cat):
        await press(casino, person, "Join for 50")
    favour(casino, casino.box.private(ann), ann)
    await press(casino, ann, "Start")
    for person in (ann, bob, cat):
        await tournaments.pay_most(casino, person, copy(casino, person))
    assert all(says(copy(casino, p), "tournament.champion", name="Ann") for p in (ann, bob, cat))
    assert wallets(casino, ann, bob, cat) == [(1100, 0), (950, 0), (950, 0)]
    assert not says(await casino.ask(ann, "/top"), "tournament.points")
    ended = copy(casino, cat)
    await press(casino, bob, "Rematch for 50")
    await casino.tap(ann, casino.box.private(ann).bot_messages[-1], "Join")
    assert "Join for 50" in copy(casino, ann).labels
    await casino.tap(cat, ended, "Rematch for 50")
    assert wallets(casino, ann, bob, cat) == [(1100, 0), (900, 50), (900, 50)]
    await press(casino, bob, "Start")
    assert is_to_act(casino, bob)


async def test_a_rematch_that_names_no_price_charges_none(casino, ann, bob):
    await seat(casino, ann, bob)
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    await casino.say(ann, casino.box.private(ann), "/close")
    ended = copy(casino, ann)
    [[button]] = ended.buttons
    ended.buttons = [[Button(label("friends.again"), button.data.removesuffix(":50"))]]
    await casino.tap(ann, ended, "Rematch")
    assert "Join for 50" in copy(casino, ann).labels
    assert casino.chips(ann) == (1000, 0)


async def test_someone_who_has_left_a_paid_tournament_is_told_its_end(casino, ann, bob, cat):
    await seat(casino, ann, bob, cat)
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    for person in (bob, cat):
        await press(casino, person, "Join for 50")
    await press(casino, ann, "Start")
    for _ in range(3):
        await press(casino, cat, "Leave")
    assert says(copy(casino, cat), "friends.left")
    for person in (ann, bob):
        await casino.say(person, casino.box.private(person), "/close")
    await press(casino, ann, "Pass")
    await press(casino, bob, "Bet 10")
    assert says(copy(casino, cat), "tournament.ended_early_paid")
    assert says(copy(casino, cat), "tournament.prize", chips=casino.chips(cat)[0] - 950)


async def test_a_tournament_keeps_its_clock(casino, ann, bob):
    await seat(casino, ann, bob)
    await press(casino, ann, "Tourney")
    await press(casino, ann, "Start")
    assert says(copy(casino, ann), "table.countdown")
    await casino.wait(62)
    assert says(copy(casino, bob), "move.timeout", name="Ann")


async def test_leaving_the_entries_returns_the_buy_in(casino, ann, bob):
    await seat(casino, ann, bob)
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    await press(casino, bob, "Join for 50")
    for person in (bob, ann):
        assert says(await press(casino, person, "Leave"), "seat.left_refunded")
    assert wallets(casino, ann, bob) == [(1000, 0)] * 2
    assert says(copy(casino, ann), "tournament.called_off")


async def test_one_friend_cannot_end_it_alone(casino, ann, bob, cat):
    await seat(casino, ann, bob, cat)
    await press(casino, ann, "Tourney")
    await press(casino, ann, "Start")
    for _ in range(2):
        assert says(await casino.ask(bob, "/close"), "ending.needs_more_friends")


async def test_someone_away_may_play_elsewhere_and_come_back_by_the_link(casino, ann, bob, cat):
    link = await seat(casino, ann, bob, cat)
    await press(casino, ann, "Tourney")
    await press(casino, ann, "Start")
    for _ in range(2):
        await press(casino, cat, "Leave")
    await seat(casino, cat, ante="7")
    assert says(copy(casino, cat), "table.title", ante=7)
    assert says(await follow(casino, cat, link), "seat.back_in_tournament")


async def test_a_link_that_names_no_table_gets_the_welcome_with_its_way_to_friends(casino, ann):
    welcome = await casino.ask(ann, "/start side123")
    assert says(welcome, "welcome.private")
    await casino.tap(ann, welcome, label("friends.open"))
    assert says(copy(casino, ann), "friends.link")


async def test_the_opener_can_send_away_someone_who_has_not_paid_for_good(casino, ann, bob, cat):
    link = await seat(casino, ann, bob)
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    await follow(casino, cat, link)
    await casino.tap(ann, await casino.ask(ann, "/kick"), "Cat")
    assert says(casino.box.private(cat).bot_messages[-1], "friends.kicked")
    await casino.say(ann, casino.box.private(ann), "/close")
    await press(casino, ann, "Rematch for 50")
    assert says(
        await casino.ask(cat, f"/start {payload(copy(casino, ann))}"), "refused.link_kicked"
    )


@text_only()
async def test_entries_wait_three_days_and_then_return_the_buy_ins(casino, ann, bob):
    link = await seat(casino, ann)
    await casino.say(ann, casino.box.private(ann), "/tournament 50")
    await leap(casino, 2 * DAY)
    await follow(casino, bob, link)
    await press(casino, bob, label("button.join_paid", chips=50))
    await leap(casino, 2 * DAY)
    assert casino.chips(ann) == casino.chips(bob) == (950, 50)
    await leap(casino, DAY + 60)
    assert casino.chips(ann) == casino.chips(bob) == (1000, 0)
