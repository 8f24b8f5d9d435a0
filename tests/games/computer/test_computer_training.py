from zipfile import ZipFile

import numpy as np
import pytest

from games.computer import attack, build, charts, networks
from games.computer.bands import ALL_IN, FIRST_RAISE, MOVES
from games.computer.features import feature_count
from games.computer.solver.contest import USUAL, Table, contest
from games.computer.solver.multiway import attacker, dealt, self_play
from games.computer.solver.multiway.dealt import measure
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.network import Network
from games.computer.solver.multiway.players import SIZES, NetworkPlayer, shipped
from games.computer.solver.multiway.ranges import expected
from games.computer.solver.multiway.recipes import ALWAYS, GIVE_UP, Plan, Recipe
from games.computer.solver.multiway.tables import ordinary
from games.computer.state import TURNS
from games.computer.strength import scores
from games.yurdon.hand import PASS
from tests.games.computer.hands import always_match

PAYS_EVERY_STAKE = Plan(FIRST_RAISE, FIRST_RAISE, 0, 0, ALWAYS, 1)
GOES_ALL_IN = Plan(ALL_IN, ALL_IN, 0, ALWAYS, ALWAYS, 1)
BRIEF = attacker.Effort(trial=30, batches=60, screening=1, final=6000)


def with_the_best(seats, count, plan):
    return Recipe((GIVE_UP,) * (len(scores(seats)) - count) + (plan,) * count)


def untrained():
    widths = [feature_count(3), 8, 8, MOVES * len(groups(3).chances)]
    return NetworkPlayer(Network.untrained(widths, np.random.default_rng(0)))


def test_a_contest_rotates_the_seats_and_counts_in_antes():
    assert contest(lambda seen, rng: PASS, always_match, 3, 30, 0) == (-1, 0)
    assert contest(always_match, lambda seen, rng: PASS, 3, 30, 0) == (2, 0)


def test_ranges_real_shuffles_and_the_bots_own_code_agree_on_a_recipe():
    table, rng = Table(10, 3, 3), np.random.default_rng(0)
    recipe = with_the_best(3, 4, GOES_ALL_IN)
    players = recipe, shipped(3)
    shuffled = measure(3, table, players, 60_000, rng)
    by_score = expected(*ordinary(3, table, 15_000), groups(3), players, rng).mean(0)
    real = attacker.confirm(3, table, recipe, 1500, 0)
    assert by_score @ groups(3).chances == pytest.approx(shuffled.mean, abs=0.06)
    assert real.mean == pytest.approx(shuffled.mean, abs=1.5 * real.margin)


def test_the_attacker_farms_computers_that_move_at_random():
    [found] = attacker.best_recipes(3, untrained(), [USUAL], BRIEF, np.random.default_rng(0))
    learned = attacker.learned_response(3, untrained(), USUAL, BRIEF, np.random.default_rng(0))
    assert found.result.mean - found.result.margin > 2
    assert learned.mean - learned.margin > 2


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        (["--confirm", "5"], ["recipe", "confirmed", "learned"]),
        (["--only", "learned"], ["learned"]),
        (["--only", "recipes"], ["recipe"]),
    ],
)
def test_the_attack_command_reports_each_kind_of_finding(options, kinds, monkeypatch, capsys):
    monkeypatch.setattr(attack, "TABLES", [USUAL])
    monkeypatch.setattr(attack, "Effort", lambda: BRIEF._replace(batches=4))
    attack.main(["--seats", "3", *options])
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("3 seats")]
    assert [line.split()[2] for line in lines] == kinds


def test_the_ranges_that_a_person_reads_show_nothing_of_a_computers_own_draws(monkeypatch):
    """The sizes drawn for a turn are private, unless one of them is bet."""
    read, make = {}, dealt.make

    def spy(states, hands, ranges, known, chances, made):
        for state, move, row in zip(states[hands], made.move, chances, strict=True):
            if move < FIRST_RAISE and not state[TURNS : TURNS + 3].any():
                read.setdefault(len(hands), []).append(row)
        make(states, hands, ranges, known, chances, made)

    monkeypatch.setattr(dealt, "make", spy)
    players = with_the_best(3, 4, GOES_ALL_IN), shipped(3)
    measure(3, USUAL, players, 1, np.random.default_rng(0))
    [openings] = [rows for hands, rows in read.items() if hands > 1000]  # the computers' batch
    assert len(openings) > 100
    assert np.ptp(openings, axis=0).max() < 1e-4


@pytest.mark.parametrize("plan", [PAYS_EVERY_STAKE, GOES_ALL_IN])
@pytest.mark.parametrize("seats", networks.SIZES)
def test_waiting_for_good_cards_does_not_farm_the_shipped_computers(seats, plan):
    rng = np.random.default_rng(seats)
    for count in (2, len(scores(seats)) // 2):
        players = with_the_best(seats, count, plan), shipped(seats)
        assert measure(seats, USUAL, players, 6000, rng).mean < 0.1


def test_a_little_self_play_beats_moving_at_random():
    players = NetworkPlayer(self_play.train(3, 100)), untrained()
    won = measure(3, USUAL, players, 6000, np.random.default_rng(0))
    assert won.mean - won.margin > 1


def test_the_build_writes_both_files_and_the_same_ones_each_time(tmp_path, monkeypatch):
    setup = charts.Setup(1, 2, 0)
    monkeypatch.setattr(build, "BATCHES", dict.fromkeys(networks.SIZES, 2))
    monkeypatch.setattr(charts, "SETUPS", (setup,))
    for folder in ("one", "two"):
        build.main(["--out", str(tmp_path / folder)])
    for name in (networks.FILE.name, charts.FILE.name):
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()
    with ZipFile(tmp_path / "one" / networks.FILE.name) as built, ZipFile(networks.FILE) as kept:
        assert [(each.filename, each.file_size) for each in built.infolist()] == [
            (each.filename, each.file_size) for each in kept.infolist()
        ]


@pytest.mark.parametrize("pots", [2.7, 9])
@pytest.mark.parametrize("seats", networks.SIZES)
def test_a_large_bluff_with_nothing_is_worse_than_passing(seats, pots):
    big, rng = FIRST_RAISE + SIZES.index(pots), np.random.default_rng(seats)
    bluffer = with_the_best(seats, len(scores(seats)), Plan(big, big, 0, 1, 20, 1))
    won = expected(*ordinary(seats, USUAL, 12_000), groups(seats), (bluffer, shipped(seats)), rng)
    assert won[:, groups(seats).ranks == 0].mean() < -1
