import re
from fractions import Fraction

import pytest

from bot.cli import odds


def test_every_deal_gives_the_known_edge_and_the_figures_in_the_docs(run, doc):
    status, out, err = run(odds)
    best, rest = out.split("Bonus bet")
    bonus, simple = rest.split("Simple strategy")
    assert status == 0
    assert "/22100" in err  # the progress bar
    for figure in ("3.9406%", "-32090319/814340800", "6,874"):
        assert figure in best
    for figure in ("9.6787%", "-2139/22100"):
        assert figure in bonus

    page = doc("bura-odds.md")
    for figure in re.findall(r"[\d.]+%|-?\d+/\d+|\d+,[\d,]+", out):
        assert figure in page
    cost = Fraction(re.search(r"\d+/\d+", simple)[0])
    assert f"**{float(cost):.4%}**" in page
    assert f"{Fraction(-32090319, 814340800) - cost} antes" in page
    assert f"in {round(1 / cost)} hands" in page


@pytest.mark.parametrize(
    "words",
    [
        "--trump ♥ 10♥ Q♥ J♠",
        "--trump h 10h Qh Js",
        "10H qH jS --trump H",
        "--trump ♥\ufe0f 10♥\ufe0f Q❤\ufe0f J♠\ufe0e",
        "--trump h 10h,Qh, Js",
        "--trump ч 10ч Д♥ вп",
    ],
)
def test_a_hand_prints_the_example_in_the_docs_however_it_is_spelt(run, block, words):
    example = block("bura-odds.md", "console").split("\n", 1)[1]
    assert example.startswith("10♥ Q♥      +2.6033\n")  # 1713/658
    assert run(odds, *words.split()) == (0, example, "")


def test_russian_letters_name_aces_kings_and_clubs(run):
    assert run(odds, "--trump", "т", "Тт Кт Тб") == run(odds, "--trump", "c", "Ac Kc Ad")


def test_the_fold_comes_first_with_a_bad_hand(run):
    assert run(odds, "--trump", "h", "3h", "9s", "6c")[1].split()[:2] == ["fold", "-1.0000"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--trump h 10h 10♥ Js", "10♥ is there more than once"),
        ("--trump h 10h Js", "not 2"),
        ("--trump h 10h Js 2c 3c", "not 4"),
        ("--trump h", "not 0"),
        ("10h Qh Js", "--trump"),
        ("--trump x 10h Qh Js", "'x' is not a suit"),
        ("--trump= 10h Qh Js", "'' is not a suit"),
        ("--trump h 1h Qh Js", "'1h' is not a card"),
        ("--trump h Th Qh Js", "'Th' is not a card"),
        ("--trump h 10 Qh Js", "'10' is not a card"),
    ],
)
def test_bad_input_gets_one_line(run, words, said):
    status, out, err = run(odds, *words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err
