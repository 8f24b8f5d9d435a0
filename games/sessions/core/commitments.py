"""The life of a secret: drawn, promised by its hash, used for one deal, revealed.

A person holds that of their next Bura hand, and a table holds its own, under its account.
"""

from games import fair
from games.fair import Draw
from games.sessions.core.transaction import Refused, Transaction
from storage import seeds
from storage.seeds import Seeds


def next_seeds(tx: Transaction, holder: int) -> Seeds:
    """The seeds of the next deal, with a secret drawn if there is none."""
    held = seeds.load(tx.db, holder)
    if held.secret is None:
        held = Seeds(tx.randomness.secret(), False, held.own)
        seeds.save(tx.db, holder, held)
    return held


def next_hash(tx: Transaction, holder: int) -> str | None:
    secret = seeds.load(tx.db, holder).secret
    return fair.commitment(secret) if secret else None


def mark_promised(tx: Transaction, holder: int, shown: str) -> None:
    held = seeds.load(tx.db, holder)
    if held.secret and not held.promised and fair.commitment(held.secret) == shown:
        seeds.save(tx.db, holder, held._replace(promised=True))


def spend(tx: Transaction, holder: int, person: int, hash_in_view: bool = False) -> Draw:
    """Take the holder's secret for a deal, with the person's seed."""
    secret, promised, own = seeds.load(tx.db, holder)
    seeds.save(tx.db, holder, Seeds(own=own))
    promised = secret is not None and (promised or hash_in_view)
    return Draw(secret or tx.randomness.secret(), seed_of(tx, person), promised)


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
