from fractions import Fraction
from itertools import groupby
from math import floor
from random import Random

import pytest

from games.yurdon.tournament import HANDS_PER_ANTE, Length, Tournament

SEEDS = range(300)


def entered(people, buy_in=0, hands_per_ante=3):
    tournament = Tournament(buy_in, Length.NORMAL, hands_per_ante)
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
        yield tournament, exits, len(tournament.entrants) + len(again)


def test_the_ante_climbs_the_ladder_by_hands_and_then_doubles():
    ladder = [10, 15, 25, 40, 60, 100, 150, 250, 400, 600, 1000, 2000, 4000, 8000]
    antes = [entered(2).ante(played) for played in range(3 * len(ladder))]
    assert antes == [ante for ante in ladder for _ in range(3)]


@pytest.mark.parametrize("hands_per_ante", [1, 2, 7])
def test_the_next_rise_is_the_first_hand_with_a_higher_ante(hands_per_ante):
    tournament = entered(2, hands_per_ante=hands_per_ante)
    for played in range(40):
        rise = tournament.next_rise(played)
        assert tournament.ante(played) == tournament.ante(rise - 1) < tournament.ante(rise)


def test_entries_close_at_the_third_rise():
    tournament = entered(2)
    open_at = {tournament.ante(n) for n in range(30) if tournament.takes_entries(n)}
    closed_at = {tournament.ante(n) for n in range(30) if not tournament.takes_entries(n)}
    assert open_at == {10, 15, 25}
    assert min(closed_at) == 40


def test_a_longer_tournament_keeps_each_ante_for_more_hands():
    quick, normal, long = (entered(2).with_length(length).hands_per_ante for length in Length)
    assert 0 < quick < normal < long == HANDS_PER_ANTE[Length.LONG]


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


def test_a_second_entry_adds_to_the_prizes_but_not_to_the_places_paid():
    tournament = knock_out(entered(4, buy_in=10), 0, 1, 2).enter(2)
    assert tournament.chips == {1: 1000, 2: 500, 3: 500, 4: 500}
    assert one_by_one(tournament).prizes() == {1: 50, 2: 0, 3: 0, 4: 0}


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


def test_an_early_end_gives_everyone_their_share_to_within_a_chip():
    for seed in SEEDS:
        for tournament, _, entries in at_random(Random(seed)):
            shares, pool = tournament.shares(), entries * tournament.buy_in
            assert sum(shares.values()) == pool
            for player, share in shares.items():
                due = Fraction(pool * tournament.chips.get(player, 0), 500 * entries)
                assert abs(share - due) < 1, seed
