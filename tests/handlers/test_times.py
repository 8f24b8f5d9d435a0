from datetime import UTC, date, datetime

import pytest

from games.night import Plan
from games.yurdon.tournament import Length
from handlers.text import zones
from handlers.text.times import is_timed, read
from handlers.text.translator import languages, translator

EIGHT = 20 * 60


@pytest.mark.parametrize("text", ["quick", "50", "1.5k", "на 30 минут", "блиц 20", "1 000", ""])
def test_a_tournaments_own_words_are_no_time(text):
    assert not is_timed(read(text))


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
