import random
from collections import Counter
from zipfile import ZipFile

import pytest

from games.cards import read
from games.computer import charts, heads_up
from games.computer.kinds import kind
from games.computer.menu import menu
from games.computer.player import choose
from games.computer.probe import edge
from games.computer.solver.response import off_menu, on_menu
from games.computer.solver.tree import opening
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.hand import Action, Move, start


@pytest.mark.parametrize(("ante", "stack"), [(100, 5000), (10, 500), (1, 50), (10, 90), (10, 20)])
def test_a_best_response_on_the_menu_wins_next_to_nothing(ante, stack):
    assert -1e-6 < edge(ante, stack, on_menu) < 0.002


@pytest.mark.parametrize(("ante", "stack"), [(10, 24), (10, 55), (1, 5), (1, 17)])
def test_odd_bets_and_odd_stacks_win_little(ante, stack):
    assert edge(ante, stack, off_menu) < 0.05


@pytest.mark.parametrize("circles", [3, 5, 10])
def test_a_circle_limit_opens_no_hole(circles):
    assert edge(10, 90, on_menu, circles) < 0.005


def test_the_opening_menu():
    chips = sorted(move.chips for move in menu(opening(100, 5000, 0), 0).values())
    assert chips == [0, 1, 10, 50, 100, 200, 500, 4900]


def test_after_two_matches_only_the_computer_must_show_or_pass():
    hand = play(opening(10, 500, 1), Move(Action.BET, 1))
    for _ in range(4):
        hand = play(hand, Move(Action.MATCH, 1))
    assert [*menu(hand, computer=1)] == ["pass", "show"]
    assert "match" in menu(play(hand, Move(Action.MATCH, 1)), computer=1)


def test_a_size_off_the_menu_is_split_between_its_neighbours():
    sizes = {"half": 0.5, "pot": 1.0, "over": 2.5}
    assert heads_up.neighbours(sizes, 0.75) == pytest.approx({"half": 3 / 7, "pot": 4 / 7})
    assert heads_up.neighbours(sizes, 1.0) == {"pot": 1}
    assert heads_up.neighbours(sizes, 0.1) == {"half": 1}
    assert heads_up.neighbours(sizes, 9) == {"over": 1}


def test_a_stack_between_two_charts_follows_both():
    assert charts.blend(12, 72, 1, 10) == {(10, 6, 1, None): 1}
    blend = charts.blend(1, 8, 0, 3)
    assert blend == pytest.approx({(1, 7, 0, 3): 0.47, (1, 9, 0, 3): 0.53}, abs=0.01)


def test_moves_are_drawn_as_often_as_the_best_response_assumes():
    cards = read("4♠ 5♠ 3♥")
    hand, bet = start(10, [270, 500], [(), cards]), Move(Action.BET, 3)
    candidates = heads_up.after_rival_move(heads_up.at_the_deal(hand, 1), hand, bet)
    hand, rng = play(hand, bet), random.Random(0)
    drawn = Counter(choose(view(hand), rng) for _ in range(600))
    assert len(drawn) > 1
    for move, after in heads_up.own_moves(candidates, hand).items():
        chance = sum(candidate.weights[kind(cards)] for candidate in after)
        assert drawn[move] / 600 == pytest.approx(chance, abs=0.06)


def test_every_chart_is_shipped_and_can_be_read():
    with ZipFile(charts.FILE) as archive:
        assert archive.namelist() == [str(setup) for setup in charts.SETUPS]
    assert all(charts.load(setup) for setup in charts.SETUPS)
