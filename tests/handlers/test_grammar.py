import pytest

from games.sessions.core.typed import TypedMove, Word
from handlers.text import arguments
from handlers.text.amounts import UNREADABLE
from handlers.text.moves import read_move
from handlers.text.translator import languages, translator
from handlers.text.vocabulary import fold


def chips(typed):
    return arguments.read(typed).chips


@pytest.mark.parametrize(
    "typed",
    ["1000", " 1 000 ", "1\u00a0000", "1,000", "1k", "1K", "1к", "1 тыс.", "+1000", "1000 фишек"],
)
def test_a_thousand_is_understood_as_people_type_it(typed):
    assert chips(typed) == 1000


@pytest.mark.parametrize(("typed", "meant"), [("1.5k", 1500), ("0,25к", 250), ("２０", 20)])
def test_fractions_of_a_thousand_and_wide_digits_are_understood(typed, meant):
    assert chips(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("-5", "−5", "1.5", "1,5", "1.2345k", "10 20", "1e3", "ten", "lots", "9" * 5000),
        *("10²", "²", "1½", "①", "10^2", "20-30", "по сто фишек", "I lost 200 yesterday"),
    ],
    ids=lambda typed: typed[:8],
)
def test_anything_else_is_unreadable(typed):
    assert chips(typed) == UNREADABLE


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("20", (20, 0)),
        ("20   5", (20, 5)),
        ("20, 5", (20, 5)),
        ("20 5!", (20, 5)),
        ("10 100", (10, 100)),
        ("1 000", (1000, 0)),
        ("1 000 100", (1000, 100)),
        ("1 k 5", (1000, 5)),
        ("бонус 5, анте 20", (20, 5)),
        ("20 5x", (20, UNREADABLE)),
        ("2 2 2", (UNREADABLE, 0)),
        ("bonus 5", (UNREADABLE, 0)),
        ("please", None),
    ],
)
def test_two_numbers_are_ante_and_bonus_unless_the_second_cannot_stand_alone(typed, stakes):
    assert arguments.read(typed).ante_and_bonus == stakes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", None),
        (", кто играет?", None),
        ("@bob", None),
        ("please", None),
        ("25, кто играет?", 25),
        ("кто хочет по 25?", 25),
        ("1 000 and no more", 1000),
        ("на 2 тыс. давай", 2000),
        ("with a buy-in of 50 for 6 players", 50),
        ("сто", UNREADABLE),
        ("100 or 200", UNREADABLE),
        ("1 к чёрту", UNREADABLE),
    ],
)
def test_talk_is_dropped_unless_it_leaves_the_amount_in_doubt(typed, meant):
    assert chips(typed) == meant


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        ((Word.PASS,), "я пасую|фолд|I fold|I'm out|ну я пас 😞|сбрасываю карты"),
        ((Word.MATCH,), "поддержу|I'll call|ok, match"),
        ((Word.MATCH, 20), "20 поддержать|call 20"),
        ((Word.BET, 1000), "1 000|1к|I bet 1,000 chips|ставка: 1000"),
        ((Word.BET, UNREADABLE), "-5|1.5"),
        ((Word.RAISE, 30), "I raise 30|raise to 30|рейз 30|30 поднять|поднимаю ставку до 30"),
        ((Word.RAISE, 20, True), "поднимаю на 20|raise by 20|raise +20|raise it by 20"),
        ((Word.SHOW, 20), "вскрываюсь за 20|show 20"),
        ((Word.ALL_IN,), "иду ва-банк|I'm all in|ставлю ва банк|allin|I go all-in!"),
    ],
)
def test_a_move_is_its_name_and_its_amount_in_either_order(move, spellings):
    for typed in spellings.split("|"):
        assert read_move(typed) == TypedMove(*move), typed


@pytest.mark.parametrize(
    "typed",
    [
        *("", "ok", "k", "20 is a lot", "2 of us", "12:30", "+1", "+ 1", "➕1", "100%", "на 20"),
        *("check", "show me my cards", "call or fold", "pass 20", "не пас", "ставлю на 20"),
        *("bet +20", "raise for 20", "20 30", "call @bob", "#1", "пас?", "show 5 min"),
    ],
)
def test_anything_more_or_less_is_no_move(typed):
    assert read_move(typed) is None


def test_no_word_has_two_meanings():
    listed = {
        (fold(spelling), key)
        for language in languages()
        for key, spellings in translator(language).messages.items()
        if key.startswith(("typed.moves.", "typed.words."))
        for spelling in spellings.split(",")
    }
    assert len(listed) == len(dict(listed))
