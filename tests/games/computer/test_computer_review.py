import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from statistics import fmean, stdev

import pytest

from games.cards import read
from games.computer import calibration, heads_up, multiway
from games.computer.networks import group, group_scores
from games.computer.odds import odds, pot_share
from games.computer.packed import PackedLayer
from games.computer.player import choose
from games.computer.review import Price, cost, review
from games.computer.view import view
from games.yurdon.betting import cut_short, paying, play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import PASS, Action, Move, Rules, start
from games.yurdon.pots import winnings
from games.yurdon.score import score
from tests.games.computer import priced_hands
from tests.games.computer.hands import LIMITS, always_match, at_random, dealt, small_raiser

SEATS = range(2, 7)


def after(stacks, cards, *payments):
    """Every seat holds these cards, as only the person's may matter. 0 is a pass."""
    hand = start(10, stacks, [read(cards)] * len(stacks), Rules(10))
    for chips in payments:
        hand = play(hand, paying(hand, chips) if chips else PASS)
    return hand


def reviewed(hand, person):
    return review(cut_short(hand), person)


def holding(hand, hands):
    seats = (replace(seat, cards=cards) for seat, cards in zip(hand.seats, hands, strict=True))
    return replace(hand, seats=tuple(seats))


@pytest.mark.parametrize("seats", SEATS)
def test_any_hand_has_a_review_that_the_computers_cards_do_not_change(seats):
    rng, faced = random.Random(seats), 0
    for circles in LIMITS * 4:
        hand, person = dealt(seats, circles, rng), rng.randrange(seats)
        player = rng.choice([choose, at_random, always_match, small_raiser])
        while not hand.over:
            hand = play(hand, (player if hand.turn == person else choose)(view(hand), rng))
        found, own = review(hand, person), hand.seats[person].cards
        others = deal(rng.sample([*filter(lambda c: c not in own, deck_for(seats))], 9), 3) * 2
        for hidden in (others[: seats - 1], [()] * (seats - 1)):
            assert review(holding(hand, [*hidden[:person], own, *hidden[person:]]), person) == found
        lines = [number for number, line in enumerate(hand.log) if line.seat == person]
        assert [decision.line for decision in found] == lines
        assert cost(hand, person) == sum(decision.cost for decision in found)
        assert not any(decision.cost for decision in found[:-1])
        for decision in found:
            assert sum(choice.chance for choice in decision.computer) == pytest.approx(1)
            assert 0 <= decision.odds.tied <= decision.odds.best <= 1
            bet = any(line.chips for line in hand.log[: decision.line])
            assert (decision.price is not None) == bet
            if bet:
                faced += 1
                assert 0 < decision.price.move.chips < decision.price.pot
    assert faced > 3


@pytest.mark.parametrize("seats", SEATS)
def test_it_says_what_a_computer_does_and_how_often(seats):
    hand, rng = after([500] * seats, "4♠ 5♠ 3♥", 5), random.Random(seats)
    made = Counter(choose(view(hand), rng).action for _ in range(600))
    [decision] = reviewed(play(hand, PASS), 1)
    chances = {choice.action: choice.chance for choice in decision.computer}
    for action in Action:
        assert chances.get(action, 0) == pytest.approx(made[action] / 600, abs=0.06)


@pytest.mark.parametrize("seats", SEATS)
def test_every_move_of_a_computer_is_possible_with_its_cards(seats):
    likelihoods = heads_up.likelihoods if seats == 2 else multiway.likelihoods
    rng, found = random.Random(seats), []
    while len(found) < 100:
        hand = dealt(seats, 3, rng)
        while not hand.over:
            seen = view(hand)
            move = choose(seen, rng)
            found.append(likelihoods(seen.public, move)[group(seats, seen.cards)])
            hand = play(hand, move)
    assert min(found) > 0


@pytest.mark.parametrize("seats", SEATS)
def test_a_large_bet_lowers_the_chance(seats):
    def chance(bet):
        hand = after([500] * seats, "4♠ 5♠ 3♥", bet, *[0] * (seats - 1))
        best, tied = review(hand, seats - 1)[-1].odds
        return best - tied

    # Heads-up, the largest opening bet that a computer makes is half an ante.
    assert chance(5 if seats == 2 else 10 * seats) < chance(1) - 0.05


@pytest.mark.parametrize(("seats", "error"), [(2, 1e-9), (3, 1e-9), (4, 0.02)])
def test_the_odds_agree_with_listing_every_deal(seats, error):
    rng, own = random.Random(seats), read("4♠ 5♠ 3♥")
    fits = {seat: [rng.random() ** 2 for _ in group_scores(seats)] for seat in range(1, seats)}
    still_in = {0, 1, 3}
    deck = [card for card in deck_for(seats) if card not in own]
    hands = [
        (sum(1 << deck.index(card) for card in cards), group(seats, cards), score(cards))
        for cards in combinations(deck, 3)
    ]
    deals = {(0, -1): 1.0}  # by the cards dealt, and how the best rival stands to the player
    for seat, fit in fits.items():
        before, deals = deals, Counter()
        for (used, top), weight in before.items():
            for cards, held, points in hands:
                if not used & cards:
                    stands = (points > 29) - (points < 29) if seat in still_in else -1
                    deals[used | cards, max(top, stands)] += weight * fit[held]
    ahead, tied, behind = (sum(deals[key] for key in deals if key[1] == top) for top in (-1, 0, 1))
    every = ahead + tied + behind
    exact = (ahead + tied) / every, tied / every
    assert odds(own, fits, still_in) == pytest.approx(exact, abs=error)


def test_a_rival_who_passed_tells_which_cards_are_left():
    own, anything = read("4♠ 5♠ 3♥"), [1.0] * len(group_scores(3))
    nothing = [float(points == 0) for points in group_scores(3)]
    told = odds(own, {1: anything, 2: nothing}, {0, 1})
    assert abs(told.best - odds(own, {1: anything, 2: anything}, {0, 1}).best) > 0.005


@pytest.mark.parametrize("rivals", range(1, 6))
def test_a_tie_shares_the_pot_among_all_who_tie(rivals):
    nothing = [float(points == 0) for points in group_scores(rivals + 1)]
    fits = dict.fromkeys(range(1, rivals + 1), nothing)
    for sharing in range(1, rivals + 2):
        assert pot_share(read("3♠ 4♥ 5♦"), fits, range(sharing)) == pytest.approx(1 / sharing)


def test_the_price_counts_only_what_a_short_stack_can_win():
    full, short = (after([500, 500, stack], "4♠ 5♠ 3♥", 100, 100, 0) for stack in (500, 30))
    assert reviewed(full, 2)[-1].price == Price(Move(Action.MATCH, 100), 330, None)
    assert reviewed(short, 2)[-1].price == Price(Move(Action.SHORT, 20), 90, None)


def test_a_side_pot_is_played_only_against_those_who_can_win_it():
    """A rival who is all-in for one chip has a claim on three."""
    [decision] = review(after([1, 110, 500], "4♠ 5♠ 3♥", 100, 0), 2)
    assert decision.price[:2] == (Move(Action.SHOW, 100), 221)
    best, tied = decision.odds
    assert decision.price.share > best - tied / 2 + 0.01


def test_passing_up_a_gain_costs_that_gain_and_paying_for_it_costs_nothing():
    hand = after([500] * 2, "5♠ 5♥ 5♦", 5)
    assert cost(play(hand, PASS), 1) == 25
    assert cost(play(hand, Move(Action.SHOW, 5)), 1) == 0


def test_paying_for_a_loss_costs_that_loss_and_passing_it_up_costs_nothing():
    hand = after([500] * 3, "3♠ 4♥ 5♦", 0, 490)
    assert 200 < cost(play(hand, paying(hand, 490)), 2) <= 490
    assert cost(play(hand, PASS), 2) == 0


def test_a_last_match_and_a_call_all_in_are_judged():
    last_match = after([500] * 3, "5♠ 5♥ 5♦", *[1] * 29, 0)
    assert review(last_match, 2)[-1].price.move == Move(Action.MATCH, 1)
    assert cost(last_match, 2) == 59
    assert cost(after([500, 30], "5♠ 5♥ 5♦", 100, 0), 1) == 40


def test_a_call_all_in_with_a_rival_to_act_is_judged_where_nothing_could_excuse_it():
    ruinous = review(after([500] * 3, "3♠ 4♥ 5♦", 490, 490, 0), 1)[-1]
    assert (ruinous.price.bound, ruinous.price.pot) == (True, 1500)
    assert 200 < ruinous.cost <= 490
    timid = after([500] * 3, "5♠ 5♥ 5♦", 490, 0, 0)
    assert review(timid, 1)[-1].price == Price(Move(Action.MATCH, 490), 1010, 1, bound=True)
    assert cost(timid, 1) == 520
    assert review(after([500] * 3, "3♠ 4♥ 5♦", 490, 0, 0), 1)[-1].price.share is None


@pytest.mark.parametrize("calls", [False, True])
def test_played_out_calls_keep_within_their_bounds(calls):
    def played_out(hand):
        while not hand.over:
            hand = play(hand, choose(view(hand), rng))
        return hand

    rng, beyond = random.Random(calls), []
    while len(beyond) < 60:
        hand = start(10, [20] * 3, deal(rng.sample(deck_for(3), 9), 3), Rules(10))
        if (bet := choose(view(hand), rng)).chips == 10:  # which is all-in
            hand = play(hand, bet)
            called = played_out(play(hand, paying(hand, 10)))
            [decision] = review(called if calls else played_out(play(hand, PASS)), 1)
            if decision.price.bound:
                beyond.append(winnings(called)[1] / decision.price.pot - decision.price.share)
    allowed = 2 * stdev(beyond) / len(beyond) ** 0.5
    assert fmean(beyond) < allowed if calls else fmean(beyond) > -allowed


def test_a_decision_with_betting_to_follow_has_no_verdict():
    passed = cut_short(after([500] * 3, "5♠ 5♥ 5♦", 10, 0))
    raised = after([500] * 2, "3♠ 4♥ 5♦", 5, 490, 0)
    for hand in (passed, raised):
        assert review(hand, 1)[-1].price.share is None
        assert cost(hand, 1) == 0


def test_a_gain_within_the_error_of_the_odds_is_no_mistake():
    show = Move(Action.SHOW, 20)
    assert Price(show, 80, 0.42).cost(PASS) == 14
    assert Price(show, 80, 0.42).cost(show) == 0
    assert Price(show, 80, 0.27).cost(PASS) == Price(show, 80, 0.23).cost(show) == 0
    assert Price(Move(Action.SHOW, 1), 4, 0.45).cost(PASS) == 0  # an odd chip could decide it


def test_payments_win_what_was_foretold_with_ties_and_side_pots():
    found = [
        outcome
        for seats in (2, 3, 4, 6)
        for outcome in islice(priced_hands.outcomes(seats, random.Random(seats)), 120)
    ]
    assert sum(outcome.tied for outcome in found) > 20
    for part in (
        found,
        [outcome for outcome in found if outcome.side_pots],
        [outcome for outcome in found if outcome.price.gain > 0],
        [outcome for outcome in found if outcome.price.gain < 0],
    ):
        mean, error = priced_hands.miss(part)
        assert len(part) > 40
        assert abs(mean) < 3 * error < 0.1


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_computer_loses_little_to_mistakes(seats):
    rng = random.Random(seats)
    lost = sum(cost(*priced_hands.played(seats, rng, choose)[:2]) for _ in range(600))
    assert lost / 600 / priced_hands.ANTE < 0.1


def test_only_weak_cards_bluff():
    for cards, weak in (("3♠ 4♥ 5♦", True), ("5♠ 4♠ 3♥", False)):
        assert reviewed(after([500] * 2, cards, 20), 0)[0].weak == weak


def test_all_in_from_the_deal_there_is_nothing_to_decide():
    hand = after([500, 7, 500], "4♠ 5♠ 3♥", 10, 0)
    assert (review(hand, 1), cost(hand, 1)) == ([], 0)


def test_a_pass_given_out_of_turn_is_no_decision():
    hand = cut_short(after([500] * 3, "4♠ 5♠ 3♥", 10), passing=[0])
    assert [decision.move for decision in review(hand, 0)] == [Move(Action.BET, 10)]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_move_that_no_computer_makes_today_still_gives_odds(seats):
    hand = after([500] * seats, "4♠ 5♠ 3♥", *[1] * 10 * seats)
    assert all(0 <= decision.odds.best <= 1 for decision in review(hand, 1))


def test_a_hand_in_play_or_of_seven_seats_is_refused():
    for hand in (after([500] * 3, "4♠ 5♠ 3♥", 10), cut_short(after([500] * 7, "4♠ 5♠ 3♥"))):
        with pytest.raises(ValueError, match="finished hand"):
            review(hand, 0)


def test_the_chances_come_true():
    found = [
        prediction
        for seats in SEATS
        for prediction in islice(calibration.predictions(seats, random.Random(seats)), 80)
    ]
    assert len(calibration.tenths(found)) == 10
    assert largest_miss(found) < 2.81  # true chances keep all ten within this 95% of the time
    assert largest_miss([each._replace(chance=each.chance**2) for each in found]) > 2.81


def largest_miss(found):
    """Of any tenth, in standard errors."""
    tenths = calibration.tenths(found).values()
    return max(1.96 * abs(tenth.happened - tenth.predicted) / tenth.margin for tenth in tenths)


def test_the_calibration_command_fails_on_chances_that_do_not_come_true(monkeypatch, capsys):
    wrong = calibration.Prediction(0.95, happened=False)
    monkeypatch.setattr(calibration, "predictions", lambda seats, rng: [wrong] * 100)
    with pytest.raises(SystemExit, match="1"):
        calibration.main(["--decisions", "50"])
    assert capsys.readouterr().out.splitlines()[1].split()[1:4] == ["50", "95.0%", "0.0%"]


def test_a_packed_layer_agrees_with_plain_arithmetic():
    rng = random.Random(0)
    rows = [[rng.uniform(-9, 9) for _ in range(31)] for _ in range(20)]
    inputs = [rng.choice([0, rng.uniform(-50, 50)]) for _ in range(30)]
    plain = [sum(a * b for a, b in zip(row, [*inputs, 1], strict=True)) for row in rows]
    assert PackedLayer(rows).outputs(inputs) == pytest.approx(plain, abs=1e-3)
