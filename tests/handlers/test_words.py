import pytest

from games.cards import read
from handlers.words import Html, language_for, lines, signed, words_in


@pytest.mark.parametrize(
    ("language", "form", "counts"),
    [
        ("ru", "фишка", [1, 21, 101, 1001]),
        ("ru", "фишки", [2, 3, 4, 22, 104]),
        ("ru", "фишек", [0, 5, 10, 11, 12, 14, 20, 111, 112]),
        ("en", "chip", [1]),
        ("en", "chips", [0, 2, 11, 21]),
    ],
)
def test_a_count_takes_its_form_of_the_word(language, form, counts):
    for count in counts:
        line = words_in(language).plain("table.seat.in", name="", chips=count)
        assert line.endswith(f" {count} {form}")


@pytest.mark.parametrize(
    ("code", "default", "language"),
    [
        ("ru", "en", "ru"),
        ("ru-RU", None, "ru"),
        ("en-GB", "ru", "en"),
        ("de", None, "en"),
        ("de", "ru", "ru"),
        (None, "en", "en"),
    ],
)
def test_a_language_we_have_wins_over_the_default(code, default, language):
    assert language_for(code, default) == language


def test_values_are_escaped_in_messages_and_not_in_pop_ups():
    words = words_in("en")
    assert words("move.pass", name="<b>&{x}") == "&lt;b&gt;&amp;{x} passes"
    assert words.plain("move.pass", name="<b>&") == "<b>& passes"


def test_joining_escapes_only_what_is_not_ours_and_skips_what_is_empty():
    assert lines(Html("<b>a</b>"), None, "", "<b>") == "<b>a</b>\n&lt;b&gt;"


def test_a_result_carries_its_sign():
    assert [signed(chips) for chips in (5, 0, -5)] == ["+5", "0", "−5"]


def test_russian_cards_have_russian_faces():
    assert words_in("ru").cards(read("A♠ K♥ Q♦ J♣ 10♥")) == "Т♠ К♥ Д♦ В♣ 10♥"
