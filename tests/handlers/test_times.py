from datetime import UTC, date, datetime

import pytest

from games.night import Plan
from games.yurdon.tournament import Length
from handlers.text import zones
from handlers.text.times import TODAY, TOMORROW, Typed, read
from handlers.text.translator import languages, translator

EIGHT = 20 * 60


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("thursday 20:00 Berlin", (4, EIGHT, "Europe/Berlin")),
        ("чт 20:00 мск", (4, EIGHT, "Europe/Moscow")),
        ("в четверг в 20:00 по Москве", (4, EIGHT, "Europe/Moscow")),
        ("по средам в 8 вечера по московскому времени", (3, EIGHT, "Europe/Moscow")),
        ("в пятницу в 20 30 по Киеву", (5, EIGHT + 30, "Europe/Kyiv")),
        ("сб 20-00 по минскому", (6, EIGHT, "Europe/Minsk")),
        ("вс 20 по Нью-Йорку", (7, EIGHT, "America/New_York")),
        ("пн 20:00 мск+2", (1, EIGHT, "UTC+5")),
        ("thu 8pm New York", (4, EIGHT, "America/New_York")),
        ("Thu. 8:30 p.m. America/Los_Angeles", (4, EIGHT + 30, "America/Los_Angeles")),
        ("fri 12am São Paulo", (5, 0, "America/Sao_Paulo")),
        ("friday night at 8 Germany", (5, EIGHT, "Europe/Berlin")),
        ("tonight at 8 GMT", (TODAY, EIGHT, "UTC")),
        ("завтра 20.00 UTC+3", (TOMORROW, EIGHT, "UTC+3")),
        ("sun 20:00 utc−3:30", (7, EIGHT, "UTC-3:30")),
        ("thu 20:00 UTC quick 50", (4, EIGHT, "UTC", Length.QUICK, 50)),
        ("чт в 20 долгий, взнос 15, один раз", (4, EIGHT, None, Length.LONG, 15, False)),
        ("every thu 20:00 buy-in 1k", (4, EIGHT, None, None, 1000, True)),
    ],
)
def test_a_booking_is_read_as_people_type_it(text, meant):
    assert read(text) == Typed(*meant, timed=True)


@pytest.mark.parametrize(
    "text", ["thu 25:00", "thu 20:60", "thu fri 20:00", "thu 19:00 20:00", "thu 20:00 UTC+99"]
)
def test_nonsense_is_unreadable(text):
    assert read(text).unreadable


@pytest.mark.parametrize("text", ["quick", "50", "1.5k", "на 30 минут", "блиц 20", "1 000", ""])
def test_a_tournaments_own_words_are_no_time(text):
    assert not read(text).timed


@pytest.mark.parametrize("name", ["Russia", "United States", "IST", "Narnia", "Etc/GMT"])
def test_no_zone_is_guessed(name):
    assert zones.find(name) is None


@pytest.mark.parametrize("tr", [*map(translator, languages())], ids=languages())
def test_each_offered_zone_is_found_by_its_label_and_its_code(tr):
    for zone in tr.plain("night.zones").split():
        assert zones.by_code(zones.code_of(zone)) == zone
        assert zones.name_of(tr, zones.find(zones.name_of(tr, zone))) == zones.name_of(tr, zone)
        assert (zones.name_of(tr, zone) < "А") == (tr.language == "en" or zone == "UTC")


@pytest.mark.parametrize(
    ("day", "minute", "in_utc"),
    [
        (date(2030, 3, 24), EIGHT, ["03-24 19:00", "03-31 18:00", "04-07 18:00"]),
        (date(2030, 3, 24), 150, ["03-24 01:30", "03-31 01:30", "04-07 00:30"]),  # no such time
        (date(2030, 10, 20), 150, ["10-20 00:30", "10-27 00:30", "11-03 01:30"]),  # it comes twice
    ],
)
def test_a_night_keeps_its_local_time_when_the_clocks_change(day, minute, in_utc):
    plan = Plan(day, minute, "Europe/Berlin", Length.NORMAL, 0, weekly=True)
    for expected in in_utc:
        assert f"{datetime.fromtimestamp(plan.at, UTC):%m-%d %H:%M}" == expected
        plan = plan.following()
