import pytest

from handlers.text.labels import LONGEST, inert, labels, tidy, utf16_length
from handlers.text.translator import translator
from tests.support.text import label


def labelled(*names):
    known = dict(enumerate(names, 1))
    return list(labels(translator("en"), known, known).values())


@pytest.mark.parametrize(
    "name", ["", "  ", "\u3164", "\u2800", "\u200b\u2060", "\u0301\u0301", "\U0001d159", "\u2065"]
)
def test_a_name_that_draws_nothing_gets_a_label_that_does(name):
    assert labelled(name) == [label("names.nameless")]


@pytest.mark.parametrize("twin", ["Anna", "anna", "Аnnа", "An\u200bna", "Ａnna", "Anna\ufe00"])
def test_a_name_that_looks_like_an_earlier_one_is_numbered(twin):
    first, second = labelled("Anna", twin)
    assert first == "Anna"
    assert second.endswith(" 2")


def test_a_number_that_is_taken_is_skipped():
    assert labelled("Ann 2", "Ann", "Ann") == ["Ann 2", "Ann", "Ann 3"]


def test_a_person_cannot_pass_for_a_computer():
    computer = label("names.computer", name=label("names.computers").split()[0])
    made = labels(translator("en"), [1, -1], {1: computer})
    assert made == {1: computer.replace("🤖", "").strip(), -1: computer}
    assert made[1] != made[-1]


@pytest.mark.parametrize("unit", ["W", "😀", "a.", "ש", "e\u0301"])
def test_a_long_name_is_cut_as_telegram_counts(unit):
    cut = tidy(unit * 64)
    assert cut.endswith("…")
    assert utf16_length(inert(cut)) <= LONGEST


def test_a_pile_of_accents_is_cut_to_two():
    assert tidy("x" + "\u0301" * 30) == "x\u0301\u0301"


@pytest.mark.parametrize("name", ["Ann", "Вера", "Mr. T", "O'Neil"])
def test_an_ordinary_name_is_left_alone(name):
    assert inert(tidy(name)) == name
