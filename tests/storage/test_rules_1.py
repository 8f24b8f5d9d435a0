"""The migration's own copy of the first release's rules gives what today's rules give.

Once a rule or a pay table changes on purpose, these must keep to the rules as they were.
"""

import json
from collections import Counter
from random import Random

from games.bura.hand import Deal, Outcome, choices
from games.bura.pay import Bonus
from games.cards import DECK, Rank, Suit, read
from games.sessions.bura.state import BURA_RECORD, BuraRecord, Wager
from games.sessions.yurdon.record import HAND_RECORD, HandRecord
from games.sessions.yurdon.state import Player, TableHand
from games.yurdon.betting import cut_short, options, paying, play
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import PASS, Action, Move, start
from storage.migrations import rules_1
from tests.support.cases import cases

# So that rare hands come up: the whole deck, two suits, and the high cards.
BURA_DECKS = [
    DECK,
    [card for card in DECK if card.suit in (Suit.HEARTS, Suit.SPADES)],
    [card for card in DECK if card.rank in (Rank.ACE, Rank.TEN, Rank.KING)],
]


def check_yurdon(hand):
    players = tuple(Player(seat, 100 + seat) for seat in range(len(hand.seats)))
    record = HandRecord.of(TableHand(1, players, hand))
    played = json.loads(HAND_RECORD.dump(record))["played"]
    migrated = {"played": played} | rules_1.yurdon_outcome(played["hand"])
    assert HAND_RECORD.dump(HAND_RECORD.load(json.dumps(migrated))) == HAND_RECORD.dump(record)
    return record


def check_bura(dealt, choice, ante, bonus):
    record = BuraRecord.of(Wager(1, ante, bonus, dealt, "secret", "seed", True), choice)
    today = json.loads(BURA_RECORD.dump(record))
    kept = {name: today[name] for name in ("wager", "choice", "best", "cost")}
    migrated = kept | rules_1.bura_outcome(kept["wager"], kept["choice"])
    assert BURA_RECORD.load(json.dumps(migrated)) == record
    return record


def test_every_worked_yurdon_hand_agrees_played_out_or_cut_short_at_any_move():
    for case in cases("yurdon-hands"):
        hand = start(case["ante"], case["stacks"], [read(cards) for cards in case["hands"]])
        for _, word in case["moves"]:
            check_yurdon(cut_short(hand))
            named = {"pass": PASS, "show": Move(Action.SHOW, hand.stake)}
            hand = play(hand, named.get(word) or paying(hand, word))
        assert list(check_yurdon(hand).nets) == case["net"]


def test_random_yurdon_hands_agree():
    rng, met = Random(1), Counter()
    for _ in range(3000):
        players = rng.choice([2, 3, 3, 4, 5, rng.randint(6, 16)])
        deck = deck_for(players)
        stacks = [rng.choice([20, 35, 121, 500]) for _ in range(players)]
        hand = start(rng.choice([1, 5, 10]), stacks, deal(rng.sample(deck, len(deck)), players))
        while not hand.over:
            action, least, most = rng.choice(options(hand))
            move = Move(action, rng.choice([least, most, rng.randint(least, most)]))
            hand = cut_short(hand) if rng.random() < 0.04 else play(hand, move)
        pots = check_yurdon(hand).pots
        met["cut short"] += hand.cut_short
        met["side pots"] += len(pots) > 1
        met["odd chips"] += any(len({*pot.shares.values()}) > 1 for pot in pots)
        met["unopened"] += not hand.opened
    assert min(met.values()) >= 20, met


def test_every_worked_bura_hand_agrees_with_every_choice():
    for case in cases("bura-hands"):
        dealt = Deal(Suit(case["trump"]), read(case["player"]), read(case["dealer"]))
        for choice in choices(dealt.player):
            record = check_bura(dealt, choice, 10, 1)
            if set(choice) == set(read(case["lead"])):
                assert record.net == case["net_at_ante_10"] + case["net_at_bonus_1"]


def test_random_bura_hands_agree():
    rng, met = Random(1), set()
    for _ in range(3000):
        cards = tuple(rng.sample(rng.choice(BURA_DECKS), 6))
        dealt = Deal(rng.choice(list(Suit)), cards[:3], cards[3:])
        stakes = 2 * rng.randint(1, 500), rng.choice([0, 1, 100])
        for choice in choices(dealt.player):
            record = check_bura(dealt, choice, *stakes)
            met |= {record.result.outcome, record.combination}
    assert met == {*Outcome, *Bonus, None}
