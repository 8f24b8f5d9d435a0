import random
import subprocess
import sys

import pytest

from games.cards import read
from games.computer.player import choose
from games.computer.solver.opponents import always_match, at_random
from games.computer.view import view
from games.yurdon.betting import play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import Action, Move, start


def dealt(seats, rng):
    ante = rng.choice([1, 2, 3, 10, 100, rng.randint(1, 100)])
    stacks = [
        rng.choice([2 * ante, 50 * ante, rng.randint(2 * ante, 50 * ante)]) for _ in range(seats)
    ]
    return start(ante, stacks, deal(rng.sample(deck_for(seats), 3 * seats), seats))


def small_raiser(seen, rng):
    """Keeps a hand going with small amounts that are on no menu."""
    action, least, most = rng.choice(
        [option for option in seen.options[1:] if option.action is not Action.SHOW]
        or seen.options[1:]
    )
    return Move(action, min(most, least + rng.choice([0, 1, rng.randint(0, seen.public.pot)])))


@pytest.mark.parametrize("seats", range(2, 17))
def test_moves_are_legal_and_never_a_third_match_running(seats):
    rng = random.Random(seats)
    for _ in range(1500 if seats == 2 else 240 // seats):
        hand = dealt(seats, rng)
        players = [
            rng.choice([choose, choose, at_random, always_match, small_raiser])
            for _ in range(seats)
        ]
        while not hand.over and any(players[seat] is choose for seat in hand.still_in):
            hand = play(hand, players[hand.turn](view(hand), rng))  # raises if illegal
        for seat in range(seats):
            if players[seat] is choose:
                moves = " ".join(line.action for line in hand.log if line.seat == seat)
                assert "match match match" not in moves
                assert seats > 2 or "match" not in moves.split("match", 2)[-1]


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_it_can_take_over_a_hand_that_someone_else_began(seats):
    rng = random.Random(seats)
    for _ in range(60):
        hand = dealt(seats, rng)
        while not hand.over and len(hand.log) < 12:
            assert play(hand, choose(view(hand), rng)).log[:-1] == hand.log
            hand = play(hand, small_raiser(view(hand), rng))


@pytest.mark.parametrize("seats", [2, 3])
def test_an_all_in_is_paid_by_the_best_hand_and_not_by_the_worst(seats):
    def answers(cards):
        hand = start(10, [500] * seats, [read(cards)] * seats)
        seen = view(play(hand, Move(Action.BET, 490)))
        return {choose(seen, random.Random(seed)).chips for seed in range(30)}

    assert answers("5♠ 5♥ 5♦") == {490}
    assert answers("3♠ 4♥ 5♦") == {0}


def test_a_worthless_hand_sometimes_bluffs_at_a_full_table():
    seen = view(start(10, [500] * 3, [read("3♠ 4♥ 5♦")] * 3))
    rng = random.Random(0)
    assert 10 < sum(choose(seen, rng).chips >= 10 for _ in range(500)) < 100


def test_playing_does_not_import_numpy():
    code = "import sys, games.computer.player; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
