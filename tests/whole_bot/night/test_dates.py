"""Telegram refuses a date of over 31 UTF-16 units, or over 1,098 days ahead."""

import zoneinfo
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pytest

from bot.sandbox.markup import parse_html
from games.night import clock_of, iana_zones, local, offset_zone
from games.sessions.night import bookings
from handlers.text import zones
from handlers.text.translator import languages, translator
from handlers.views.night import moment
from tests.support.nights import ask, book, booked, to_entries
from tests.support.text import label, says

# Every weekday of every month, with two digits to its day.
DAYS = [
    datetime(2027, month, day, 12, tzinfo=UTC).timestamp()
    for month in range(1, 13)
    for day in range(20, 27)
]
ZONES = [zone for zone in iana_zones() if zones.by_code(zones.code_of(zone))]
ZONES += map(offset_zone, zones.OFFSETS)


def shown(tr, at, zone):
    text, [entity] = parse_html(moment(tr, at, zone))
    assert (entity.text, entity.unix_time) == (text, at)
    assert entity.length <= 31
    return text


@pytest.mark.parametrize("language", languages())
def test_every_zone_fits_on_the_longest_and_shortest_days_and_is_named(language):
    tr = translator(language)
    by_length = sorted(DAYS, key=lambda at: len(shown(tr, at, "UTC")))
    assert len(ZONES) > 500
    for zone in ZONES:
        for at in (by_length[0], by_length[-1]):
            offset = offset_zone(local(at, zone).utcoffset() // timedelta(minutes=1))
            names = tuple(f"({zones.name_of(tr, name)})" for name in (zone, offset))
            assert shown(tr, at, zone).endswith(names)


@pytest.mark.parametrize("language", languages())
def test_every_month_and_weekday_fits_with_the_longest_offset(language):
    for at in DAYS:
        assert shown(translator(language), at, "UTC-11:45").endswith("00:15 (UTC−11:45)")


def test_a_city_gives_way_to_its_offset_only_when_it_does_not_fit():
    at, tr = datetime(2027, 9, 23, 15, tzinfo=UTC).timestamp(), translator("ru")
    assert shown(tr, at, "Europe/Moscow") == "чт, 23 сент., 18:00 (Москва)"
    assert shown(tr, at, "Asia/Yekaterinburg") == "чт, 23 сент., 20:00 (UTC+5)"


@pytest.mark.parametrize("key", ["table.countdown", "round.when", "history.when"])
@pytest.mark.parametrize("language", languages())
def test_the_catalogues_own_dates_fit(language, key):
    text = translator(language)(key, unix=1, seconds=7 * 86400, utc="2027-12-31 23:59")
    [entity] = parse_html(text)[1]
    assert entity.length <= 31


async def test_a_night_in_a_zone_with_a_long_name_is_answered_and_opens(casino):
    vera = casino.box.user("Вера", "ru")
    club = casino.box.group("Club", admins=[vera])
    answer = await book(casino, club, vera, "чт 20:00 Екатеринбург")
    assert "Екатеринбург" in answer.text
    assert "date_time" in answer.forms
    await to_entries(casino, club)
    assert "20:00 (UTC+5)" in club.bot_messages[-1].text


async def test_skipping_past_the_furthest_date_ends_the_booking(casino, club, cat):
    await book(casino, club, cat)
    booking = booked(casino, club)
    far = booking.plan.first_after(casino.clock.now() + 1088 * 86400)
    await casino.app.services.manager.write(bookings.save, club.id, replace(booking, plan=far))
    answer = await ask(casino, club, cat, "")
    await casino.tap(cat, answer, label("night.button.skip"))
    assert says(answer, "night.cancelled")


def test_the_hosts_zone_files_are_not_read(tmp_path):
    (tmp_path / "Asia").mkdir()
    for city in ("Almaty", "Atlantis"):
        (tmp_path / "Asia" / city).write_bytes(
            files("tzdata.zoneinfo").joinpath("UTC").read_bytes()
        )
    zoneinfo.reset_tzpath([tmp_path])
    zoneinfo.ZoneInfo.clear_cache()
    clock_of.cache_clear()
    try:
        assert local(DAYS[0], "Asia/Almaty").hour == 17
        assert "Asia/Atlantis" not in iana_zones()
    finally:
        zoneinfo.reset_tzpath()
