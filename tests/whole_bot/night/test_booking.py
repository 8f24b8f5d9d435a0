from datetime import date

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.settings import MOST_CHIPS
from games.night import Plan
from games.yurdon.tournament import Length
from handlers.buttons import NightDraft
from handlers.text import zones
from tests.support.nights import ask, book, book_label, booked, entries, leap_to, to_entries
from tests.support.play import last
from tests.support.text import label, says

THURSDAY = Plan(date(2030, 1, 10), 1200, "Europe/Berlin", Length.NORMAL, 0, weekly=True)


async def tap(casino, user, chat, *labels):
    for text in labels:
        answer = await casino.tap(user, last(chat), text)
    return answer


async def test_it_is_booked_and_shown_to_anyone_in_their_own_time(casino, club, ann, cat):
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
    asked = await ask(casino, club, cat, "thursday 20:00")
    assert says(asked, "night.ask.zone")
    assert booked(casino, club) is None
    if how == "button":
        await casino.tap(cat, asked, "Berlin")
    else:
        await casino.say(ann, club, "London", reply_to=asked)
        await casino.say(cat, club, "50")
        text = "/night berlin" if how == "command" else "berlin"
        await casino.say(cat, club, text, reply_to=asked if how == "reply" else None)
    assert booked(casino, club) is None
    await tap(casino, cat, club, "Book")
    assert booked(casino, club).plan == THURSDAY
    await tap(casino, cat, club, "Cancel booking", "Cancel booking")
    await book(casino, club, cat, "завтра в 20:00")
    assert (booked(casino, club).plan.at, booked(casino, club).plan.weekly) == (THURSDAY.at, False)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("friday 25:00", "night.unclear"),
        ("whenever", "night.unclear"),
        ("friday 20:00 <b>Narnia", "night.unclear"),
        ("cancel fri 19:00 UTC", "night.unclear"),
        ("every other thursday 20:00", "night.unclear"),
        ("tomorrow 9:00", "night.which"),
        ("friday 20:00 UTC 3", "night.which"),
        ("чт 19 40 мск", "night.which"),
        ("today 09:00", "refused.night_past"),
        ("today 9", "night.which"),
        ("15 January 2099 20:00", "refused.night_far"),
        ("friday 20:00 buy-in 99999999999999999999", "refused.night_buy_in"),
    ],
)
async def test_the_old_booking_stands_after_a_bad_one(casino, club, cat, text, key):
    await book(casino, club, cat, "thursday 20:00 Berlin")
    answer = await ask(casino, club, cat, text)
    assert says(answer, key)
    assert not book_label(answer)
    assert booked(casino, club).plan == THURSDAY


async def test_only_an_admin_changes_it(casino, club, ann, cat):
    await book(casino, club, cat, "thursday 20:00 Berlin")
    assert says(await ask(casino, club, ann, "friday 20:00 UTC"), "night.admins")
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
    await tap(
        casino, cat, club, "Tomorrow · 20:00 · buy-in 50", "Berlin", label("night.button.book")
    )
    plan = booked(casino, club).plan
    assert (plan.at, plan.buy_in, plan.weekly) == (THURSDAY.at, 50, False)
    assert not casino.chips(cat)[1]


@pytest.mark.parametrize("text", ["8 pm anyone?", "tonight", "завтра в 20"])
async def test_nor_does_it_open_entries_for_someone_who_cannot_book(casino, club, ann, text):
    [answer] = await casino.say(ann, club, f"/tournament {text}")
    assert says(answer, "night.admins")


async def test_a_bare_offset_is_a_zone_and_no_buy_in(casino, club, cat):
    await book(casino, club, cat, "thursday 20:00 +3")
    plan = booked(casino, club).plan
    assert (plan.buy_in, plan.at % 86400) == (0, 17 * 3600)


@pytest.mark.parametrize(
    "text",
    [
        "friday 20:00 UTC",
        "чт 20:00 мск",
        "пятница в 8 вечера Москва взнос 50",
        "15 января 19:30 мск",
    ],
)
async def test_nothing_counts_until_an_admin_taps_book(casino, club, ann, cat, text):
    await book(casino, club, cat, "thursday 20:00 Berlin")
    shown = await ask(casino, club, cat, text)
    assert "January" in shown.text
    assert "It replaces every Thu 20:00 (Berlin)" in shown.text
    [at] = [e.unix_time for e in shown.entities if e.type == "date_time"]
    assert says(await casino.tap(ann, shown, "Book"), "refused.night_admins")
    assert booked(casino, club).plan == THURSDAY
    await casino.tap(cat, shown, "Book")
    assert booked(casino, club).plan.at == at


async def test_the_chosen_reading_is_the_one_booked(casino, club, cat):
    shown = await ask(casino, club, cat, "friday night at 12 Berlin")
    assert shown.labels == ["Fri · 00:00", "Sat · 00:00", "Cancel"]
    await tap(casino, cat, club, "Sat · 00:00", "Book")
    assert (booked(casino, club).plan.day, booked(casino, club).plan.minute) == (
        date(2030, 1, 12),
        0,
    )


@pytest.mark.parametrize("text", ["buy-in 50", "thursday 20:00 UTC buy-in 50"])
async def test_new_stakes_after_a_skip_show_the_date_that_is_booked(casino, club, cat, text):
    await book(casino, club, cat)
    await tap(casino, cat, club, "Skip one")
    shown = await ask(casino, club, cat, text)
    assert "Thursday, January 17, 2030 20:00" in shown.text
    await casino.tap(cat, shown, "Book")
    assert (booked(casino, club).plan.day.day, booked(casino, club).plan.buy_in) == (17, 50)


@pytest.mark.parametrize(
    "taps", [("Skip one",), ("Cancel booking",), ("Change", "Length", "Quick"), ()]
)
async def test_open_entries_are_called_off_only_after_a_warning(casino, club, ann, cat, taps):
    shown = await book(casino, club, cat, "thursday 20:00 UTC buy-in 50")
    if not taps:  # a preview from before they opened
        shown, taps = await ask(casino, club, cat, "friday 20:00"), ["Book"]
    await to_entries(casino, club)
    await casino.tap(ann, entries(club), entries(club).labels[0])
    for text in taps:
        await casino.tap(cat, shown, text)
    assert says(shown, "night.calls_off")
    assert casino.chips(ann)[1] == 50
    await casino.tap(cat, shown, book_label(shown) or taps[0])
    assert casino.chips(ann)[1] == 0


async def test_a_preview_whose_date_has_gone_books_no_other(casino, club, cat):
    shown = await ask(casino, club, cat, "thursday 20:00 Berlin")
    await leap_to(casino, THURSDAY.at)
    await casino.tap(cat, shown, "Book")
    assert booked(casino, club) is None
    assert says(shown, "night.look_again")
    assert "January 17" in shown.text


@pytest.mark.parametrize("step", ["book", "last_zone"])
async def test_a_button_of_the_last_release_leads_to_a_preview(casino, club, cat, step):
    data = f"night:{step}:4:1201:{zones.code_of('Europe/Berlin')}:normal:0:1:0"
    button = InlineKeyboardButton("Berlin", callback_data=data)
    await casino.app._bot.send_message(
        club.id, "Zone?", reply_markup=InlineKeyboardMarkup([[button]])
    )
    await tap(casino, cat, club, "Berlin")
    assert booked(casino, club) is None
    await tap(casino, cat, club, "Book")
    assert booked(casino, club).plan == THURSDAY


def test_the_longest_button_fits():
    longest = NightDraft("book", 741_000, 1440, 2**32, "normal", MOST_CHIPS, True, 0, 99_999)
    assert len(longest.pack()) <= 64
