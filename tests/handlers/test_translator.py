import pytest

from games.cards import read
from handlers.text.markup import Html, lines, signed
from handlers.text.translator import Translator, language_for, translator


def with_message(language, message):
    tr = Translator(language)
    tr.messages["example"] = message
    return tr


@pytest.mark.parametrize(
    ("language", "forms", "form", "counts"),
    [
        ("ru", "one|few|many", "one", [1, 21, 101, 1001]),
        ("ru", "one|few|many", "few", [2, 3, 4, 22, 104]),
        ("ru", "one|few|many", "many", [0, 5, 10, 11, 12, 14, 20, 111, 112]),
        ("en", "one|other", "one", [1]),
        ("en", "one|other", "other", [0, 2, 11, 21]),
    ],
)
def test_a_count_takes_its_form_of_the_word(language, forms, form, counts):
    tr = with_message(language, f"{{n}} {{n:{forms}}}")
    for count in counts:
        assert tr.plain("example", n=count) == f"{count} {form}"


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
    tr = with_message("en", "{name} waves")
    assert tr("example", name="<b>&{x}") == "&lt;b&gt;&amp;{x} waves"
    assert tr.plain("example", name="<b>&") == "<b>& waves"


def test_joining_escapes_only_what_is_not_ours_and_skips_what_is_empty():
    assert lines(Html("<b>a</b>"), None, "", "<b>") == "<b>a</b>\n&lt;b&gt;"


def test_a_result_carries_its_sign():
    assert [signed(chips) for chips in (5, 0, -5)] == ["+5", "±0", "−5"]


def test_russian_cards_have_russian_faces():
    assert translator("ru").cards(read("A♠ K♥ Q♦ J♣ 10♥")) == "Т♠ К♥ Д♦ В♣ 10♥"
