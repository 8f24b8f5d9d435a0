"""What training and the attacker run is held to what the bot runs."""

import random

import numpy as np
import pytest

from games.computer import bands, multiway, networks
from games.computer.solver.multiway import rules
from games.computer.solver.multiway.deck import groups
from games.computer.solver.multiway.players import PERSON_MOVES, person_menu, shipped
from games.computer.solver.multiway.tables import started
from games.computer.state import NO_LIMIT, state_of
from games.computer.view import view
from games.yurdon.betting import options, play
from games.yurdon.deck import deck_for
from games.yurdon.hand import Action, Move, Rules, start
from games.yurdon.pots import net
from games.yurdon.score import score
from tests.games.computer.hands import LIMITS, always_match, at_random, dealt, small_raiser


def any_move(hand, rng):
    return rng.choice([at_random, always_match, always_match, small_raiser])(view(hand), rng)


def turns(seats, hands):
    rng = random.Random(seats)
    for number in range(hands):
        hand = dealt(seats, LIMITS[number % len(LIMITS)], rng)
        while not hand.over:
            yield hand
            hand = play(hand, any_move(hand, rng))


@pytest.mark.parametrize("circles", LIMITS)
@pytest.mark.parametrize("seats", networks.SIZES)
def test_the_compiled_rules_give_the_same_turns_and_winnings(seats, circles):
    rng = random.Random(f"{seats} {circles}")
    for _ in range(100):
        hand = dealt(seats, circles, rng)
        stacks = np.array([[seat.stack for seat in hand.seats]])
        [state] = started(hand.ante, circles or NO_LIMIT, stacks)
        while not hand.over:
            assert state.tolist() == state_of(hand)
            move = any_move(hand, rng)
            rules.play(state, bands.SHOW if move.action is Action.SHOW else bands.MATCH, move.chips)
            hand = play(hand, move)
        assert state.tolist() == state_of(hand)
        points = np.array([score(seat.cards) for seat in hand.seats])
        assert [rules.net(state, points, seat) for seat in range(seats)] == list(net(hand))


@pytest.mark.parametrize("seats", networks.SIZES)
def test_the_attacker_has_every_legal_action_and_no_other(seats):
    for hand in turns(seats, 60):
        chips = [0] * PERSON_MOVES
        person_menu(state_of(hand), chips)
        legal = [(move, paid) for move, paid in enumerate(chips) if paid != bands.ILLEGAL]
        moves = [multiway.as_move(hand, move, paid) for move, paid in legal]
        assert {move.action for move in moves} == {option.action for option in options(hand)}
        for action, least, most in options(hand):
            amounts = [move.chips for move in moves if move.action is action]
            assert (min(amounts), max(amounts)) == (least, most)


def test_the_bands_cover_every_raise():
    hand = play(start(10, [500] * 3, [()] * 3, Rules(10)), Move(Action.BET, 7))
    offered, chips = set(), [0] * bands.MOVES
    for along in np.linspace(0, 1, 1000):
        bands.computer_menu(state_of(hand), along, chips)
        offered.update(chips)
    assert offered == {bands.ILLEGAL, 0, *range(7, 491)}


@pytest.mark.parametrize("seats", networks.SIZES)
def test_the_attacker_meets_the_same_chances_as_a_person_does(seats):
    computer, rng = shipped(seats), random.Random(seats)
    for hand in turns(seats, 12):
        state, along, cards = state_of(hand), rng.random(), view(hand).cards
        chips, liked = multiway.preferences(state, along)
        played = multiway.chances(chips, liked[networks.group(seats, cards)])
        answer = computer.answer(np.array([state]), np.array([0]), None, np.array([along]))
        assert answer.chips[0].tolist() == chips
        places = sorted(map(deck_for(seats).index, cards))
        chances = answer.chances[0, :, groups(seats).of_cards[*places]]
        assert chances == pytest.approx(played, abs=1e-3)
