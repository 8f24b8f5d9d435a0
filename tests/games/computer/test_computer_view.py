import dataclasses
import pickle

import pytest

from games.cards import read
from games.computer.view import view
from games.yurdon.betting import options, play
from games.yurdon.hand import PASS, Action, Move, start

OWN = read("5♠ 5♥ 5♦")


def second_to_act(first, third):
    hand = start(10, [500, 300, 200], [read(first), OWN, read(third)])
    return play(hand, Move(Action.BET, 7))


def test_a_view_holds_the_seats_own_cards_and_what_is_public():
    hand = second_to_act("3♠ 4♠ 3♥", "4♥ 4♦ 3♦")
    seen = view(hand)
    assert (seen.cards, seen.seat, seen.options) == (OWN, 1, options(hand))
    assert (seen.public.pot, seen.public.stake, seen.public.log) == (37, 7, hand.log)
    assert [seat.left for seat in seen.public.seats] == [483, 290, 190]


def test_nothing_reachable_from_a_view_depends_on_the_other_cards():
    one = view(second_to_act("3♠ 4♠ 3♥", "4♥ 4♦ 3♦"))
    other = view(second_to_act("3♣ 4♣ 5♣", "3♠ 3♥ 4♠"))
    assert pickle.dumps(one) == pickle.dumps(other)


def test_a_view_is_frozen_and_keeps_cards_out_of_logs():
    seen = view(second_to_act("3♠ 4♠ 3♥", "4♥ 4♦ 3♦"))
    assert "♠" not in repr(seen)
    with pytest.raises(dataclasses.FrozenInstanceError):
        seen.seat = 0


def test_a_finished_hand_has_no_view():
    with pytest.raises(ValueError, match="over"):
        view(play(start(1, [2, 2], [OWN, OWN]), PASS))
