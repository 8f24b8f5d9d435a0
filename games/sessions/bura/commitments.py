"""The life of a Bura secret: drawn, promised by its hash, used for one deal, revealed."""

from typing import NamedTuple

from games import fair
from games.sessions.bura.state import BURA, BURA_RECORD, BURA_STATE, BuraRecord
from games.sessions.bura_round.record import own_hand
from games.sessions.core.transaction import Refused, Transaction
from storage import history, seeds, sessions
from storage.seeds import Seeds

LOOK_BACK = 120  # hands of any game


class Proof(NamedTuple):
    """What /verify may show. It holds no secret that is still in use."""

    last: BuraRecord | None
    hash: str  # of the hand in progress, or else of the next
    running: bool
    promised: bool
    seed: str


def next_seeds(tx: Transaction, person: int) -> Seeds:
    """The seeds of the next deal, with a secret drawn if there is none."""
    held = seeds.load(tx.db, person)
    if held.secret is None:
        held = Seeds(tx.randomness.secret(), False, held.own)
        seeds.save(tx.db, person, held)
    return held


def next_hash(tx: Transaction, person: int) -> str | None:
    secret = seeds.load(tx.db, person).secret
    return fair.commitment(secret) if secret else None


def mark_promised(tx: Transaction, person: int, shown: str) -> None:
    held = seeds.load(tx.db, person)
    if held.secret and not held.promised and fair.commitment(held.secret) == shown:
        seeds.save(tx.db, person, held._replace(promised=True))


def spend(tx: Transaction, person: int, hash_in_view: bool) -> tuple[str, str, bool]:
    """Take the secret for a deal. Returns it, the person's seed, and whether it was promised."""
    secret, promised, own = seeds.load(tx.db, person)
    seeds.save(tx.db, person, Seeds(own=own))
    promised = secret is not None and (promised or hash_in_view)
    return secret or tx.randomness.secret(), seed_of(tx, person), promised


def seed_of(tx: Transaction, person: int) -> str:
    return seeds.load(tx.db, person).own or str(person)


def set_seed(tx: Transaction, person: int, seed: str) -> str:
    """Returns the hash of the secret that it will be dealt with."""
    if not fair.is_seed(seed):
        raise Refused("seed", most=fair.MAX_SEED_LENGTH)
    held = next_seeds(tx, person)
    assert held.secret
    seeds.save(tx.db, person, held._replace(own=seed))
    return fair.commitment(held.secret)


def proof(tx: Transaction, person: int) -> Proof:
    session = next(iter(sessions.open_in(tx.db, BURA, person)), None)
    state = BURA_STATE.load(session.state) if session else None
    last = None
    if play := history.latest(tx.db, person, BURA, LOOK_BACK):  # here or in a group
        last = own_hand(play.record, person)
    elif session and state and state.played:
        last = BURA_RECORD.load(history.record(tx.db, session.id, state.played))
    if state and (wager := state.wager):
        return Proof(last, fair.commitment(wager.secret), True, wager.promised, wager.seed)
    secret = next_seeds(tx, person).secret
    assert secret
    return Proof(last, fair.commitment(secret), False, True, seed_of(tx, person))
