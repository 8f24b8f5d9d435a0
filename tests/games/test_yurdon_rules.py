import random
from collections import Counter
from functools import reduce
from itertools import combinations

import pytest

from games.cards import DECK, read
from games.yurdon.betting import IllegalMove, cut_short, options, paying, play
from games.yurdon.deck import deal, deck_for, ranks_for
from games.yurdon.hand import PASS, Action, Move, Rules, start
from games.yurdon.pots import net, pots
from games.yurdon.score import score
from tests.support.cases import cases

BEST, GOOD, NOTHING = "5♥ 4♥ 3♥", "5♠ 4♠ 3♦", "5♦ 4♣ 3♠"


def after(moves, stacks=(500, 500, 500), hands=(BEST, GOOD, NOTHING)):
    hand = start(10, stacks, [read(cards) for cards in hands[: len(stacks)]])
    for move in moves:
        hand = play(hand, move_of(hand, move))
    return hand


def move_of(hand, word):
    if word == "show":
        return Move(Action.SHOW, hand.stake)
    return PASS if word == "pass" else paying(hand, word)


def actions(hand):
    return {option.action.value for option in options(hand)}


def test_every_worked_hand_plays_out_as_recorded():
    for case in cases("yurdon-hands"):
        hand = start(case["ante"], case["stacks"], [read(cards) for cards in case["hands"]])
        for seat, word in case["moves"]:
            assert hand.turn == seat, case
            hand = play(hand, move_of(hand, word))
        assert hand.over, case
        assert [score(seat.cards) for seat in hand.seats] == case["scores"], case
        assert (hand.opened, net(hand)) == (case["opened"], case["net"]), case


def test_every_possible_hand_scores_its_yurdon_or_its_suit():
    worth = {"J": 10, "Q": 10, "K": 10, "A": 11} | {str(n): n + 10 for n in range(2, 11)}
    for cards in combinations(DECK, 3):
        suit, count = Counter(card.suit for card in cards).most_common(1)[0]
        if cards[0].rank == cards[1].rank == cards[2].rank:
            expected = 3 * worth[cards[0].rank]
        else:
            expected = sum(worth[c.rank] for c in cards if c.suit == suit) if count > 1 else 0
        assert score(cards) == expected, cards


@pytest.mark.parametrize(
    ("players", "ranks"),
    [(2, "345"), (3, "345"), (4, "2345"), (5, "23456"), (12, "2345678910JQK")]
    + [(players, "2345678910JQKA") for players in range(13, 17)],
)
def test_the_deck_has_a_rank_for_each_player(players, ranks):
    assert "".join(ranks_for(players)) == ranks


@pytest.mark.parametrize("players", range(2, 17))
def test_a_deal_leaves_at_least_three_cards(players):
    deck = deck_for(players)
    dealt = {card for cards in deal(deck, players) for card in cards}
    assert len(dealt) == 3 * players <= len(deck) - 3


def test_a_dealer_whose_opponents_all_pass_is_not_asked():
    hand = after(["pass", "pass"])
    assert (hand.over, hand.opened, net(hand)) == (True, [], [-10, -10, 20])


def test_there_is_no_free_check_and_no_show_without_a_stake():
    assert actions(after([], stacks=(500, 500))) == {"pass", "bet"}


def test_a_show_needs_two_players():
    assert actions(after([10])) == {"pass", "match", "raise"}
    assert actions(after([10, "pass"])) == {"pass", "match", "raise", "show"}


def test_a_player_who_does_not_cover_has_one_last_turn():
    assert actions(after([40], stacks=(50, 500))) == {"pass", "show"}
    assert actions(after([490], stacks=(500, 50))) == {"pass", "short"}


@pytest.mark.parametrize("chips", [0, -5, 19, 491])
def test_an_amount_outside_the_stake_and_the_stack_is_illegal(chips):
    with pytest.raises(IllegalMove):
        paying(after([20]), chips)


def test_a_hand_cut_short_is_settled_as_if_everyone_were_all_in():
    hand = cut_short(after([10, 100]))
    assert [(pot.chips, pot.shares) for pot in pots(hand)] == [
        (30, {0: 30}),
        (20, {0: 20}),
        (90, {1: 90}),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_any_legal_sequence_ends_conserves_chips_and_replays(seed):
    rng = random.Random(seed)
    for _ in range(100):
        players = rng.randint(2, 16)
        deck = deck_for(players)
        stacks = [rng.choice([20, 35, 120, 500]) for _ in range(players)]
        first = hand = start(10, stacks, deal(rng.sample(deck, len(deck)), players))
        while not hand.over:
            assert sum(net(cut_short(hand))) == 0
            action, least, most = rng.choice(options(hand))
            hand = play(hand, Move(action, rng.choice([least, rng.randint(least, most)])))
        assert sum(net(hand)) == 0
        assert all(-seat.stack <= won for seat, won in zip(hand.seats, net(hand), strict=True))
        assert reduce(play, (Move(line.action, line.chips) for line in hand.log), first) == hand


def limited(circles, moves, stacks=(500, 500, 500)):
    cards = [read(cards) for cards in (BEST, GOOD, NOTHING)[: len(stacks)]]
    hand = start(10, stacks, cards, Rules(circles))
    for move in moves:
        hand = play(hand, move_of(hand, move))
    return hand


def test_nobody_raises_on_their_last_turn():
    assert "raise" in actions(limited(3, [10] * 5))
    assert actions(limited(3, [10] * 6)) == {"pass", "match"}


def test_the_hands_open_when_the_turn_would_come_to_someone_who_has_had_them_all():
    assert not limited(3, [10] * 8).over
    hand = limited(3, [10] * 9)
    assert (hand.opened, net(hand)) == ([0, 1, 2], [80, -40, -40])


def test_with_no_circle_limit_the_betting_goes_on():
    assert "raise" in actions(limited(None, [1] * 90))


def test_a_stack_of_an_ante_or_less_is_all_in_from_the_deal():
    hand = limited(None, [], stacks=(4, 500, 500))
    assert (hand.turn, hand.pot) == (1, 24)
    assert net(play(hand, PASS)) == [8, -10, 2]


def test_a_hand_with_one_player_who_can_bet_opens_at_the_deal():
    hand = limited(None, [], stacks=(10, 500))
    assert (hand.opened, net(hand)) == ([0, 1], [10, -10])


def test_a_hand_cut_short_conserves_chips_and_those_who_shut_the_bot_out_win_nothing():
    rng, punished = random.Random(9), 0
    for _ in range(2000):
        count = rng.randint(2, 6)
        cards = deal(rng.sample(deck_for(count), len(deck_for(count))), count)
        hand = start(10, [rng.choice([500, rng.randint(20, 120)]) for _ in range(count)], cards)
        for _ in range(rng.randint(0, 8)):
            action, least, most = rng.choice(options(hand))
            if not (later := play(hand, Move(action, min(most, least + rng.randint(0, 60))))).over:
                hand = later
        blamed = rng.sample(range(count), rng.randint(0, count))
        settled = cut_short(hand, blamed)
        nets = net(settled)
        assert sum(nets) == 0
        assert sum(pot.chips for pot in pots(settled)) == hand.pot
        assert all(won >= -seat.paid for won, seat in zip(nets, hand.seats, strict=True))
        passing = {seat for seat in blamed if hand.seats[seat].can_bet}
        if innocent := set(hand.still_in) - passing:
            assert set(settled.still_in) == innocent
            assert all(nets[seat] < 0 for seat in passing)
            punished += bool(passing)
        else:
            assert len(settled.still_in) == 1
    assert punished > 500
