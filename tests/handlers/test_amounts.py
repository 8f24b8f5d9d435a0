import pytest

from handlers.text.amounts import UNREADABLE, amount, ante_and_bonus, is_number, without_talk


@pytest.mark.parametrize(
    "typed",
    ["1000", " 1 000 ", "1\u00a0000", "1,000", "1k", "1K", "1к", "1 тыс.", "+1000", "1000 фишек"],
)
def test_a_thousand_is_understood_as_people_type_it(typed):
    assert amount(typed) == 1000


@pytest.mark.parametrize(("typed", "chips"), [("1.5k", 1500), ("0,25к", 250), ("２０", 20)])
def test_fractions_of_a_thousand_and_wide_digits_are_understood(typed, chips):
    assert amount(typed) == chips


@pytest.mark.parametrize(
    "typed",
    ["", "-5", "−5", "1.5", "1,5", "1.2345k", "10 20", "1e3", "ten", "k", "9" * 5000],
    ids=lambda typed: typed[:8],
)
def test_anything_else_is_unreadable(typed):
    assert amount(typed) == UNREADABLE


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("20", (20, 0)),
        ("20   5", (20, 5)),
        ("20, 5", (20, 5)),
        ("10 100", (10, 100)),
        ("1 000", (1000, 0)),
        ("1 000 100", (1000, 100)),
        ("1 k 5", (1000, 5)),
        ("20 lots", (20, UNREADABLE)),
        ("2 2 2", (UNREADABLE, 2)),
    ],
)
def test_two_numbers_are_ante_and_bonus_unless_the_second_cannot_stand_alone(typed, stakes):
    assert ante_and_bonus(typed) == stakes


@pytest.mark.parametrize("typed", ["20", "-5", "1.5", "1 000", "2к", "20 chips"])
def test_an_attempt_at_a_number_is_a_number(typed):
    assert is_number(typed)


@pytest.mark.parametrize("typed", ["", "ok", "k", "20 is a lot", "2 of us", "12:30"])
def test_talk_is_not_a_number(typed):
    assert not is_number(typed)


@pytest.mark.parametrize("typed", ["10²", "²", "1½", "①", "10^2"])
def test_a_power_or_a_fraction_is_not_read_as_more_digits(typed):
    assert amount(typed) == amount(without_talk(typed)) == UNREADABLE


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (", кто играет?", ""),
        ("@bob", ""),
        ("please", ""),
        ("25, кто играет?", "25"),
        ("1 000 and no more", "1 000"),
        ("на 2 тыс. давай", "2 тыс"),
        ("20 5!", "20 5"),
        ("сто", "сто"),
        ("100 or 200", "100 or 200"),
        ("1 к чёрту", "1 к чёрту"),
    ],
)
def test_talk_is_dropped_unless_it_leaves_the_amount_in_doubt(typed, kept):
    assert without_talk(typed) == kept
