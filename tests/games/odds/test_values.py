import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import combinations

import pytest

from games.bura.hand import FOLD, Deal, choices, play
from games.cards import DECK, Card, Suit, read, spell
from games.odds.symmetry import TRUMP, standard
from games.odds.totals import DEALER_HANDS, PARTS, totals
from games.odds.values import values
from tests.support.cases import cases


def played_out(trump, cards, choice, face_up=()):
    rest = [card for card in DECK if card not in cards + face_up]
    results = (play(Deal(trump, cards, dealer), choice) for dealer in combinations(rest, 3))
    odds = Counter(result.antes for result in results)
    return sum(antes * count for antes, count in odds.items()) / odds.total()


def sample(trumps, suits):
    """A seeded hand with that many trumps and that many different suits."""
    rng = random.Random(f"{trumps} {suits}")
    while True:
        trump, cards = rng.choice(list(Suit)), tuple(rng.sample(DECK, 3))
        held = Counter(card.suit for card in cards)
        if (held[trump], len(held)) == (trumps, suits):
            return trump, cards


@pytest.mark.parametrize("case", cases("bura-values"), ids=lambda case: case["player"])
def test_worked_values_come_out_exactly(case):
    found = values(Suit(case["trump"]), read(case["player"]))
    expected = {lead: Fraction(antes) for lead, antes in case["antes"].items()}
    assert {spell(choice): antes for choice, antes in found} == expected | {"": -1}


@pytest.mark.parametrize(
    ("trump", "cards"),
    [
        *(sample(*shape) for shape in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 2), (3, 1)]),
        (Suit.CLUBS, read("A♦ A♣ A♠")),
    ],
)
def test_the_longest_lead_is_worth_what_playing_every_dealer_hand_pays(trump, cards):
    lead = choices(cards)[-1]
    assert dict(values(trump, cards))[lead] == played_out(trump, cards, lead)


@pytest.mark.parametrize(
    ("shape", "players"),
    [((0, 1), 8), ((0, 2), 8), ((0, 3), 2), ((1, 2), 6), ((1, 3), 4), ((2, 2), 8), ((3, 1), 7)],
)
def test_at_a_table_each_choice_is_worth_what_the_unseen_cards_pay(shape, players):
    trump, cards = sample(*shape)
    rest = [card for card in DECK if card not in cards]
    face_up = tuple(random.Random(players).sample(rest, 3 * (players - 1)))
    expected = {choice: played_out(trump, cards, choice, face_up) for choice in choices(cards)}
    assert dict(values(trump, cards, face_up)) == expected


def test_every_choice_is_listed_once_in_the_order_of_the_cards_best_first():
    rng = random.Random(1)
    for _ in range(300):
        cards = tuple(rng.sample(DECK, 3))
        found = values(rng.choice(list(Suit)), cards)
        worth = [antes for _, antes in found]
        assert sorted(choice for choice, _ in found) == sorted(choices(cards))
        assert worth == sorted(worth, reverse=True)
        assert dict(found)[FOLD] == -1


def test_renaming_suits_for_the_cache_changes_no_value():
    rng = random.Random(2)
    for _ in range(300):
        cards = tuple(rng.sample(DECK, 3))
        renamed = dict(zip(Suit, rng.sample(list(Suit), 4), strict=True))
        twin = tuple(Card(card.rank, renamed[card.suit]) for card in cards)
        found = dict(values(renamed[TRUMP], twin))
        assert [found[choice] * DEALER_HANDS * PARTS for choice in choices(twin)] == totals(cards)


def test_like_hands_share_a_cache_entry():
    assert len({frozenset(standard(Suit.CLUBS, hand)) for hand in combinations(DECK, 3)}) == 5252


def test_threads_get_the_same_answers_as_one_caller():
    rng = random.Random(3)
    hands = [tuple(rng.sample(DECK, 3)) for _ in range(200)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda cards: dict(values(TRUMP, cards)), hands))
    for cards, worth in zip(hands, found, strict=True):
        assert [worth[choice] * DEALER_HANDS * PARTS for choice in choices(cards)] == totals(cards)


@pytest.mark.parametrize("cards", ["A♠ K♠", "A♠ A♠ K♠", "A♠ A♠ K♠ Q♠"])
def test_only_three_different_cards_are_a_hand(cards):
    with pytest.raises(ValueError, match="three different cards"):
        values(Suit.HEARTS, read(cards))
