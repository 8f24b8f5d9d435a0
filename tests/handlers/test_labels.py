import pytest

from handlers.labels import LONGEST, inert, labels, tidy, utf16_length
from handlers.words import words_in


def labelled(*names):
    known = dict(enumerate(names, 1))
    return list(labels(words_in("en"), known, known).values())


@pytest.mark.parametrize(
    "name", ["", "  ", "\u3164", "\u2800", "\u200b\u2060", "\u0301\u0301", "\U0001d159", "\u2065"]
)
def test_a_name_that_draws_nothing_gets_a_label_that_does(name):
    assert labelled(name) == ["Player"]


@pytest.mark.parametrize("twin", ["Anna", "anna", "Аnnа", "An\u200bna", "Ａnna", "Anna\ufe00"])
def test_a_name_that_looks_like_an_earlier_one_is_numbered(twin):
    first, second = labelled("Anna", twin)
    assert first == "Anna"
    assert second.endswith(" 2")


def test_a_number_that_is_taken_is_skipped():
    assert labelled("Ann 2", "Ann", "Ann") == ["Ann 2", "Ann", "Ann 3"]


def test_a_person_cannot_pass_for_a_computer():
    made = labels(words_in("en"), [1, -1], {1: "🤖 Computer 1"})
    assert made == {1: "Computer 1", -1: "🤖 Computer 1"}


@pytest.mark.parametrize("unit", ["W", "😀", "a.", "ש", "e\u0301"])
def test_a_long_name_is_cut_as_telegram_counts(unit):
    label = tidy(unit * 64)
    assert label.endswith("…")
    assert utf16_length(inert(label)) <= LONGEST


def test_a_pile_of_accents_is_cut_to_two():
    assert tidy("x" + "\u0301" * 30) == "x\u0301\u0301"


@pytest.mark.parametrize("name", ["Ann", "Вера", "Mr. T", "O'Neil"])
def test_an_ordinary_name_is_left_alone(name):
    assert inert(tidy(name)) == name
