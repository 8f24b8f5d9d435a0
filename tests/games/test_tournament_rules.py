from fractions import Fraction
from itertools import groupby
from math import floor
from random import Random

import pytest

from games.yurdon.tournament import Length, Tournament
from tests.support import referee
from tests.support.cases import cases

SEEDS = range(300)


def entered(people, buy_in=0):
    tournament = Tournament(buy_in, Length.NORMAL, started=True)
    for player in range(1, people + 1):
        tournament = tournament.enter(player)
    return tournament


def knock_out(tournament, number, winner, *losers):
    nets = {loser: -tournament.chips[loser] for loser in losers}
    return tournament.after_hand(number, nets | {winner: -sum(nets.values())})


def one_by_one(tournament):
    """Player 1 wins, and each of the others finishes in the place of their number."""
    for number, loser in enumerate(range(len(tournament.entrants), 1, -1), 1):
        tournament = knock_out(tournament, number, 1, loser)
    return tournament


def at_random(source):
    """Yields the tournament after each hand, with when and from what each player went out."""
    tournament = entered(source.randint(2, 16), source.choice([1, 7, 33, 50, 101]))
    exits, again, number = {}, set(), 0
    losses = source.choice([[0, 0, 13, 10_000], [0, 10_000, 10_000]])  # the second makes for ties
    while len(tournament.chips) > 1:
        number, chips = number + 1, tournament.chips
        winner, *others = source.sample(list(chips), source.randint(2, len(chips)))
        nets = {p: -min(chips[p], source.choice(losses)) for p in others}
        tournament = tournament.after_hand(number, nets | {winner: -sum(nets.values())})
        exits |= {p: (number, chips[p]) for p in others if nets[p] == -chips[p]}
        for player in exits.keys() - again:
            if len(tournament.chips) > 1 and source.random() < 0.1:
                tournament = tournament.enter(player)
                again.add(player)
                del exits[player]
        yield tournament, exits, len(tournament.entrants)


@pytest.mark.parametrize(("length", "every"), [("quick", 90), ("normal", 180), ("long", 420)])
def test_the_ante_climbs_the_ladder_by_the_clock_and_entries_close_at_the_third_rise(length, every):
    ladder = [10, 15, 25, 40, 60, 100, 150, 250, 400, 600, 1000, 2000, 4000, 8000]
    for rises, ante in enumerate(ladder[:-1]):
        for seconds in (0, every - 1):
            tournament = Tournament(0, Length(length)).after(rises * every + seconds)
            assert tournament.ante() == ante
            assert tournament.next_rise(ante) == (ladder[rises + 1], every - seconds)
            assert tournament.takes_entries == (rises < 3)


@pytest.mark.parametrize(
    ("people", "prizes"),
    [
        (2, [20]),
        (4, [40]),
        (5, [35, 15]),
        (7, [49, 21]),
        (8, [40, 24, 16]),
        (16, [80, 48, 32]),
    ],
)
def test_more_people_share_the_buy_ins_among_more_places(people, prizes):
    paid = one_by_one(entered(people, buy_in=10)).prizes()
    assert paid == dict(enumerate(prizes + [0] * (people - len(prizes)), 1))


def test_odd_chips_go_to_the_winner():
    assert list(one_by_one(entered(9, buy_in=1)).prizes().values())[:4] == [6, 2, 1, 0]


def test_a_second_entry_is_free():
    tournament = knock_out(entered(4, buy_in=10), 0, 1, 2).enter(2)
    assert tournament.chips == {1: 1000, 2: 500, 3: 500, 4: 500}
    assert one_by_one(tournament).prizes() == {1: 40, 2: 0, 3: 0, 4: 0}


def test_a_second_entry_keeps_its_place_in_the_list_of_entrants():
    tournament = knock_out(entered(3), 1, 2, 1).enter(1)
    assert [entrant.id for entrant in tournament.entrants] == [1, 2, 3]


def test_of_two_knocked_out_in_one_hand_the_richer_is_placed_higher():
    tournament = entered(3).after_hand(1, {2: -10, 3: 10})
    assert knock_out(tournament, 2, 1, 2, 3).ranks() == {1: 1, 3: 2, 2: 3}


def test_a_later_knock_out_is_placed_above_a_richer_one():
    tournament = entered(3).after_hand(1, {2: -499, 3: 499})
    assert knock_out(knock_out(tournament, 2, 1, 3), 3, 1, 2).ranks() == {1: 1, 2: 2, 3: 3}


def test_equals_share_the_prizes_of_the_places_that_they_fill():
    tournament = knock_out(knock_out(entered(8, buy_in=10), 1, 1, 5, 6, 7, 8), 2, 1, 2, 3, 4)
    assert tournament.ranks() == {1: 1, 2: 2, 3: 2, 4: 2, 5: 5, 6: 5, 7: 5, 8: 5}
    assert tournament.prizes() == {1: 41, 2: 13, 3: 13, 4: 13, 5: 0, 6: 0, 7: 0, 8: 0}


def test_places_and_prizes_agree_with_a_calculation_in_fractions():
    shared_prizes = 0
    for seed in SEEDS:
        *_, (tournament, exits, entries) = at_random(Random(seed))
        [winner], people = tournament.chips, len(exits) + 1
        pool = entries * tournament.buy_in
        tenths = [10] if people <= 4 else [7, 3] if people <= 7 else [5, 3, 2]
        purses = [Fraction(pool * part, 10) for part in tenths]
        ranks, prizes = {winner: 1}, {}
        for _, group in groupby(sorted(exits, key=exits.get, reverse=True), exits.get):
            equals, above = list(group), len(ranks)
            purse = sum(purses[above : above + len(equals)], Fraction(0))
            ranks |= dict.fromkeys(equals, above + 1)
            prizes |= dict.fromkeys(equals, floor(purse / len(equals)))
            shared_prizes += purse > 0 and len(equals) > 1
        assert tournament.ranks() == ranks, seed
        assert tournament.prizes() == prizes | {winner: pool - sum(prizes.values())}, seed
    assert shared_prizes > 5


@pytest.mark.parametrize("case", cases("early-ends"))
def test_an_early_end_pays_and_scores_as_the_worked_cases_do(case):
    tournament, still_in = entered(case["people"], case["buy_in"]), len(case["chips"])
    for number, loser in enumerate(range(case["people"], still_in, -1), 1):
        tournament = knock_out(tournament, number, 1, loser)
    held = tournament.chips
    nets = {player: chips - held[player] for player, chips in enumerate(case["chips"], 1)}
    tournament = tournament.after_hand(99, nets)
    assert [tournament.prizes()[player] for player in nets] == case["prizes"]
    assert [tournament.points()[player] for player in nets] == case["points"]


def test_an_early_end_pays_nobody_more_than_their_chips_are_worth_and_takes_no_prize_away():
    for seed in range(40):
        for tournament, exits, entries in at_random(Random(seed)):
            pool, chips, prizes = entries * tournament.buy_in, tournament.chips, tournament.prizes()
            merits = {p: (0, *exit) for p, exit in exits.items()}
            worth = referee.worth(pool, merits | {p: (held, 0, 0) for p, held in chips.items()})
            assert sum(prizes.values()) == pool
            assert all(abs(prizes[player] - worth[player]) < 1 for player in worth), seed


def test_twelve_people_score_twenty_four_and_then_eleven_down_to_one():
    assert list(one_by_one(entered(12)).points().values()) == [24, *range(11, 0, -1)]


def test_equals_score_only_for_those_below_them():
    tournament = knock_out(knock_out(entered(4), 1, 1, 4), 2, 1, 2, 3)
    assert tournament.points() == {1: 8, 2: 2, 3: 2, 4: 1}


def away_for(tournament, numbers, absent=4):
    for number in numbers:
        tournament = tournament.after_hand(number, {1: 10, absent: -10}, missed=[absent])
    return tournament


def test_after_six_hands_away_a_player_is_out_as_of_the_first_and_their_chips_leave_play():
    tournament = knock_out(away_for(entered(4).after(540), range(10, 13)), 12, 1, 3)
    tournament = away_for(tournament, (13, 14))
    assert (4 in tournament.chips, tournament.final_places()) == (True, {})
    tournament = away_for(tournament, [15])
    assert tournament.final_places() == {3: 3, 4: 4}
    assert (tournament.forfeited, sum(tournament.chips.values())) == (440, 1560)


def test_playing_a_hand_starts_the_count_of_hands_away_afresh():
    back = away_for(entered(4), range(1, 6)).after_hand(6, {4: 0})
    assert 4 in away_for(back, range(7, 12)).chips


def test_no_place_is_final_while_entries_are_open():
    tournament = knock_out(entered(3), 1, 1, 3)
    assert [tournament.after(clock).final_places() for clock in (539, 540)] == [{}, {3: 3}]
