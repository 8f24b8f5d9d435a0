from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from games.computer import charts
from games.computer.kinds import HANDS, KINDS, kind
from games.computer.solver.cfr import Decision, Payoffs, Solver
from games.computer.solver.chart import solve
from games.computer.solver.response import best_response, on_menu
from games.computer.solver.tree import deals, opening, tree
from games.computer.strength import score_counts
from games.yurdon.deck import deck_for
from games.yurdon.score import score


def kuhn():
    called = Payoffs(2, 0, -2)
    facing = Decision(0, {"fold": Payoffs(-1, -1, -1), "call": called})
    checked = Decision(1, {"check": Payoffs(1, 0, -1), "bet": facing})
    bet = Decision(1, {"fold": Payoffs(1, 1, 1), "call": called})
    higher = np.tri(3, k=-1, dtype=np.float32) / 6
    return Decision(0, {"check": checked, "bet": bet}), np.stack([higher, 0 * higher, higher.T])


def test_kuhn_poker_comes_to_its_known_value_and_strategy():
    root, chances = kuhn()
    solver = Solver(root, chances)
    solver.run(1000)
    assert solver.best_response(0) == pytest.approx(-1 / 18, abs=5e-4)
    assert solver.best_response(1) == pytest.approx(1 / 18, abs=5e-4)
    _, calls = solver.strategy()[root.branches["bet"]]
    assert calls == pytest.approx([0, 1 / 3, 1], abs=0.01)


def test_best_responses_to_coin_tossing_in_kuhn_poker():
    solver = Solver(*kuhn())
    assert solver.best_response(0) == pytest.approx(1 / 2)
    assert solver.best_response(1) == pytest.approx(5 / 12)


def test_hands_of_one_kind_face_the_same_rivals():
    faced = {}
    for cards in HANDS:
        rivals = Counter(kind(other) for other in HANDS if not set(cards) & set(other))
        assert faced.setdefault(kind(cards), rivals) == rivals
        assert score(cards) == score(KINDS[kind(cards)])
    assert len(faced) == 20


def test_deals_take_card_removal_into_account():
    fives = len(KINDS) - 1
    assert deals().sum() == pytest.approx(1)
    assert deals()[0, fives].sum() == pytest.approx(4 / 220)  # 5 5 5 cannot even be tied


@pytest.mark.parametrize("players", [2, 4, 10, 16])
def test_score_counts_agree_with_scoring_every_hand(players):
    deck = deck_for(players)
    assert score_counts(deck) == Counter(map(score, combinations(deck, 3)))


def test_a_rebuilt_chart_and_the_shipped_one_hold_the_solvers_value(monkeypatch):
    setup, hand = charts.Setup(2, 3, 0), opening(2, 6, 0)
    solver = Solver(tree(hand, 0), deals())
    solver.run(500)
    value = pytest.approx(solver.best_response(1), abs=0.001)
    assert best_response(hand, 0, on_menu) == value
    rebuilt = charts.Chart(charts.as_text(solve(setup)))
    monkeypatch.setattr(charts, "load", {setup: rebuilt}.get)
    assert best_response(hand, 0, on_menu) == value
