import random
from collections import Counter
from hashlib import sha256

from games import fair, fair_table
from games.cards import DECK, Suit

SECRET = "9f2c4e7a1b8d3f6052c7e9a4d1b0836f"


def chi_square(seen, kinds):
    expected = seen.total() / len(kinds)
    return sum((seen[kind] - expected) ** 2 / expected for kind in kinds)


def test_the_commitment_is_plain_sha256():
    assert fair.commitment("abc") == (
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    )


def test_new_secrets_are_well_formed_and_differ():
    drawn = {fair.new_secret() for _ in range(100)}
    assert len(drawn) == 100
    assert all(map(fair.is_secret, drawn))
    assert not any(map(fair.is_secret, ["", SECRET[1:], SECRET + "\n", SECRET.upper()]))


def test_the_seed_counts_exactly_as_written():
    assert len({fair.deal(SECRET, seed) for seed in ["luck", "Luck", "luck ", ""]}) == 4


def test_no_card_or_trump_is_favoured():
    rng = random.Random(1)
    deals = [fair.deal(rng.randbytes(16).hex(), "42") for _ in range(5200)]
    dealt = [deal.player + deal.dealer for deal in deals]
    assert all(len(set(cards)) == 6 for cards in dealt)
    # Each bound is passed by chance about once in a thousand.
    for place in zip(*dealt, strict=True):
        assert chi_square(Counter(place), DECK) < 88
    trump_and_first = Counter((deal.trump, deal.player[0].suit) for deal in deals)
    assert chi_square(trump_and_first, [(trump, suit) for trump in Suit for suit in Suit]) < 38


def test_a_shared_deal_follows_its_specification():
    def digest(text):
        return sha256(text.encode()).hexdigest()[:32]

    root, seeds = "0" * 32, ["123456789", "any words"]
    ticket, secret = fair_table.ticket(root, seeds, 1), fair_table.secret(root)
    assert secret == digest(",".join(ticket.locks))
    assert ticket.locks[1] == digest(ticket.key)
    assert ticket.shares[1] == digest(f"{ticket.key}:any words")
    first, second = fair_table.deals(secret, ticket.shares)
    alone = fair.deal(secret, ",".join(ticket.shares))
    assert (first.trump, first.player, second.player) == (alone.trump, alone.player, alone.dealer)
    assert ticket.seat(secret, "any words") == 1
    assert ticket.seat(secret, "123456789") is None
    assert ticket.seat(root, "any words") is None
    for others in (["1", "any words"], ["123456789", "1"]):
        assert fair_table.deals(secret, fair_table.shares(root, others)) != [first, second]
