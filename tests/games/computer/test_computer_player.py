import random
import subprocess
import sys

import pytest

from games.cards import read
from games.computer import charts, networks
from games.computer.openings import opening_bets
from games.computer.player import choose
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import Action, Move, start
from tests.games.computer.hands import LIMITS, always_match, at_random, dealt, small_raiser


@pytest.mark.parametrize("circles", LIMITS)
@pytest.mark.parametrize("seats", range(2, 17))
def test_every_move_is_legal(seats, circles):
    rng, moves = random.Random(f"{seats} {circles}"), 0
    while moves < (400 if seats == 2 else 150):
        hand = dealt(seats, circles, rng)
        players = rng.choices([choose, choose, at_random, always_match, small_raiser], k=seats)
        while not hand.over and any(
            player is choose and seat.can_bet
            for player, seat in zip(players, hand.seats, strict=True)
        ):
            seen = view(hand)
            move = players[hand.turn](seen, rng)
            assert any(
                move.action is action and least <= move.chips <= most
                for action, least, most in seen.options
            )
            moves += players[hand.turn] is choose
            hand = play(hand, move)


@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_it_can_take_over_a_hand_that_someone_else_began(seats):
    rng = random.Random(seats)
    for circles in LIMITS * 8:
        hand = dealt(seats, circles, rng)
        while not hand.over and len(hand.log) < 12:
            assert play(hand, choose(view(hand), rng)).log[:-1] == hand.log
            hand = play(hand, small_raiser(view(hand), rng))


@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_with_no_circle_limit_computers_do_not_match_a_chip_for_ever(seats):
    rng = random.Random(seats)
    for _ in range(10):
        cards = deal(rng.sample(deck_for(seats), 3 * seats), seats)
        hand = start(100, [5000] * seats, cards)
        while not hand.over and any(seat.can_bet for seat in hand.seats[1:]):
            hand = play(hand, (choose if hand.turn else always_match)(view(hand), rng))
        assert len(hand.log) < 30 * seats


@pytest.mark.parametrize(
    ("seats", "best"),
    [(2, "5♠ 5♥ 5♦"), (3, "5♠ 5♥ 5♦"), (4, "5♠ 5♥ 5♦"), (5, "6♠ 6♥ 6♦"), (6, "7♠ 7♥ 7♦")],
)
def test_an_all_in_is_paid_by_the_best_hand_and_not_by_the_worst(seats, best):
    def answers(cards):
        hand = start(10, [500] * seats, [read(cards)] * seats)
        seen = view(play(hand, Move(Action.BET, 490)))
        return {choose(seen, random.Random(seed)).chips for seed in range(30)}

    assert answers(best) == {490}
    assert answers("3♠ 4♥ 5♦") == {0}


@pytest.mark.parametrize("seats", range(2, 7))
def test_not_too_many_openings_are_for_one_chip(seats):
    bets = opening_bets(seats, 300, random.Random(seats))
    assert bets.count(1) < (0.8 if seats == 2 else 0.5) * len(bets)


def test_the_shipped_strategies_come_to_under_5_mb():
    assert charts.FILE.stat().st_size + networks.FILE.stat().st_size < 5_000_000


def test_play_and_review_import_neither_numpy_nor_numba():
    code = "import sys, games.computer.player, games.computer.review\n"
    code += "sys.exit(bool({'numpy', 'numba'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
