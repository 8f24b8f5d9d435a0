import pytest

from games.computer.player import choose
from games.computer.solver.contest import contest
from games.computer.solver.opponents import OPPONENTS, always_all_in, one_chip
from games.computer.tournament import main
from games.yurdon.hand import PASS


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_computer_comes_out_ahead_of_the_simple_opponents(seats):
    # Too few hands to tell each opponent apart from luck: the full tournament does that.
    results = [
        contest(choose, each, seats, 600, seed) for seed, each in enumerate(OPPONENTS.values())
    ]
    assert sum(mean for mean, _ in results) > sum(margin**2 for _, margin in results) ** 0.5
    assert all(mean + margin > 0 for mean, margin in results)


def test_seats_rotate_and_winnings_are_in_antes():
    assert contest(lambda seen, rng: PASS, one_chip, 3, 30, 0) == (-1, 0)
    assert contest(always_all_in, lambda seen, rng: PASS, 3, 30, 0) == (2, 0)


def test_the_command_prints_a_line_for_each_opponent(capsys):
    main(["--hands", "4", "--seats", "2"])
    assert [line.split()[2] for line in capsys.readouterr().out.splitlines()[:-1]] == [*OPPONENTS]
