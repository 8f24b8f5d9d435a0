from datetime import date

import pytest

from games.night import Plan
from games.yurdon.tournament import Length
from tests.support.nights import book, booked
from tests.support.play import last
from tests.support.text import label, says

THURSDAY = Plan(date(2030, 1, 10), 1200, "Europe/Berlin", Length.NORMAL, 0, weekly=True)


async def tap(casino, user, chat, *labels):
    for text in labels:
        answer = await casino.tap(user, last(chat), text)
    return answer


async def test_it_is_booked_at_once_and_shown_to_anyone_in_their_own_time(casino, club, ann, cat):
    assert says(await book(casino, club, cat, "thursday 20:00 Berlin"), "night.booked")
    assert booked(casino, club).plan == THURSDAY
    [shown] = await casino.say(ann, club, "/night")
    assert "Thu, Jan 10, 20:00 (Berlin)" in shown.text
    assert [e.unix_time for e in shown.entities if e.type == "date_time"] == [THURSDAY.at]
    assert says(await casino.ask(ann, "/night"), "night.private")


async def test_buttons_alone_book_change_skip_and_cancel_it(casino, club, cat):
    await casino.say(cat, club, "/night")
    await tap(casino, cat, club, "Book a night", "Thu", "20:00", "Berlin", "Book")
    assert booked(casino, club).plan == THURSDAY
    await tap(casino, cat, club, "Skip one", "Change", "Buy-in", "50", "Length", "Quick", "Book")
    plan = booked(casino, club).plan
    assert (plan.day.day, plan.buy_in, plan.length) == (17, 50, Length.QUICK)
    await tap(casino, cat, club, "Change", "Time", "More ›", "23:30", "Repeat", "Once", "Book")
    plan = booked(casino, club).plan
    assert (plan.day.day, plan.minute, plan.weekly) == (10, 1410, False)
    await tap(casino, cat, club, "Cancel booking", "Cancel booking")
    assert booked(casino, club).plan is None


@pytest.mark.parametrize("how", ["button", "reply", "command", "message"])
async def test_the_zone_is_asked_once(casino, club, ann, cat, how):
    casino.box.privacy = False
    asked = await book(casino, club, cat, "thursday 20:00")
    assert says(asked, "night.ask.zone")
    assert booked(casino, club) is None
    if how == "button":
        await casino.tap(cat, asked, "Berlin")
    else:
        await casino.say(ann, club, "London", reply_to=asked)
        await casino.say(cat, club, "50")
        text = "/night berlin" if how == "command" else "berlin"
        await casino.say(cat, club, text, reply_to=asked if how == "reply" else None)
    assert booked(casino, club).plan == THURSDAY
    await tap(casino, cat, club, "Cancel booking", "Cancel booking")
    await book(casino, club, cat, "завтра в 20:00")
    assert (booked(casino, club).plan.at, booked(casino, club).plan.weekly) == (THURSDAY.at, False)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("friday 25:00", "night.example"),
        ("whenever", "night.example"),
        ("friday 20:00 <b>Narnia", "night.unknown_zone"),
        ("tomorrow 9:00", "night.replaces"),
        ("friday 20:00 UTC 3", "night.replaces"),
        ("friday 20:00 buy-in 99999999999999999999", "refused.night_buy_in"),
    ],
)
async def test_the_old_booking_stands_after_a_bad_one(casino, club, cat, text, key):
    await book(casino, club, cat, "thursday 20:00 Berlin")
    assert says(await book(casino, club, cat, text), key)
    assert booked(casino, club).plan == THURSDAY


async def test_only_an_admin_changes_it(casino, club, ann, cat):
    await book(casino, club, cat, "thursday 20:00 Berlin")
    assert says(await book(casino, club, ann, "friday 20:00 UTC"), "night.admins")
    for text in ("Change", "Skip one", "Cancel booking"):
        assert says(await tap(casino, ann, club, text), "refused.night_admins")
    assert booked(casino, club).plan == THURSDAY


async def test_an_old_skip_button_skips_no_second_night(casino, club, cat):
    first = await book(casino, club, cat)
    await casino.say(cat, club, "/night")
    await tap(casino, cat, club, "Skip one")
    assert says(await casino.tap(cat, first, "Skip one"), "refused.night_changed")
    assert booked(casino, club).plan.day.day == 17


async def test_tournament_with_a_time_leads_here_and_charges_nobody(casino, club, cat):
    await casino.say(cat, club, "/tournament 50 tomorrow 20:00")
    await tap(casino, cat, club, "Berlin", label("night.button.book"))
    plan = booked(casino, club).plan
    assert (plan.at, plan.buy_in, plan.weekly) == (THURSDAY.at, 50, False)
    assert not casino.chips(cat)[1]


@pytest.mark.parametrize("text", ["8 pm anyone?", "tonight", "завтра в 20"])
async def test_nor_does_it_open_entries_for_someone_who_cannot_book(casino, club, ann, text):
    [answer] = await casino.say(ann, club, f"/tournament {text}")
    assert says(answer, "night.admins")


async def test_a_time_that_has_passed_is_refused(casino, club, cat):
    assert says(await book(casino, club, cat, "today 9:00 Berlin"), "refused.night_past")


async def test_a_bare_offset_is_a_zone_and_no_buy_in(casino, club, cat):
    await book(casino, club, cat, "next thursday 20:00 +3")
    plan = booked(casino, club).plan
    assert (plan.buy_in, plan.at % 86400) == (0, 17 * 3600)
