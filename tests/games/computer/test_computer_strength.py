import random
from itertools import combinations

import pytest

from games.cards import read
from games.computer.strength import share_beaten
from games.yurdon.deck import deck_for
from games.yurdon.score import score


@pytest.mark.parametrize("players", range(2, 17))
def test_the_share_beaten_agrees_with_scoring_every_other_hand(players):
    deck, rng = deck_for(players), random.Random(players)
    points = {cards: score(cards) for cards in combinations(deck, 3)}
    for own in [max(points, key=points.get), *rng.sample([*points], 6)]:
        others = [points[cards] for cards in points if {*own}.isdisjoint(cards)]
        beaten = sum(each < points[own] for each in others)
        assert share_beaten(own, players) == beaten / len(others)


def test_a_tie_is_not_beaten_and_own_cards_are_out_of_the_deck():
    assert share_beaten(read("3♠ 4♥ 5♦"), 3) == 0
    assert share_beaten(read("5♠ 5♥ 5♦"), 3) == 1
    # Of 84 hands, 3 4 5 of the other suits tie, and 4 4 4 scores the same.
    assert share_beaten(read("3♠ 4♠ 5♠"), 3) == (84 - 3 - 1 - 1) / 84
