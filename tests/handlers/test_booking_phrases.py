"""Each word of a booking is used, asked about or quoted back. It is Wednesday 9 January 2030."""

import random
from datetime import UTC, datetime

import pytest

from handlers import night_drafts as drafts
from handlers.text import times

NOW = datetime(2030, 1, 9, 12, tzinfo=UTC).timestamp()


def outcome(text):
    """For a group whose zone is Tokyo. A question starts with ?, and a quotation with !."""
    said = times.read(text)
    try:
        found = drafts.readings(drafts.start(None, "Asia/Tokyo"), said, NOW)
    except drafts.Unclear as unclear:
        return "! " + " ".join(unclear.args)
    asks = len(found) > 1 or drafts.is_doubtful(said)
    return "? " * asks + " | ".join(map(spelt, found))


def spelt(draft):
    if step := drafts.missing(draft):
        return f"asks {step}"
    plan = drafts.plan_of(draft, NOW)
    parts = [
        f"{plan.day:%d.%m.%Y}".removesuffix(".2030"),
        "{:02}:{:02}".format(*divmod(plan.minute, 60)),
        plan.zone.rpartition("/")[2].replace("Tokyo", ""),
        "weekly" * plan.weekly,
        plan.length.replace("normal", ""),
        str(plan.buy_in or ""),
    ]
    return " ".join(filter(None, parts))


PHRASES = """
thursday 20:00 UTC => 10.01 20:00 UTC weekly
чт 20:00 мск => 10.01 20:00 Moscow weekly
пятница в 8 вечера Москва взнос 50 => 11.01 20:00 Moscow weekly 50
15 января 19:30 мск => 15.01 19:30 Moscow
в четверг в 20:00 по Москве => 10.01 20:00 Moscow weekly
по средам в 8 вечера по московскому времени => 09.01 20:00 Moscow weekly
сб 20-00 по минскому => 12.01 20:00 Minsk weekly
вс 20 по Нью-Йорку => 13.01 20:00 New_York weekly
пн 20:00 мск+2 => 14.01 20:00 UTC+5 weekly
thu 8pm New York => 10.01 20:00 New_York weekly
Thu. 8:30 p.m. America/Los_Angeles => 10.01 20:30 Los_Angeles weekly
friday night at 8 Germany => 11.01 20:00 Berlin weekly
friday night 8pm São Paulo => 11.01 20:00 Sao_Paulo weekly
tonight at 8 GMT => 09.01 20:00 UTC
завтра 20.00 UTC+3 => 10.01 20:00 UTC+3
послезавтра в 19 часов => 11.01 19:00
sun 20:00 utc−3:30 => 13.01 20:00 UTC-3:30 weekly
thursday 20:00 +3 => 10.01 20:00 UTC+3 weekly
чт в 20 долгий, взнос 15, один раз => 10.01 20:00 long 15
every thu 20:00 buy-in 1k => 10.01 20:00 weekly 1000
thu 20:00 quick, 50 chips => 10.01 20:00 weekly quick 50
once a week thu 20:00 UTC => 10.01 20:00 UTC weekly
раз в неделю в пт в 21:00 без взноса => 11.01 21:00 weekly
this friday 7.30pm => 11.01 19:30
в эту субботу в 3 часа дня => 12.01 15:00
sat noon => 12.01 12:00 weekly
сб 08:00 => 12.01 08:00 weekly
пт в 20 00 => 11.01 20:00 weekly
game night on fridays at 21:00, Berlin time => 11.01 21:00 Berlin weekly
tuesday 15 January 20:00 => 15.01 20:00
January 15th, 2031 at 8pm => 15.01.2031 20:00
15th of Feb 8 pm => 15.02 20:00
15-го марта 2030 года в 20:00 => 15.03 20:00
5 янв. 20:00 => 05.01.2031 20:00
23 фев 20:00 => 23.02 20:00
2030-02-03 20:00 => 03.02 20:00
15.01 19.30 => 15.01 19:30
1/15 8pm => 15.01 20:00
вт 05.02 в 20:00 => 05.02 20:00
завтра, в четверг, в 20:00 => 10.01 20:00
по пятницам с 18 января в 20:00 => 18.01 20:00 weekly
в пятницу в восемь вечера => 11.01 20:00 weekly
давай в субботу в час дня => 12.01 13:00 weekly
перенести на вс 18ч30 по Ростову => 13.01 18:30 Moscow weekly
пт 20,30 Казахстан => 11.01 20:30 Almaty weekly
8 марта 19 => 08.03 19:00
at 20 Jan 18 => 18.01 20:00
Fridays 8pm starting Jan 18 => 18.01 20:00 weekly
day after tomorrow 8pm 50 buy-in => 11.01 20:00 50
пт 20 вход свободный => 11.01 20:00 weekly
на этой неделе в пятницу в 20:00 => 11.01 20:00
friday evening => asks time
пт по 20 => ? asks time
friday for 20 at 9pm => ? 11.01 21:00 weekly 20
пт 1930 мск => ? 11.01 19:30 Moscow weekly
sat 830pm => ? 12.01 20:30 weekly
пт в 20 часов 30 минут => ? 11.01 20:30 weekly
пт 01:00 => ? 11.01 01:00 weekly | 12.01 01:00 weekly
friday next week 8pm => ? 11.01 20:00 | 18.01 20:00
20:00 => asks day
пт 8 мск => ? 11.01 08:00 Moscow weekly | 11.01 20:00 Moscow weekly
friday 10:30 => ? 11.01 10:30 weekly | 11.01 22:30 weekly
завтра в 12 => ? 10.01 00:00 | 10.01 12:00 | 11.01 00:00
пт 12 вечера мск => ? 11.01 00:00 Moscow weekly | 12.01 00:00 Moscow weekly
friday night at 12 Berlin => ? 11.01 00:00 Berlin weekly | 12.01 00:00 Berlin weekly
sunday midnight => ? 13.01 00:00 weekly | 14.01 00:00 weekly
fri 12am => ? 11.01 00:00 weekly | 12.01 00:00 weekly
31 января 24:00 => ? 31.01 00:00 | 01.02 00:00
завтра в 2 ночи => ? 10.01 02:00 | 11.01 02:00
friday night 2am => ? 11.01 02:00 weekly | 12.01 02:00 weekly
чт 19 40 мск => ? 10.01 19:40 Moscow weekly
в пятницу в 20 30 по Киеву => ? 11.01 20:30 Kyiv weekly
thu 8pm New York quick 50 => ? 10.01 20:00 New_York weekly quick 50
friday 20:00 UTC 3 => ? 11.01 20:00 UTC weekly 3
next wed 20:00 UTC => ? 09.01 20:00 UTC | 16.01 20:00 UTC
в следующую пятницу в 20:00 => ? 11.01 20:00 | 18.01 20:00
05.02 20:00 => ? 05.02 20:00 | 02.05 20:00
3/4/2030 8pm => ? 04.03 20:00 | 03.04 20:00
friday 15 January 20:00 => ! friday 15 january
завтра в пятницу в 20:00 => ! пятницу завтра
cancel fri 19:00 UTC => ! cancel
skip thursday => ! skip
отмена пт 19:00 мск => ! отмена
не в пятницу 20:00 => ! не
not friday 20:00 => ! not
пт 20:00 ❌ => ! ❌
every other thursday 20:00 => ! every other
every 2nd friday 20:00 => ! every 2nd
каждый второй четверг 20:00 => ! каждый второй
раз в две недели чт 20:00 => ! раз две недели
once a month fri 20:00 => ! month
every evening 20:00 => ! every
every day 20:00 => ! every day
next week 20:00 => ! next week
через неделю в 20:00 => ! через неделю
пт 19-21 мск => ! 19-21
пт 19 – 21 => ! 19-21
friday 8ish => ! 8ish
fri 20:00 $50 => ! $50
fri 7-9pm => ! 7-9
пт с 19 до 21 => ! до
fri 19:00-21:00 => ! 19:00-21:00
пн-пт 20:00 => ! пн-пт
thu and fri 20:00 => ! thu fri
thu 19:00 20:00 => ! 19:00 20:00
thu 19:00 or 20:00 => ! or
15 января и 16 января 20:00 => ! 15 января 16 января
thu 20:00 Berlin London => ! london
чт 20:00 мск UTC+5 => ! utc+5 мск
thu 20:00 UTC+99 => ! utc+99
thu 20:00 Narnia => ! narnia
thu 25:00 => ! 25:00
thu 20:60 => ! 20:60
чт 20:00 утра => ! 20:00
31 февраля 20:00 => ! 31 февраля
чт 20.10 => ! 20.10
thu 20:00 quick long => ! quick long
thu 20:00 weekly once => ! weekly once
thu 20:00 free buy-in 50 => ! 50 free
thu 20:00 buy-in 50 8 => ! 50 8
thu 20:00 buy-in -5 => ! buy-in -5
thu 20:00 for 8 players => ! players
пт 20:00 на 2 часа => ! часа
пт без 15 8 => ! без
friday half past 8 => ! half past
"""
TABLE = [line.split(" => ") for line in PHRASES.strip().splitlines()]


@pytest.mark.parametrize(("text", "expected"), TABLE)
def test_a_phrase_is_read_asked_about_or_quoted(text, expected):
    assert outcome(text) == expected


def test_a_strange_word_is_quoted_wherever_it_stands():
    for text, _ in TABLE:
        words = text.split()
        for place in range(len(words) + 1):
            quoted = outcome(" ".join([*words[:place], "zzz", *words[place:]]))
            assert quoted.startswith("!")
            assert "zzz" in quoted


def test_no_jumble_of_words_breaks_the_reader():
    words, chance = [word for text, _ in TABLE for word in text.split()], random.Random(1)
    for _ in range(2000):
        assert outcome(chance.choice([" ", " ", "", "-"]).join(chance.sample(words, 4)))


def test_what_is_too_long_to_read_is_not_dropped():
    assert outcome("thu 20:00" + " please" * 40 + " not").startswith("!")
